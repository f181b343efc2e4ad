package lang

// This file implements System.arraycopy.

import (
	"fmt"
	"unsafe"

	"j2go/jvm/abi"
	"j2go/jvm/classfile"
	"j2go/rt"
	"j2go/rt/loader"
)

// elementSize returns the size of an element of a primitive array, or zero for any other class.
func elementSize(class abi.Word) uintptr {
	switch class {
	case abi.ByteArrayWord, abi.BooleanArrayWord:
		return 1
	case abi.CharArrayWord, abi.ShortArrayWord:
		return 2
	case abi.IntArrayWord, abi.FloatArrayWord:
		return 4
	case abi.LongArrayWord, abi.DoubleArrayWord:
		return 8
	}
	return 0
}

func holdsReferences(o *rt.Object) bool { return rt.RowAt(o.Class).Element != 0 }

//j2go:native java/lang/System.arraycopy(Ljava/lang/Object;ILjava/lang/Object;II)V
func arraycopy(t *rt.Thread, source *rt.Object, from int32, target *rt.Object, to, length int32) {
	size := elementSize(t.NonNull(source).Class)
	sameClass := source.Class == t.NonNull(target).Class
	if size == 0 && (!holdsReferences(source) || !holdsReferences(target)) || size != 0 && !sameClass {
		panic(arrayTypeError(t, source, target))
	}
	if from|to|length < 0 || length > rt.Length(source)-from || length > rt.Length(target)-to {
		panic(arrayRangeError(t, source, from, target, to, length))
	}
	switch {
	case length == 0: // an element's address would lie outside the array
	case size != 0:
		copy(elementBytes(target, to, length, size), elementBytes(source, from, length, size))
	case sameClass || target.Class == abi.ObjectArrayWord || loader.ClassOf(source).IsSubtypeOf(loader.ClassOf(target)):
		copy(rt.Elements[*rt.Object](target)[to:to+length], rt.Elements[*rt.Object](source)[from:])
	default:
		copyChecked(t, source, from, target, to, length)
	}
}

func elementBytes(array *rt.Object, first, count int32, size uintptr) []byte {
	return unsafe.Slice(rt.At[byte](array, abi.ArrayBase+uintptr(first)*size), uintptr(count)*size)
}

// copyChecked copies references up to the first that the target cannot hold.
func copyChecked(t *rt.Thread, source *rt.Object, from int32, target *rt.Object, to, length int32) {
	bound, slots := loader.ClassOf(target).Element, rt.Elements[*rt.Object](target)[to:]
	for i, element := range rt.Elements[*rt.Object](source)[from : from+length] {
		if element != nil && !bound.IsInstance(element) {
			panic(elementTypeError(t, loader.ClassOf(source).Element, bound))
		}
		slots[i] = element
	}
}

func elementTypeError(t *rt.Thread, source, target *loader.Class) *rt.Object {
	if !target.IsSubtypeOf(source) {
		return typeMismatch(t, source.JavaName(), target.JavaName())
	}
	return storeError(t, "element type mismatch: can not cast one of the elements of "+source.JavaName()+
		"[] to the type of the destination array, "+target.JavaName())
}

func arrayTypeError(t *rt.Thread, source, target *rt.Object) *rt.Object {
	switch {
	case !loader.ClassOf(source).IsArray():
		return storeError(t, "source type "+loader.ClassOf(source).JavaName()+" is not an array")
	case !loader.ClassOf(target).IsArray():
		return storeError(t, "destination type "+loader.ClassOf(target).JavaName()+" is not an array")
	}
	return typeMismatch(t, elementName(source), elementName(target))
}

func typeMismatch(t *rt.Thread, source, target string) *rt.Object {
	return storeError(t, "type mismatch: can not copy "+source+"[] into "+target+"[]")
}

func storeError(t *rt.Thread, message string) *rt.Object {
	return loader.NewError(t, "java/lang/ArrayStoreException", "arraycopy: "+message)
}

func elementName(array *rt.Object) string {
	if holdsReferences(array) {
		return "object array"
	}
	return classfile.SourceType(loader.ClassOf(array).Name[1:])
}

func arrayRangeError(t *rt.Thread, source *rt.Object, from int32, target *rt.Object, to, length int32) *rt.Object {
	outside := func(what string, index int64, array *rt.Object) string {
		return fmt.Sprintf("%s index %d out of bounds for %s[%d]", what, index, elementName(array), rt.Length(array))
	}
	var message string
	switch {
	case from < 0:
		message = outside("source", int64(from), source)
	case to < 0:
		message = outside("destination", int64(to), target)
	case length < 0:
		message = fmt.Sprintf("length %d is negative", length)
	case length > rt.Length(source)-from:
		message = outside("last source", int64(from)+int64(length), source)
	default:
		message = outside("last destination", int64(to)+int64(length), target)
	}
	return t.Error("java/lang/ArrayIndexOutOfBoundsException", "arraycopy: "+message)
}
