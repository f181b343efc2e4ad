package interp

// This file keeps each thread's interpreted frames and their registers.

import (
	"unsafe"

	"j2go/rt"
	"j2go/rt/loader"
	"j2go/rt/thread"
	"j2go/rt/trace"
)

const (
	// bytesPerFrame turns a thread's stack limit into a number of frames, so
	// that recursion fails at about the depth that it does on HotSpot.
	bytesPerFrame = 256

	// limitStep is how far the limit moves past what a frame needs. It is also
	// the first size of the registers, which a million threads may each have.
	limitStep = 32 * uintptr(registerSize)
)

// A stack is a thread's interpreted frames.
type stack struct {
	top  *frame
	fuel int
	// limit is the address past which no register has been used since the last Scrub.
	limit  uintptr
	values []rt.Value

	thread      *rt.Thread
	overflowing bool  // while the StackOverflowError is being made, which needs frames itself
	bottom      frame // below the first real frame
}

// A frame is a call of an interpreted method. Frames are reused, so a call allocates nothing.
// Its addresses are integers, to spare each call two write barriers: the routine keeps
// the instruction alive, and the stack the registers.
type frame struct {
	pc      uintptr
	base    uintptr // a callee's first registers are its caller's argument registers
	routine *routine
	caller  *frame
	callee  *frame         // nil until the stack first gets deeper
	native  *loader.Method // the native method that it is calling
	depth   int32
	entry   bool // Execute pushed it
}

func (f *frame) instruction() *instruction      { return (*instruction)(unsafe.Add(nil, f.pc)) }
func (f *frame) setInstruction(in *instruction) { f.pc = uintptr(unsafe.Pointer(in)) }

// registers is valid until the next call that may run Java code, which can move the stack.
func (f *frame) registers() registers { return registers{unsafe.Add(nil, f.base)} }

func (f *frame) end() uintptr { return f.base + f.routine.frameSize }

// noRoutine is the routine of a stack's bottom frame.
var noRoutine routine

func stackOf(t *rt.Thread) *stack {
	if t.Interp == nil {
		s := &stack{thread: t, fuel: fuelPerPoll, values: make([]rt.Value, limitStep/uintptr(registerSize))}
		s.bottom = frame{base: s.origin(), routine: &noRoutine}
		s.top, s.limit = &s.bottom, s.origin()
		t.Interp = unsafe.Pointer(s)
	}
	return (*stack)(t.Interp)
}

func (s *stack) origin() uintptr { return uintptr(unsafe.Pointer(unsafe.SliceData(s.values))) }

// index returns the place in s.values of the register at an address.
func (s *stack) index(address uintptr) int {
	return int((address - s.origin()) / uintptr(registerSize))
}

// enter pushes the first frame of an activation.
func (s *stack) enter(r *routine, args []rt.Value) *frame {
	f := s.push(r, s.top.routine.frameSize)
	f.entry = true
	for i, arg := range args {
		*f.registers().value(register(i) * registerSize) = arg
	}
	return f
}

// push pushes a frame whose registers start at an offset from those of the top frame.
func (s *stack) push(r *routine, offset uintptr) *frame {
	if s.top.callee == nil || s.top.base+offset+r.frameSize > s.limit {
		s.extend(offset + r.frameSize)
	}
	f := s.top.callee
	f.base, f.routine = s.top.base+offset, r
	f.setInstruction(r.start)
	s.top = f
	return f
}

// extend makes room for one more frame, which ends size bytes above the base of the top one.
func (s *stack) extend(size uintptr) {
	top := s.top
	needed := top.base - s.origin() + size
	if allowed := thread.StackLimit(s.thread); !s.overflowing &&
		(uintptr(top.depth) >= allowed/bytesPerFrame || needed > allowed) {
		s.overflow()
	}
	if top.callee == nil {
		top.callee = &frame{caller: top, depth: top.depth + 1}
	}
	capacity := uintptr(len(s.values)) * uintptr(registerSize)
	if needed > capacity {
		capacity = max(needed, 2*capacity)
		s.move(int(capacity / uintptr(registerSize)))
	}
	s.limit = max(s.limit, s.origin()+min(needed+limitStep, capacity))
}

// move gives the stack new registers. Calls in progress go on reading their arguments from the old ones.
func (s *stack) move(length int) {
	old := s.origin()
	values := make([]rt.Value, length)
	copy(values, s.values)
	s.values = values
	distance := s.origin() - old
	for f := s.top; f != nil; f = f.caller {
		f.base += distance
	}
	s.limit += distance
}

func (s *stack) overflow() {
	top := s.top
	s.overflowing = true
	var overflow *rt.Object
	failure := rt.Try(s.thread, func() { overflow = thread.StackOverflow(s.thread) })
	s.overflowing, top.callee = false, nil
	if failure != nil {
		panic(failure)
	}
	panic(overflow)
}

// Frames appends t's interpreted frames to frames, innermost first, and at most limit of them.
// If t is running in another goroutine, some may be missing.
func Frames(t *rt.Thread, frames []trace.Frame, limit int) []trace.Frame {
	s := (*stack)(t.Interp)
	if s == nil {
		return frames
	}
	for f := s.top; f != nil && limit > 0; f = f.caller {
		r := f.routine
		if r == nil {
			continue
		}
		if native := f.native; native != nil && limit > 1 {
			frames = append(frames, trace.Frame{Method: native, BCI: -1})
			limit--
		}
		if i := (f.pc - uintptr(unsafe.Pointer(r.start))) / uintptr(instructionSize); i < uintptr(len(r.code)) {
			frames = append(frames, trace.Frame{Method: r.method, BCI: int32(r.code[i].bci), Entry: f.entry})
			limit--
		}
	}
	return frames
}
