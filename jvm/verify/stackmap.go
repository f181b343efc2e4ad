// This file decodes the StackMapTable attribute (JVMS 4.7.4).

package verify

import (
	"slices"

	"j2go/jvm/classfile"
)

// The first frame_type of each form of frame.
const (
	sameLocalsOneItem         = 64
	firstReservedFrame        = 128
	sameLocalsOneItemExtended = 247
	firstChop                 = 248
	sameExtended              = 251
	fullFrame                 = 255
)

// The tags of verification_type_info that are followed by an operand.
const (
	itemObject        = 7
	itemUninitialized = 8
)

// simpleItems gives the types of the other tags.
var simpleItems = [itemObject]vtype{top, integer, float, double, long, null, uninitializedThis}

// stackMapReader decodes frames, each of which is a change to the one before.
type stackMapReader struct {
	*verifier
	classfile.Reader
}

// readStackMap returns the declared frames by offset. They share memory, and must not be changed.
func (v *verifier) readStackMap() map[int]*frame {
	body, _ := v.code.Attributes.Find("StackMapTable")
	if body == "" {
		return nil
	}
	r := stackMapReader{v, classfile.NewReader(body)}
	frames := make([]frame, min(int(r.U2()), len(body)))
	byOffset := make(map[int]*frame, len(frames))
	previous := &frame{locals: slices.Clone(v.frame.locals), constructing: v.frame.constructing}
	pc := -1
	for i := range frames {
		pc += r.readFrame(&frames[i], previous) + 1
		if r.Truncated() || v.err != nil {
			break
		}
		if !v.has(pc, startsInstruction) {
			v.fail("StackMapTable error: bad offset")
		}
		previous = &frames[i]
		byOffset[pc] = previous
	}
	if !r.Done() {
		r.badFormat("wrong attribute size")
	}
	return byOffset
}

func (r *stackMapReader) badFormat(problem string) {
	if r.err == nil {
		e := r.newError(classfile.ClassFormatError, "StackMapTable format error: "+problem, "")
		e.unreadableStackMap = true
		r.err = e
	}
}

// readFrame fills in f and returns its offset_delta.
func (r *stackMapReader) readFrame(f, previous *frame) (delta int) {
	form := int(r.U1())
	delta = form % sameLocalsOneItem
	if form >= sameLocalsOneItemExtended {
		delta = int(r.U2())
	}
	f.locals = slices.Clip(previous.locals)
	switch {
	case form < sameLocalsOneItem, form == sameExtended:
	case form < firstReservedFrame, form == sameLocalsOneItemExtended:
		f.stack = r.readItems(nil, 1)
	case form < firstChop:
		r.badFormat("reserved frame type")
	case form < sameExtended:
		f.locals = r.chop(f.locals, sameExtended-form)
	case form < fullFrame:
		f.locals = r.readItems(f.locals, form-sameExtended)
	default:
		f.locals = r.readItems(nil, int(r.U2()))
		f.stack = r.readItems(nil, int(r.U2()))
	}
	if len(f.locals) > r.code.MaxLocals || len(f.stack) > r.code.MaxStack {
		r.badFormat("bad type array size")
	}
	r.spend(f.size())
	f.constructing = slices.Contains(f.locals, uninitializedThis)
	return delta
}

func (r *stackMapReader) chop(locals []vtype, count int) []vtype {
	end := len(locals)
	for range count {
		if end == 0 {
			r.badFormat("bad chop")
			return nil
		}
		if end--; locals[end].isHigh() {
			end--
		}
	}
	return locals[:end]
}

func (r *stackMapReader) readItems(slots []vtype, count int) []vtype {
	for ; count > 0 && !r.Truncated(); count-- {
		slots = appendValue(slots, r.readItem())
	}
	r.charge(len(slots))
	return slots
}

func (r *stackMapReader) readItem() vtype {
	switch tag := r.U1(); {
	case tag < itemObject:
		return simpleItems[tag]
	case tag == itemObject:
		if class := r.pool.Class(r.U2()); class != "" {
			return r.names.reference(class)
		}
		r.badFormat("bad class index")
	case tag == itemUninitialized:
		if pc := int(r.U2()); r.has(pc, startsNew) {
			return uninitialized.with(pc)
		}
		r.badFormat("bad offset for Uninitialized")
	default:
		r.badFormat("bad verification type")
	}
	return top
}
