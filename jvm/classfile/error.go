// This file defines the error that stands for a Java throwable.

package classfile

import "fmt"

// The throwables that loading, verification and linking raise (JVMS 5.3, 5.4).
const (
	AbstractMethodError          = "java/lang/AbstractMethodError"
	ClassCircularityError        = "java/lang/ClassCircularityError"
	ClassFormatError             = "java/lang/ClassFormatError"
	IllegalAccessError           = "java/lang/IllegalAccessError"
	IncompatibleClassChangeError = "java/lang/IncompatibleClassChangeError"
	InstantiationError           = "java/lang/InstantiationError"
	LinkageError                 = "java/lang/LinkageError"
	NoClassDefFoundError         = "java/lang/NoClassDefFoundError"
	NoSuchFieldError             = "java/lang/NoSuchFieldError"
	NoSuchMethodError            = "java/lang/NoSuchMethodError"
	UnsupportedClassVersionError = "java/lang/UnsupportedClassVersionError"
	VerifyError                  = "java/lang/VerifyError"
)

// Error is a fault in a class, in the form of the Java throwable that a VM raises for it.
type Error struct {
	Class   string // internal name of the throwable
	Message string
}

// Errorf returns an error that stands for a throwable of the named class.
func Errorf(class, format string, args ...any) *Error {
	return &Error{Class: class, Message: fmt.Sprintf(format, args...)}
}

// Error formats e as Throwable.toString does.
func (e *Error) Error() string {
	if e.Message == "" {
		return BinaryName(e.Class)
	}
	return BinaryName(e.Class) + ": " + e.Message
}

func formatError(format string, args ...any) *Error {
	return Errorf(ClassFormatError, format, args...)
}
