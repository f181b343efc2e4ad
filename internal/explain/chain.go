// Package explain says, in a user's terms, why a program reaches something and what it may lack at run time.
package explain

import (
	"slices"
	"strings"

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

// chainTo follows the analysis's reasons back to a root or, if it comes first, to a method on the way from main.
func chainTo(last string, reason analyze.Reason, fromMain map[*link.Method]*step) Chain {
	steps := []string{last}
	for ; reason.Caller != nil; reason = reason.Caller.Reason {
		if s := fromMain[reason.Caller.Method]; s != nil {
			chain := s.chain()
			slices.Reverse(steps)
			chain.Steps = append(chain.Steps, steps...)
			return chain
		}
		steps = append(steps, MethodName(reason.Caller.Method))
	}
	slices.Reverse(steps)
	return Chain{reason.Root, steps}
}

func (s *step) chain() Chain {
	var steps []string
	for ; s != nil; s = s.caller {
		steps = append(steps, MethodName(s.method))
	}
	slices.Reverse(steps)
	return Chain{"the program starts there", steps}
}

// MethodName spells a method as java.util.HashMap.get(java.lang.Object).
func MethodName(m *link.Method) string {
	var params []string
	for param := range classfile.Params(m.Desc) {
		params = append(params, classfile.SourceType(param))
	}
	return input.Display(m.Class.Name) + classfile.ToUTF8("."+m.Name+"("+strings.Join(params, ", ")+")")
}
