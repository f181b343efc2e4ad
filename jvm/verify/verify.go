// Package verify proves that the bytecode of a class is type safe (JVMS 4.10).
//
// From version 50 on, a class file states the types at each jump target and they are checked (typecheck.go).
// For older files they are inferred (infer.go). Both drive one model of the instructions (execute.go).
//
// Programs can observe which classes a verifier loads, and real jars name classes that are absent.
// So a class is loaded only where HotSpot loads it: when names alone cannot settle an assignment.
package verify

import (
	"errors"
	"fmt"

	"j2go/jvm/classfile"
	"j2go/jvm/link"
)

// Hierarchy loads the classes that verification needs. A [link.World] is one.
type Hierarchy interface {
	// Load returns the class that the loader of from gives for name. It need not be verified.
	Load(from *link.Class, name string) (*link.Class, error)
}

// Class verifies the methods of c, whose file has passed [classfile.Class.Check].
// It returns an [*Error], or an error of h unchanged.
func Class(c *link.Class, h Hierarchy) error {
	v := newClassVerifier(c, h)
	if c.File.Major < classfile.Java6 {
		return v.verifyMethods(inference)
	}
	err := v.verifyMethods(typeChecking)
	var fault *Error
	if c.File.Major == classfile.Java6 && errors.As(err, &fault) && !fault.unreadableStackMap {
		// Tools of that time did not all write stack maps (JVMS 4.10).
		return v.verifyMethods(inference)
	}
	return err
}

// Error says where and why a class does not verify.
type Error struct {
	Method string // name and descriptor
	PC     int
	Cause  string // one line

	throwable          *classfile.Error
	unreadableStackMap bool // which HotSpot does not forgive in any version
}

// Error returns the place and the cause.
func (e *Error) Error() string { return fmt.Sprintf("%s at offset %d: %s", e.Method, e.PC, e.Cause) }

// Unwrap returns the [*classfile.Error] to throw: a VerifyError, or a ClassFormatError for a malformed table.
func (e *Error) Unwrap() error { return e.throwable }

// mode is one of the two ways to verify.
type mode uint8

const (
	typeChecking mode = iota
	inference
)

// classVerifier holds what the methods of a class share, and the first failure. After a failure,
// operations go on with harmless values and load nothing, until the driver notices.
type classVerifier struct {
	class     *link.Class
	pool      *classfile.Pool
	hierarchy Hierarchy
	names     nameTable
	this      vtype
	err       error
}

func newClassVerifier(c *link.Class, h Hierarchy) *classVerifier {
	v := &classVerifier{class: c, pool: &c.File.Pool, hierarchy: h, names: newNameTable()}
	v.this = v.names.reference(c.Name)
	v.names.entry(v.this).class = c
	return v
}

func (c *classVerifier) verifyMethods(mode mode) error {
	c.err = nil
	for i := range c.class.File.Methods {
		method := &c.class.File.Methods[i]
		code := method.Code()
		if code == nil {
			continue
		}
		v := verifier{classVerifier: c, mode: mode, method: method, code: code}
		if v.verify(); c.err != nil {
			break
		}
	}
	return c.err
}

// A method can be written so that its verification is quadratic, or worse, in its size. These limits
// on one method keep that to 128 MB and about a second. No compiler's output comes near them.
const (
	maxFrameSlots = 32 << 20
	maxSteps      = 256 << 20
)

// verifier verifies one method.
type verifier struct {
	*classVerifier
	mode   mode
	method *classfile.Method
	code   *classfile.Code

	marks      []mark                // by offset
	in         classfile.Instruction // the instruction in hand
	frame      frame                 // the types before it; after it once it has been executed
	localsEdit bool                  // whether frame's locals have changed since handlers were last considered
	frameSlots int                   // slots in the frames that are kept
	steps      int                   // slots and handlers that have been visited
}

func (v *verifier) verify() {
	if v.scan(); v.err != nil {
		return
	}
	v.frame = v.entryFrame()
	if v.mode == typeChecking {
		v.typeCheck()
	} else {
		v.infer()
	}
}

// charge accounts for a frame that is kept.
func (v *verifier) charge(slots int) {
	v.frameSlots += slots
	v.spend(slots)
}

// spend accounts for work that is not bounded by the size of an instruction.
func (v *verifier) spend(steps int) {
	if v.steps += steps; v.steps > maxSteps || v.frameSlots > maxFrameSlots {
		v.fail("Method is too complex to verify")
	}
}

// fail records a VerifyError at the instruction in hand.
func (v *verifier) fail(problem string) { v.report(classfile.VerifyError, problem, "") }

// failf is [verifier.fail] with a reason.
func (v *verifier) failf(problem, format string, args ...any) {
	v.report(classfile.VerifyError, problem, fmt.Sprintf(format, args...))
}

// malformed records a ClassFormatError.
func (v *verifier) malformed(problem string) { v.report(classfile.ClassFormatError, problem, "") }

// report records a failure, unless there has been one.
func (v *verifier) report(throwable, problem, reason string) {
	if v.err == nil {
		v.err = v.newError(throwable, problem, reason)
	}
}

// newError returns an error whose throwable's message starts as HotSpot's does.
func (v *verifier) newError(throwable, problem, reason string) *Error {
	e := &Error{Method: v.method.Name + v.method.Desc, PC: v.in.PC, Cause: problem}
	if reason != "" {
		e.Cause += ": " + reason
	}
	if v.mode == inference {
		e.throwable = classfile.Errorf(throwable, "(class: %s, method: %s signature: %s) %s", v.class.Name, v.method.Name, v.method.Desc, e.Cause)
	} else {
		e.throwable = classfile.Errorf(throwable, "%s\nException Details:\n  Location:\n    %s.%s @%d: %s\n",
			problem, v.class.Name, e.Method, e.PC, classfile.Opcode(v.code.Bytes[e.PC]))
		if reason != "" {
			e.throwable.Message += "  Reason:\n    " + reason + "\n"
		}
	}
	return e
}
