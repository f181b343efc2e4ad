// Package explain says, in a user's terms, why a program reaches something and what it may lack at run time.
package explain

import (
	"math"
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

const startsThere = "the program starts there"

// distance ranks the chains from main by their length, and any other after them.
func (c Chain) distance() int {
	if c.Root != startsThere {
		return math.MaxInt
	}
	return len(c.Steps)
}

func methodChain(m *link.Method, reason analyze.Reason, fromMain map[*link.Method]*step) Chain {
	if s := fromMain[m]; s != nil {
		return s.chain()
	}
	// A native method's own function is its first caller.
	if reason.Caller != nil && reason.Caller.Method == m {
		reason = reason.Caller.Reason
	}
	return chainTo(MethodName(m), reason, fromMain)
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
	return Chain{startsThere, steps}
}

// MethodName spells a method as java.util.HashMap.get(java.lang.Object).
func MethodName(m *link.Method) string {
	var params []string
	for param := range classfile.Params(m.Desc) {
		params = append(params, classfile.SourceType(param))
	}
	return input.Display(m.Class.Name) + classfile.ToUTF8("."+m.Name+"("+strings.Join(params, ", ")+")")
}
