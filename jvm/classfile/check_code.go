// This file checks the Code attribute and the tables inside it (JVMS 4.7.3, 4.7.12 to 4.7.14).

package classfile

import "math"

// localKey identifies an entry of a LocalVariableTable or LocalVariableTypeTable.
type localKey struct{ start, length, name, slot uint16 }

func (k *checker) checkCode(m *Method, code *Code) {
	size := len(code.Bytes)
	if size == 0 || size > math.MaxUint16 {
		k.failf("Invalid method Code length %d", size)
	}
	if m.argumentSlots() > code.MaxLocals {
		k.failf("Arguments can't fit into locals")
	}
	for _, h := range code.Handlers {
		if h.Start >= h.End || h.End > size {
			k.failf("Illegal exception table range")
		}
		if h.Target >= size {
			k.failf("Illegal exception table handler")
		}
		k.expectOptional(h.CatchType, TagClass, "a catch type")
	}
	var locals, genericLocals []localKey
	k.checkAttributes(code.Attributes, func(name string, r *Reader) verdict {
		switch {
		case name == "LineNumberTable":
			each(r, func() {
				if pc, _ := r.U2(), r.U2(); int(pc) >= size {
					k.failf("Invalid pc in LineNumberTable")
				}
			})
		case name == "LocalVariableTable":
			each(r, func() { locals = append(locals, k.checkLocal(r, code, false)) })
		case name == "LocalVariableTypeTable" && k.Major >= Java5:
			each(r, func() { genericLocals = append(genericLocals, k.checkLocal(r, code, true)) })
		case name == "StackMapTable" && k.Major >= Java6:
			return opaque(r)
		default:
			return ignored
		}
		return repeatable
	})
	if k.Major >= Java5 && len(locals) > 0 {
		k.matchLocals(locals, genericLocals)
	}
}

// checkLocal reads one entry. That of a generic variable has a signature in place of a descriptor.
func (k *checker) checkLocal(r *Reader, code *Code, generic bool) localKey {
	start, length, name, desc, slot := r.U2(), r.U2(), r.U2(), r.U2(), r.U2()
	if int(start) >= len(code.Bytes) || int(start)+int(length) > len(code.Bytes) {
		k.failf("Invalid range %d+%d in LocalVariableTable", start, length)
	}
	k.expect(desc, TagUtf8, "the type of a local variable")
	slots := 1
	if generic {
		k.checkFieldName(k.pool.Utf8(name))
	} else {
		k.checkField(k.pool.Utf8(name), k.pool.Utf8(desc))
		slots = Slots(k.pool.Utf8(desc))
	}
	if int(slot)+slots > code.MaxLocals {
		k.failf("Invalid index %d in LocalVariableTable", slot)
	}
	return localKey{start, length, name, slot}
}

// matchLocals checks that no variable is listed twice, and that each generic one is also listed as a plain one.
func (k *checker) matchLocals(locals, genericLocals []localKey) {
	unmatched := make(map[localKey]bool, len(locals))
	for _, key := range locals {
		if unmatched[key] {
			k.failf("Duplicated LocalVariableTable attribute entry '%s'", k.pool.Utf8(key.name))
		}
		unmatched[key] = true
	}
	for _, key := range genericLocals {
		if !unmatched[key] {
			k.failf("LVTT entry for '%s' does not match any LVT entry", k.pool.Utf8(key.name))
		}
		delete(unmatched, key)
	}
}
