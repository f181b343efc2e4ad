package loader

// This file holds the functions that generated code calls; rt/entry.go lists them.

import (
	"sync/atomic"
	"unsafe"

	"j2go/jvm/classfile"
	"j2go/rt"
)

// EntryInitialize initialises a class.
func EntryInitialize(t *rt.Thread, class *rt.Statics) { ClassOfStatics(t, class).Initialize(t) }

// EntryMirror returns the java.lang.Class of a class.
func EntryMirror(t *rt.Thread, class *rt.Statics) *rt.Object {
	return ClassOfStatics(t, class).Mirror(t)
}

// EntryMirrorOf is Object.getClass.
func EntryMirrorOf(t *rt.Thread, o *rt.Object) *rt.Object {
	mirror := ClassOf(o).Mirror(t)
	atomic.StorePointer((*unsafe.Pointer)(unsafe.Pointer(&rt.RowAt(o.Class).Mirror)), unsafe.Pointer(mirror))
	return mirror
}

// EntryLiteral interns a string constant.
func EntryLiteral(t *rt.Thread, literal *rt.Literal) *rt.Object {
	s := Literal(t, literal.Text)
	atomic.StorePointer((*unsafe.Pointer)(unsafe.Pointer(&literal.String)), unsafe.Pointer(s))
	return s
}

// EntryIsInstance is instanceof, for an object that is not null.
func EntryIsInstance(t *rt.Thread, o *rt.Object, class *rt.Statics) bool {
	return ClassOf(o).isSubtypeCached(ClassOfStatics(t, class))
}

// EntryCheckCast is checkcast, for an object that is not null.
func EntryCheckCast(t *rt.Thread, o *rt.Object, class *rt.Statics) {
	if target := ClassOfStatics(t, class); !ClassOf(o).isSubtypeCached(target) {
		panic(CastError(t, o, target))
	}
}

// EntryCheckStore is the type check of aastore.
func EntryCheckStore(t *rt.Thread, array, value *rt.Object) { CheckStore(t, array, value) }

// EntryNewArray is anewarray.
func EntryNewArray(t *rt.Thread, arrayClass *rt.Statics, length int32) *rt.Object {
	return ClassOfStatics(t, arrayClass).newInstanceOfArray(t, length)
}

// EntryNewMultiArray is multianewarray.
func EntryNewMultiArray(t *rt.Thread, arrayClass *rt.Statics, lengths []rt.Value) *rt.Object {
	ints := make([]int32, 0, 8)
	for _, length := range lengths {
		ints = append(ints, length.Int())
	}
	return ClassOfStatics(t, arrayClass).NewMultiArray(t, ints)
}

// EntrySelect selects an interface method for a receiver that is not null.
func EntrySelect(t *rt.Thread, o *rt.Object, selector *rt.Selector) *rt.Slot {
	if slot := spareSelection(o.Class, selector); atomic.LoadUintptr(&slot.Key) == keyOf(selector) {
		return slot
	}
	return ClassOf(o).selection(t, selector)
}

// EntryCall calls a method that has no compiled code.
func EntryCall(t *rt.Thread, class *rt.Statics, method int32, args []rt.Value) rt.Value {
	return ClassOfStatics(t, class).Methods(t)[method].Call(t, args...)
}

// EntryLinkError returns the throwable for a failure that was found at build time.
func EntryLinkError(t *rt.Thread, class, message string) *rt.Object {
	if class == classfile.NoClassDefFoundError {
		// Asking for the class again gives the error the cause that programs look for.
		if thrown := rt.Try(t, func() { App().Load(t, message) }); thrown != nil && ClassOf(thrown).Name == class {
			return thrown
		}
	}
	return NewError(t, class, message)
}
