// Package explain says, in a user's terms, why a program reaches something and what it may lack at run time.
package explain

import (
	"slices"
	"strings"
	"sync"

	"j2go/analyze"
	"j2go/internal/input"
	"j2go/jvm/classfile"
	"j2go/jvm/link"
)

// A Chain leads from a root to something that the program reaches.
type Chain struct {
	// Root says why the first step is reached.
	Root string `json:"root"`
	// Steps are methods, each of which calls the next. The last may be a class.
	Steps []string `json:"steps"`
}

// Format puts the last step first, as a stack trace does, and cuts out the middle of a chain longer than limit.
func (c Chain) Format(limit int) string {
	lines := slices.Clone(c.Steps)
	slices.Reverse(lines)
	if len(lines) > limit {
		lines = slices.Concat(lines[:limit-2], []string{"..."}, lines[len(lines)-1:])
	}
	return strings.Join(lines, "\n  from ") + "\n  because " + c.Root
}

// An Explainer answers questions about one analysed program.
type Explainer struct {
	program *input.Program
	reach   *analyze.Reach
	callers func() map[*link.Method]*analyze.Func // on the way from main
}

// New returns an Explainer.
func New(program *input.Program, reach *analyze.Reach) *Explainer {
	return &Explainer{program, reach, sync.OnceValue(func() map[*link.Method]*analyze.Func {
		var starts []*analyze.Func
		if main, err := reach.World.Class(program.MainClass); err == nil {
			for _, name := range []string{"main", "<clinit>"} {
				for _, m := range main.Methods {
					if f := reach.Funcs[m]; f != nil && m.Name == name {
						starts = append(starts, f)
					}
				}
			}
		}
		return reach.CallersFrom(starts)
	})}
}

// methodChain leads to a method from main if it can, and otherwise follows the analysis's own reason.
func (e *Explainer) methodChain(m *link.Method, reason analyze.Reason) Chain {
	caller, fromMain := e.callers()[m]
	if fromMain {
		reason = analyze.Reason{Caller: caller, Root: "the program starts there"}
	}
	return e.chain(MethodName(m), reason)
}

func (e *Explainer) chain(last string, reason analyze.Reason) Chain {
	if reason.Caller == nil {
		return Chain{Root: reason.Root, Steps: []string{last}}
	}
	c := e.methodChain(reason.Caller.Method, reason.Caller.Reason)
	c.Steps = append(c.Steps, last)
	return c
}

// MethodName spells a method as java.util.HashMap.get(java.lang.Object).
func MethodName(m *link.Method) string {
	var params []string
	for param := range classfile.Params(m.Desc) {
		params = append(params, classfile.SourceType(param))
	}
	return input.Display(m.Class.Name) + classfile.ToUTF8("."+m.Name+"("+strings.Join(params, ", ")+")")
}
