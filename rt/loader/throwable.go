package loader

// This file makes the throwables that the runtime raises.

import (
	"errors"

	"j2go/jvm/classfile"
	"j2go/rt"
)

var (
	detailMessage            = FieldRef{Class: "java/lang/Throwable", Name: "detailMessage"}
	causeField               = FieldRef{Class: "java/lang/Throwable", Name: "cause"}
	classNotFoundClass       = ClassRef{Name: "java/lang/ClassNotFoundException"}
	linkageErrorClass        = ClassRef{Name: classfile.LinkageError}
	virtualMachineErrorClass = ClassRef{Name: "java/lang/VirtualMachineError"}
)

// NewThrowable constructs a throwable of a JDK class, with a message in Go's UTF-8.
// An empty message is null.
func NewThrowable(t *rt.Thread, class, message string) *rt.Object {
	if message == "" {
		return jdkClass(t, class).construct(t, "()V")
	}
	return jdkClass(t, class).construct(t, messageConstructor, rt.Ref(NewString(t, message)))
}

// NewError constructs a throwable of a JDK class, with a message that quotes names
// from class files and so is in modified UTF-8.
func NewError(t *rt.Thread, class, message string) *rt.Object {
	return jdkClass(t, class).construct(t, messageConstructor, rt.Ref(NewStringMUTF8(t, message)))
}

const messageConstructor = "(Ljava/lang/String;)V"

func (c *Class) construct(t *rt.Thread, desc string, args ...rt.Value) *rt.Object {
	constructor := c.Method(t, "<init>", desc)
	if constructor == nil {
		panic(NewError(t, "java/lang/NoSuchMethodError", c.Name+".<init>"+desc))
	}
	return constructor.New(t, args...)
}

func withCause(t *rt.Thread, throwable, cause *rt.Object) *rt.Object {
	if cause != nil {
		causeField.SetRef(t, throwable, cause)
	}
	return throwable
}

// Throwable returns the Java throwable for an error from the packages under jvm.
func Throwable(t *rt.Thread, err error) *rt.Object {
	if failure, ok := errors.AsType[javaError](err); ok {
		return failure.thrown
	}
	if failure, ok := errors.AsType[*classfile.Error](err); ok {
		return NewError(t, failure.Class, failure.Message)
	}
	return NewThrowable(t, "java/lang/InternalError", err.Error())
}

// throwIf throws the Java form of err, unless that is nil.
func throwIf(t *rt.Thread, err error) {
	if err != nil {
		panic(Throwable(t, err))
	}
}

// IsLinkageError reports whether a failed resolution must fail the same way again (JVMS 5.4.3).
func IsLinkageError(t *rt.Thread, thrown *rt.Object) bool {
	return linkageErrorClass.Get(t).IsInstance(thrown)
}

// A javaError carries a throwable through the packages under jvm, which pass errors on.
type javaError struct{ thrown *rt.Object }

func (e javaError) Error() string { return ClassOf(e.thrown).JavaName() }

// catch runs body and returns what it threw as an error. Running out of stack
// or memory is not a property of the classes concerned, and is left to propagate.
func catch(t *rt.Thread, body func()) error {
	thrown := rt.Try(t, body)
	if thrown == nil {
		return nil
	}
	if virtualMachineErrorClass.Get(t).IsInstance(thrown) {
		panic(thrown)
	}
	return javaError{thrown}
}
