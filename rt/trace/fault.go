package trace

// This file turns Go's runtime panics in generated code into Java exceptions.

import (
	"fmt"
	"os"
	"reflect"
	"runtime"
	"runtime/debug"
	"strconv"
	"strings"

	"j2go/rt"
)

// crashStatus is the exit status of a process that aborts, as HotSpot's does on a fault of its own.
const crashStatus = 134

// fault implements rt.Hooks.Fault.
func fault(t *rt.Thread, recovered any) *rt.Object {
	failure, ok := recovered.(runtime.Error)
	if !ok || !generatedCodeFaulted() {
		crash(recovered)
	}
	class, message := exceptionFor(failure)
	if class == "" {
		crash(recovered)
	}
	s := scratchOf(t)
	defer func(was bool) { s.faulting = was }(s.faulting)
	s.faulting = true
	return t.Error(class, message)
}

// exceptionFor returns the Java exception for a Go runtime error, or "" if there is none.
func exceptionFor(failure runtime.Error) (class, message string) {
	switch text := failure.Error(); {
	case strings.Contains(text, "invalid memory address"):
		return "java/lang/NullPointerException", ""
	case strings.Contains(text, "divide by zero"):
		return "java/lang/ArithmeticException", "/ by zero"
	case strings.Contains(text, "index out of range"):
		// The text leaves the length out when the index is negative; the error's fields have both.
		bounds := reflect.ValueOf(failure)
		index, length := int32(bounds.Field(0).Int()), bounds.Field(1).Int()
		return "java/lang/ArrayIndexOutOfBoundsException",
			"Index " + strconv.Itoa(int(index)) + " out of bounds for length " + strconv.FormatInt(length, 10)
	}
	return "", ""
}

// generatedCodeFaulted reports whether the panic in progress came from generated code, or from a
// helper that it uses as an instruction. A fault anywhere else is a bug in the runtime.
func generatedCodeFaulted() bool {
	if compiled == nil {
		return false
	}
	var pcs [24]uintptr
	panicking := false
	for _, pc := range pcs[:runtime.Callers(3, pcs[:])] {
		switch siteOf(pc).kind {
		case panicCode:
			panicking = true
		case helperCode:
		case generatedCode:
			if panicking {
				return true
			}
		default:
			if panicking {
				return false
			}
		}
	}
	return false
}

// crash ends the process for a panic that is not a Java exception.
func crash(recovered any) {
	fmt.Fprintf(os.Stderr, "j2go: internal error: %v\n\n%s", recovered, debug.Stack())
	os.Exit(crashStatus)
}
