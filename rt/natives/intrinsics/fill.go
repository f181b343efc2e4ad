package intrinsics

// This file fills arrays.

import "j2go/rt"

// fill doubles what it has written, so that long arrays go at the speed of a copy.
func fill[T comparable](t *rt.Thread, array *rt.Object, x T) {
	const firstRun = 32
	elements := rt.Elements[T](t.NonNull(array))
	if x == *new(T) {
		clear(elements)
		return
	}
	done := min(len(elements), firstRun)
	for i := range elements[:done] {
		elements[i] = x
	}
	for done < len(elements) {
		done += copy(elements[done:], elements[:done])
	}
}

//j2go:replace java/util/Arrays.fill([ZZ)V it stores many elements at a time
func fillBooleans(t *rt.Thread, array *rt.Object, x bool) { fill(t, array, x) }

//j2go:replace java/util/Arrays.fill([BB)V it stores many elements at a time
func fillBytes(t *rt.Thread, array *rt.Object, x int8) { fill(t, array, x) }

//j2go:replace java/util/Arrays.fill([CC)V it stores many elements at a time
func fillChars(t *rt.Thread, array *rt.Object, x uint16) { fill(t, array, x) }

//j2go:replace java/util/Arrays.fill([II)V it stores many elements at a time
func fillInts(t *rt.Thread, array *rt.Object, x int32) { fill(t, array, x) }

//j2go:replace java/util/Arrays.fill([JJ)V it stores many elements at a time
func fillLongs(t *rt.Thread, array *rt.Object, x int64) { fill(t, array, x) }
