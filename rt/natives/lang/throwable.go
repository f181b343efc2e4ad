package lang

// This file implements the stack traces of throwables. A trace is decoded only when it is asked for.

import (
	"j2go/rt"
	"j2go/rt/loader"
	"j2go/rt/trace"
)

var (
	backtraceField = loader.FieldRef{Class: "java/lang/Throwable", Name: "backtrace"}
	elementClass   = loader.ClassRef{Name: "java/lang/StackTraceElement"}
	computeFormat  = loader.MethodRef{Class: "java/lang/StackTraceElement", Name: "computeFormat", Desc: "()V"}
)

//j2go:native java/lang/Throwable.fillInStackTrace(I)Ljava/lang/Throwable;
func fillInStackTrace(t *rt.Thread, throwable *rt.Object, _ int32) *rt.Object {
	trace.Record(t, throwable)
	backtraceField.SetRef(t, throwable, throwable)
	return throwable
}

//j2go:replace java/lang/StackTraceElement.of(Ljava/lang/Throwable;I)[Ljava/lang/StackTraceElement; the depth is not known until the trace is decoded
//j2go:replace java/lang/StackTraceElement.of(Ljava/lang/Object;I)[Ljava/lang/StackTraceElement; the depth is not known until the trace is decoded
func recordedElements(t *rt.Thread, throwable *rt.Object, _ int32) *rt.Object {
	return formattedElements(t, trace.Recorded(t, throwable))
}

//j2go:unreachable java/lang/StackTraceElement.* its caller is replaced

func formattedElements(t *rt.Thread, frames []trace.Frame) *rt.Object {
	elements := trace.Elements(t, frames)
	for _, element := range rt.Elements[*rt.Object](elements) {
		computeFormat.Call(t, rt.Ref(element))
	}
	return elements
}

//j2go:native java/lang/NullPointerException.getExtendedNPEMessage()Ljava/lang/String;
func nullMessage(t *rt.Thread, exception *rt.Object) *rt.Object {
	if message := trace.NullMessage(t, exception); message != "" {
		return loader.NewStringMUTF8(t, message)
	}
	return nil
}
