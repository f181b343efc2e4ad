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
	"sync/atomic"

	"j2go/rt"
)

// crashStatus is the exit status of a process that aborts, as HotSpot's does on a fault of its own.
const crashStatus = 134

// fault implements rt.Hooks.Fault.
func fault(t *rt.Thread, recovered any) *rt.Object {
	failure, ok := recovered.(runtime.Error)
	if !ok {
		crash(t, recovered)
	}
	class, message := exceptionFor(failure)
	unwind := returnAddresses
	if class == nullPointer {
		// A function that faults on memory may have no frame, and then frame pointers skip its caller.
		unwind = tableAddresses
	}
	stack := capture(t, MaxGoFrames, unwind)
	switch origin := stack.faultOrigin(); {
	case isMappingFault(failure) && (origin == generatedCode || origin == nativeCode):
		class, message = "java/lang/InternalError", "a fault occurred in an unsafe memory access operation"
	case origin != generatedCode || class == "":
		crash(t, recovered)
	}
	throwable := t.Error(class, message)
	rt.SetPeer(throwable, &stack)
	return throwable
}

const nullPointer = "java/lang/NullPointerException"

// exceptionFor returns the Java exception for a Go runtime error, or "" if there is none.
func exceptionFor(failure runtime.Error) (class, message string) {
	switch text := failure.Error(); {
	case strings.Contains(text, "invalid memory address"):
		return nullPointer, ""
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

// isMappingFault reports whether the address was too high for a field of null,
// as when a mapped file has been truncated.
func isMappingFault(failure runtime.Error) bool {
	const maxObjectSize = 1 << 24
	access, ok := failure.(interface{ Addr() uintptr })
	return ok && access.Addr() >= maxObjectSize
}

// faultOrigin says what sort of code the panic in progress came from, passing over the
// helpers that code uses as instructions. Only generated code may rely on faults.
func (s Stack) faultOrigin() siteKind {
	cursor, panicking := s.Cursor(), false
	for site := cursor.nextSite(); site != nil; site = cursor.nextSite() {
		switch {
		case site.kind == panicCode:
			panicking = true
		case panicking && site.kind != helperCode:
			return site.kind
		}
	}
	return otherCode
}

// crash ends the process for a panic that is not a Java exception.
func crash(t *rt.Thread, recovered any) {
	defer os.Exit(crashStatus) // also if the runtime is too damaged to describe the Java frames
	fmt.Fprintf(os.Stderr, "j2go: internal error: %v\n\n%s\n", recovered, debug.Stack())
	if crashing.Swap(true) {
		return
	}
	for _, frame := range capture(t, MaxGoFrames, tableAddresses).Visible(t, MaxDepth) {
		fmt.Fprintf(os.Stderr, "\tat %s\n", frame.Describe(t))
	}
}

var crashing atomic.Bool
