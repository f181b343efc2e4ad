package trace

// This file merges compiled and interpreted frames into one Java stack.

import (
	"j2go/jvm/classfile"
	"j2go/jvm/link"
	"j2go/rt"
	"j2go/rt/loader"
	"j2go/rt/program"
)

// A Frame is a position in a Java method.
type Frame struct {
	Method *loader.Method
	BCI    int32 // -1 in a native method
	Entry  bool  // the outermost frame of one activation of the interpreter
}

// NativeLine is the line number of a native method's frame.
const NativeLine = -2

// Line returns the frame's source line, NativeLine, or -1 if it is not known.
func (f Frame) Line(t *rt.Thread) int32 {
	if f.Method.Flags.Has(classfile.Native) {
		return NativeLine
	}
	code := codeOf(t, f.Method)
	if code == nil {
		return -1
	}
	return int32(code.LineAt(int(max(f.BCI, 0))))
}

// IsHidden reports whether stack traces leave the frame out.
func (f Frame) IsHidden(t *rt.Thread) bool {
	return f.Method.Class.IsHidden() || f.hasJDKAnnotation(t, "Ljdk/internal/vm/annotation/Hidden;")
}

// IsCallerSensitive reports whether the frame's method asks who called it.
func (f Frame) IsCallerSensitive(t *rt.Thread) bool {
	return f.hasJDKAnnotation(t, "Ljdk/internal/reflect/CallerSensitive;")
}

func (f Frame) hasJDKAnnotation(t *rt.Thread, desc string) bool {
	return f.Method.Class.IsJDK() && f.Method.HasAnnotation(t, desc)
}

func codeOf(t *rt.Thread, m *loader.Method) *classfile.Code {
	return m.Class.File(t).Methods[m.Index].Code()
}

// A position is a frame whose class file may not have been read yet.
type position struct {
	class       *loader.Class
	method, bci int
	callsNative bool // compiled code that is waiting for a method written in Go
}

// A Cursor visits the frames of a Stack, innermost first.
type Cursor struct {
	rest          Stack
	parent        uintptr         // the next address, if Go inlined the last one's function
	inlined       []program.Frame // what is left of the current address
	inInterpreter bool
	inNative      bool
	caller        Frame // of the native frame that Next has just returned
}

// Cursor returns a cursor at the innermost frame.
func (s Stack) Cursor() Cursor { return Cursor{rest: s} }

// Next returns the next frame, hidden or not.
func (c *Cursor) Next(t *rt.Thread) (Frame, bool) {
	if frame := c.caller; frame.Method != nil {
		c.caller = Frame{}
		return frame, true
	}
	p, ok := c.advance(t)
	if !ok {
		return Frame{}, false
	}
	frame := Frame{Method: p.class.Methods(t)[p.method], BCI: int32(p.bci)}
	if p.callsNative {
		if native := calledNative(t, frame); native != nil {
			c.caller = frame
			return Frame{Method: native, BCI: -1}, true
		}
	}
	return frame, true
}

// NextClass returns the class of the next frame, or nil. It reads no class file.
// Native methods that compiled code called are left out.
func (c *Cursor) NextClass(t *rt.Thread) *loader.Class {
	p, _ := c.advance(t)
	return p.class
}

func (c *Cursor) advance(t *rt.Thread) (position, bool) {
	for {
		if len(c.inlined) > 0 {
			f := c.inlined[0]
			p := position{loader.Precompiled(t, f.Class), f.Method, f.BCI, c.inNative}
			c.inlined, c.inNative = c.inlined[1:], false
			return p, true
		}
		if (c.inInterpreter || compiled == nil) && len(c.rest.interpreted) > 0 {
			f := c.rest.interpreted[0]
			c.rest.interpreted, c.inInterpreter, c.inNative = c.rest.interpreted[1:], !f.Entry, false
			return position{class: f.Method.Class, method: int(f.Method.Index), bci: int(f.BCI)}, true
		}
		s := c.nextSite()
		if s == nil {
			return position{}, false
		}
		c.inlined = s.frames
		c.inInterpreter = s.kind == interpreterCode
		c.inNative = c.inNative || s.kind == nativeCode
	}
}

// nextSite decodes the next Go frame. runtime.Callers lists the places
// that Go inlined at, and a walk of frame pointers does not.
func (c *Cursor) nextSite() *site {
	pc := c.parent
	if pcs := c.rest.pcs; len(pcs) > 0 && (pc == 0 || pc == pcs[0]) {
		pc, c.rest.pcs = pcs[0], pcs[1:]
	}
	if pc == 0 {
		return nil
	}
	s := siteOf(pc)
	c.parent = s.parent
	return s
}

// calledNative returns the native method that the instruction of a frame names, or nil.
func calledNative(t *rt.Thread, caller Frame) *loader.Method {
	code := codeOf(t, caller.Method)
	if code == nil {
		return nil
	}
	in, ok := classfile.Decode(code.Bytes, int(caller.BCI))
	if !ok || !in.Op.IsInvoke() || in.Op == classfile.OpInvokedynamic {
		return nil
	}
	class := caller.Method.Class
	callee, _ := class.ResolveMethod(t, class.File(t).Pool.Member(in.Index), link.InvokeOf(in.Op))
	isPolymorphic := callee.Flags.Has(classfile.Varargs) && classfile.PackageOf(callee.Class.Name) == "java/lang/invoke"
	if !callee.Flags.Has(classfile.Native) || isPolymorphic {
		return nil
	}
	return callee
}

// Visible returns up to limit of the frames that a stack trace shows.
func (s Stack) Visible(t *rt.Thread, limit int) []Frame {
	cursor := s.Cursor()
	return cursor.Visible(t, nil, limit)
}

// Visible appends the remaining frames that a stack trace shows, until there are limit in all.
func (c *Cursor) Visible(t *rt.Thread, frames []Frame, limit int) []Frame {
	for len(frames) < limit {
		frame, ok := c.Next(t)
		if !ok {
			break
		}
		if !frame.IsHidden(t) {
			frames = append(frames, frame)
		}
	}
	return frames
}

// All returns every frame, hidden or not.
func (s Stack) All(t *rt.Thread) []Frame {
	var frames []Frame
	cursor := s.Cursor()
	for frame, ok := cursor.Next(t); ok; frame, ok = cursor.Next(t) {
		frames = append(frames, frame)
	}
	return frames
}

// IsInterpreting reports whether the innermost frame is running bytecode in the interpreter,
// which publishes its position only when it leaves its inner loop.
func (s Stack) IsInterpreting(t *rt.Thread) bool {
	cursor := s.Cursor()
	p, ok := cursor.advance(t)
	return ok && p.bci >= 0 && len(cursor.rest.interpreted) < len(s.interpreted)
}
