// Finding the compiled method that causes a difference.
//
// The runtime can be told which methods to enter compiled, but a compiled
// method's direct calls stay compiled. So the callers of a faulty method look
// faulty too. The search therefore tries callees before their callers, and
// then descends while some callee shows the fault too, which sorts out most cycles.

package diff

import (
	"errors"
	"os"
	"slices"

	"j2go/analyze"
)

// ErrNotCompiledCode means that the difference does not come and go with compiled methods.
var ErrNotCompiledCode = errors.New("no compiled method is to blame: the program varies from run to run, or prints its own paths or properties")

// A Trial reports whether the program differs when only some methods are entered compiled.
type Trial[M any] func(compiled []M) (differs bool, err error)

// Bisect returns the method to blame, given that the program differs with all
// of them compiled. It returns several only if they call each other in a cycle.
func Bisect[M comparable](methods []M, callees func(M) []M, trial Trial[M]) (culprits []M, err error) {
	if differs, err := trial(nil); err != nil {
		return nil, err
	} else if differs {
		return nil, ErrNotCompiledCode
	}
	var sound []M          // compiled together, these show no difference
	faulty := map[M]bool{} // of each method tried, whether it shows the difference
	faultyCallees := func(m M) []M {
		return slices.DeleteFunc(slices.Clone(callees(m)), func(callee M) bool { return !faulty[callee] })
	}
	for suspects := calleesFirst(methods, callees); len(suspects) > 0; {
		first, err := firstFaulty(sound, suspects, trial)
		if err != nil {
			return nil, err
		}
		if first == len(suspects) {
			break
		}
		sound = append(sound, suspects[:first]...)
		for i, m := range suspects[:first+1] {
			faulty[m] = i == first
		}
		culprits, suspects = calleesFirst(suspects[first:][:1], faultyCallees), nil
		for _, m := range culprits {
			for _, callee := range callees(m) {
				if _, tried := faulty[callee]; !tried {
					suspects = append(suspects, callee)
				}
			}
		}
	}
	if culprits == nil {
		return nil, ErrNotCompiledCode
	}
	return culprits, nil
}

// firstFaulty returns the index of the suspect that ends the shortest prefix to differ, or len(suspects).
func firstFaulty[M any](sound, suspects []M, trial Trial[M]) (int, error) {
	low, high := 0, len(suspects)
	for low < high {
		middle := (low + high) / 2
		differs, err := trial(slices.Concat(sound, suspects[:middle+1]))
		if err != nil {
			return 0, err
		}
		if differs {
			high = middle
		} else {
			low = middle + 1
		}
	}
	return low, nil
}

// calleesFirst returns a post-order of the call graph.
func calleesFirst[M comparable](methods []M, callees func(M) []M) []M {
	order := make([]M, 0, len(methods))
	seen := map[M]bool{}
	var visit func(m M)
	visit = func(m M) {
		if !seen[m] {
			seen[m] = true
			for _, callee := range callees(m) {
				visit(callee)
			}
			order = append(order, m)
		}
	}
	for _, m := range methods {
		visit(m)
	}
	return order
}

// CompileOnly returns a side that enters only some methods compiled. It writes their list to a file.
func CompileOnly(compiled Side, funcs []*analyze.Func, file string) (Side, error) {
	var list []byte
	for _, f := range funcs {
		list = append(list, f.Method.Class.Name+"."+f.Method.Name+f.Method.Desc+"\x00"...)
	}
	compiled.Env = append(slices.Clip(compiled.Env), "J2GO_OPTS="+os.Getenv("J2GO_OPTS")+` "-Xcompile-only=`+file+`"`)
	return compiled, os.WriteFile(file, list, 0o666)
}
