package trace

// This file finds the caller of a caller-sensitive method.

import (
	"math"
	"strings"

	"j2go/rt"
	"j2go/rt/loader"
)

// nearFrames is enough to find a caller that does not go through reflection or method handles.
const nearFrames = 12

// Caller returns the class that called the method that called Reflection.getCallerClass, or nil.
func Caller(t *rt.Thread) *loader.Class {
	if class := Capture(t, nearFrames).caller(t); class != nil {
		return class
	}
	return Capture(t, math.MaxInt).caller(t)
}

func (s Stack) caller(t *rt.Thread) *loader.Class {
	cursor := s.Cursor()
	// The first frame is the caller-sensitive method, or the native if the interpreter called it.
	if first := cursor.NextClass(t); first != nil && first.Name == "jdk/internal/reflect/Reflection" {
		cursor.NextClass(t)
	}
	for {
		if class := cursor.NextClass(t); class == nil || !IsCallMachinery(class) {
			return class
		}
	}
}

// IsCallMachinery reports whether the code of c only passes calls on, for reflection or method handles.
func IsCallMachinery(c *loader.Class) bool {
	if c.Loader == loader.Boot() {
		if rest, ok := strings.CutPrefix(c.Name, "java/lang/invoke/"); ok {
			return strings.HasPrefix(rest, "LambdaForm$") || strings.HasSuffix(rest, "$Holder")
		}
		if c.Name == "java/lang/reflect/Method" {
			return true
		}
	}
	for ; c != nil; c = c.Super {
		if c.Name == "jdk/internal/reflect/MethodAccessorImpl" && c.Loader == loader.Boot() {
			return true
		}
	}
	return false
}
