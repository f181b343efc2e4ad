package boot

// This file reports failures that come before the program has started.

import (
	"fmt"
	"os"

	"j2go/rt"
	"j2go/rt/loader"
	"j2go/rt/trace"
)

// fail ends the process before the program has started.
func fail(format string, args ...any) {
	fmt.Fprintf(os.Stderr, format+"\n", args...)
	os.Exit(1)
}

var (
	messageField = loader.FieldRef{Class: "java/lang/Throwable", Name: "detailMessage"}
	causeField   = loader.FieldRef{Class: "java/lang/Throwable", Name: "cause"}
)

// summarise returns a throwable's class and message. It runs no Java code.
func summarise(t *rt.Thread, throwable *rt.Object) string {
	text := loader.ClassOf(throwable).JavaName()
	if message := messageField.Ref(t, throwable); message != nil {
		text += ": " + loader.GoString(message)
	}
	return text
}

// describe returns a throwable with its stack and causes, for when the JDK cannot print yet.
func describe(t *rt.Thread, throwable *rt.Object) string {
	text := summarise(t, throwable)
	for _, frame := range trace.Recorded(t, throwable) {
		text += "\n\tat " + frame.Describe(t)
	}
	if cause := causeField.Ref(t, throwable); cause != nil && cause != throwable {
		text += "\nCaused by: " + describe(t, cause)
	}
	return text
}
