package heap

import (
	"bytes"
	"math"
	"reflect"
	"runtime"
	"testing"
	"unsafe"
	"weak"

	"j2go/jvm/abi"
	"j2go/rt"
)

func TestGoTypeMatchesTheRuntime(t *testing.T) {
	type sample struct {
		_ uintptr
		_ *int
		_ uintptr
		_ *int
		_ [2]uintptr
	}
	typ := (*goType)(reflect.ValueOf(reflect.TypeFor[sample]()).UnsafePointer())
	if typ.size != 6*pointerSize || typ.pointerBytes != 4*pointerSize || uintptr(typ.align) != pointerSize {
		t.Errorf("size %d, pointer bytes %d, alignment %d", typ.size, typ.pointerBytes, typ.align)
	}
	if mask := *(*byte)(unsafe.Pointer(typ.mask)); mask != 0b1010 {
		t.Errorf("mask = %b, want 1010", mask)
	}
}

func TestRefArrayTypesFitAndWasteLittle(t *testing.T) {
	for size := uintptr(abi.MinArraySize); size < 1<<24; size += roundUp(size/200+1, pointerSize) {
		if got := refArrayType(size).size; got < size || got > size+size/32+8 {
			t.Fatalf("an array of %d bytes takes %d", size, got)
		}
	}
}

func leaf() (*rt.Object, weak.Pointer[rt.Object]) {
	o := ShapeOf(abi.HeaderSize, nil).New(1)
	return o, weak.Make(o)
}

func TestArraysKeepElementsAndOwnerAlive(t *testing.T) {
	for _, length := range []int32{1, 2, 13, 61, 62, 63, 64, 500, 2046, 4094, 5000, 300_000} {
		owner, ownerRef := leaf()
		array := NewRefArray(&rt.Thread{}, 1, length, unsafe.Pointer(owner))
		refs := []weak.Pointer[rt.Object]{ownerRef}
		for _, i := range []int32{0, length / 2, length - 1} {
			if elements := rt.Elements[*rt.Object](array); elements[i] == nil {
				element, ref := leaf()
				elements[i], refs = element, append(refs, ref)
			}
		}
		runtime.GC()
		for i, ref := range refs {
			if ref.Value() == nil {
				t.Errorf("length %d: referent %d was collected", length, i)
			}
		}
		runtime.KeepAlive(array)
	}
}

func TestOnlyPointerFieldsKeepObjectsAlive(t *testing.T) {
	for _, size := range []uintptr{32, 512, 520, 40_000} {
		shape := ShapeOf(size, []uintptr{size - 8})
		original := shape.New(7)
		held, heldRef := leaf()
		loose, looseRef := leaf()
		original.Lock = 5
		*rt.At[*rt.Object](original, size-8) = held
		*rt.At[uintptr](original, 8) = uintptr(unsafe.Pointer(loose))
		clone := shape.Clone(original)
		runtime.GC()
		if heldRef.Value() == nil || looseRef.Value() != nil {
			t.Errorf("size %d: held is %p and loose is %p", size, heldRef.Value(), looseRef.Value())
		}
		if *clone != (rt.Object{Class: 7}) {
			t.Errorf("size %d: the clone's header is %+v", size, *clone)
		}
	}
}

func TestImpossibleLengths(t *testing.T) {
	var got string
	rt.Hooks.NewError = func(_ *rt.Thread, class, message string) *rt.Object {
		got = class + ": " + message
		return &rt.Object{}
	}
	thread := &rt.Thread{}
	for length, want := range map[int32]string{
		-3:            "java/lang/NegativeArraySizeException: -3",
		math.MaxInt32: "java/lang/OutOfMemoryError: Requested array size exceeds VM limit",
	} {
		for _, kind := range []abi.Kind{abi.Byte, abi.Ref} {
			if rt.Try(thread, func() { NewArray(thread, kind, length) }) == nil || got != want {
				t.Errorf("new %v[%d] gave %q, want %q", kind, length, got, want)
			}
		}
	}
}

func BenchmarkNewRefArray(b *testing.B) {
	thread := &rt.Thread{}
	for b.Loop() {
		NewArray(thread, abi.Ref, 10)
	}
}

func TestHeldBytesSurviveCollection(t *testing.T) {
	holder, data := &Holder{Class: 7, Size: 24, Field: 8}, bytes.Repeat([]byte{0xff, 0, 0xc0}, 200)
	var held, arrays []*rt.Object
	for length := range len(data) {
		held = append(held, holder.New(&rt.Thread{}, data[:length]))
		arrays = append(arrays, *rt.At[*rt.Object](holder.New(&rt.Thread{}, data[:length]), holder.Field))
	}
	runtime.GC()
	for length, o := range held {
		holder.New(&rt.Thread{}, make([]byte, length)) // takes the place of any that was freed
		for _, array := range []*rt.Object{*rt.At[*rt.Object](o, holder.Field), arrays[length]} {
			if o.Class != 7 || array.Class != abi.ByteArrayWord || !bytes.Equal(rt.Elements[byte](array), data[:length]) {
				t.Fatalf("%d bytes came back as %v", length, rt.Elements[byte](array))
			}
		}
	}
}
