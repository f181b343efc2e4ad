package unsafe

// This file has the volatile accesses, atomic updates and fences.

import (
	"math"
	"sync/atomic"

	"j2go/rt"
)

// containingWord returns the aligned word around a location, and the location's shift within it.
// Go has no atomics narrower than 32 bits. Every target is little-endian.
func containingWord(base *rt.Object, offset int64) (word *atomic.Uint32, shift int64) {
	return at[atomic.Uint32](base, offset&^3), offset & 3 * 8
}

func loadNarrow(base *rt.Object, offset int64) uint32 {
	word, shift := containingWord(base, offset)
	return word.Load() >> shift
}

func storeNarrow[T uint8 | uint16](base *rt.Object, offset int64, x T) {
	word, shift := containingWord(base, offset)
	for {
		old := word.Load()
		if word.CompareAndSwap(old, old&^(uint32(^T(0))<<shift)|uint32(x)<<shift) {
			return
		}
	}
}

// compareAndExchange stores x if the cell holds expected, and returns what the cell held.
func compareAndExchange[T comparable](cell interface {
	Load() T
	CompareAndSwap(old, new T) bool
}, expected, x T) T {
	for !cell.CompareAndSwap(expected, x) {
		if found := cell.Load(); found != expected {
			return found
		}
	}
	return expected
}

//j2go:native jdk/internal/misc/Unsafe.getBooleanVolatile(Ljava/lang/Object;J)Z
func getBooleanVolatile(_ *rt.Thread, _, base *rt.Object, offset int64) bool {
	return uint8(loadNarrow(base, offset)) != 0
}

//j2go:native jdk/internal/misc/Unsafe.putBooleanVolatile(Ljava/lang/Object;JZ)V
func putBooleanVolatile(_ *rt.Thread, _, base *rt.Object, offset int64, x bool) {
	storeNarrow(base, offset, uint8(rt.BoolToInt(x)))
}

//j2go:native jdk/internal/misc/Unsafe.getByteVolatile(Ljava/lang/Object;J)B
func getByteVolatile(_ *rt.Thread, _, base *rt.Object, offset int64) int8 {
	return int8(loadNarrow(base, offset))
}

//j2go:native jdk/internal/misc/Unsafe.putByteVolatile(Ljava/lang/Object;JB)V
func putByteVolatile(_ *rt.Thread, _, base *rt.Object, offset int64, x int8) {
	storeNarrow(base, offset, uint8(x))
}

//j2go:native jdk/internal/misc/Unsafe.getCharVolatile(Ljava/lang/Object;J)C
func getCharVolatile(_ *rt.Thread, _, base *rt.Object, offset int64) uint16 {
	return uint16(loadNarrow(base, offset))
}

//j2go:native jdk/internal/misc/Unsafe.putCharVolatile(Ljava/lang/Object;JC)V
func putCharVolatile(_ *rt.Thread, _, base *rt.Object, offset int64, x uint16) {
	storeNarrow(base, offset, x)
}

//j2go:native jdk/internal/misc/Unsafe.getShortVolatile(Ljava/lang/Object;J)S
func getShortVolatile(_ *rt.Thread, _, base *rt.Object, offset int64) int16 {
	return int16(loadNarrow(base, offset))
}

//j2go:native jdk/internal/misc/Unsafe.putShortVolatile(Ljava/lang/Object;JS)V
func putShortVolatile(_ *rt.Thread, _, base *rt.Object, offset int64, x int16) {
	storeNarrow(base, offset, uint16(x))
}

//j2go:native jdk/internal/misc/Unsafe.getIntVolatile(Ljava/lang/Object;J)I
func getIntVolatile(_ *rt.Thread, _, base *rt.Object, offset int64) int32 {
	return at[atomic.Int32](base, offset).Load()
}

//j2go:native jdk/internal/misc/Unsafe.putIntVolatile(Ljava/lang/Object;JI)V
func putIntVolatile(_ *rt.Thread, _, base *rt.Object, offset int64, x int32) {
	at[atomic.Int32](base, offset).Store(x)
}

//j2go:native jdk/internal/misc/Unsafe.getLongVolatile(Ljava/lang/Object;J)J
func getLongVolatile(_ *rt.Thread, _, base *rt.Object, offset int64) int64 {
	return at[atomic.Int64](base, offset).Load()
}

//j2go:native jdk/internal/misc/Unsafe.putLongVolatile(Ljava/lang/Object;JJ)V
func putLongVolatile(_ *rt.Thread, _, base *rt.Object, offset int64, x int64) {
	at[atomic.Int64](base, offset).Store(x)
}

//j2go:native jdk/internal/misc/Unsafe.getFloatVolatile(Ljava/lang/Object;J)F
func getFloatVolatile(_ *rt.Thread, _, base *rt.Object, offset int64) float32 {
	return math.Float32frombits(at[atomic.Uint32](base, offset).Load())
}

//j2go:native jdk/internal/misc/Unsafe.putFloatVolatile(Ljava/lang/Object;JF)V
func putFloatVolatile(_ *rt.Thread, _, base *rt.Object, offset int64, x float32) {
	at[atomic.Uint32](base, offset).Store(math.Float32bits(x))
}

//j2go:native jdk/internal/misc/Unsafe.getDoubleVolatile(Ljava/lang/Object;J)D
func getDoubleVolatile(_ *rt.Thread, _, base *rt.Object, offset int64) float64 {
	return math.Float64frombits(at[atomic.Uint64](base, offset).Load())
}

//j2go:native jdk/internal/misc/Unsafe.putDoubleVolatile(Ljava/lang/Object;JD)V
func putDoubleVolatile(_ *rt.Thread, _, base *rt.Object, offset int64, x float64) {
	at[atomic.Uint64](base, offset).Store(math.Float64bits(x))
}

//j2go:native jdk/internal/misc/Unsafe.getReferenceVolatile(Ljava/lang/Object;J)Ljava/lang/Object;
func getReferenceVolatile(_ *rt.Thread, _, base *rt.Object, offset int64) *rt.Object {
	return at[atomic.Pointer[rt.Object]](base, offset).Load()
}

//j2go:native jdk/internal/misc/Unsafe.putReferenceVolatile(Ljava/lang/Object;JLjava/lang/Object;)V
func putReferenceVolatile(_ *rt.Thread, _, base *rt.Object, offset int64, x *rt.Object) {
	at[atomic.Pointer[rt.Object]](base, offset).Store(x)
}

//j2go:native jdk/internal/misc/Unsafe.compareAndSetInt(Ljava/lang/Object;JII)Z
func compareAndSetInt(_ *rt.Thread, _, base *rt.Object, offset int64, expected, x int32) bool {
	return at[atomic.Int32](base, offset).CompareAndSwap(expected, x)
}

//j2go:native jdk/internal/misc/Unsafe.compareAndExchangeInt(Ljava/lang/Object;JII)I
func compareAndExchangeInt(_ *rt.Thread, _, base *rt.Object, offset int64, expected, x int32) int32 {
	return compareAndExchange(at[atomic.Int32](base, offset), expected, x)
}

//j2go:native jdk/internal/misc/Unsafe.compareAndSetLong(Ljava/lang/Object;JJJ)Z
func compareAndSetLong(_ *rt.Thread, _, base *rt.Object, offset int64, expected, x int64) bool {
	return at[atomic.Int64](base, offset).CompareAndSwap(expected, x)
}

//j2go:native jdk/internal/misc/Unsafe.compareAndExchangeLong(Ljava/lang/Object;JJJ)J
func compareAndExchangeLong(_ *rt.Thread, _, base *rt.Object, offset int64, expected, x int64) int64 {
	return compareAndExchange(at[atomic.Int64](base, offset), expected, x)
}

//j2go:native jdk/internal/misc/Unsafe.compareAndSetReference(Ljava/lang/Object;JLjava/lang/Object;Ljava/lang/Object;)Z
func compareAndSetReference(_ *rt.Thread, _, base *rt.Object, offset int64, expected, x *rt.Object) bool {
	return at[atomic.Pointer[rt.Object]](base, offset).CompareAndSwap(expected, x)
}

//j2go:native jdk/internal/misc/Unsafe.compareAndExchangeReference(Ljava/lang/Object;JLjava/lang/Object;Ljava/lang/Object;)Ljava/lang/Object;
func compareAndExchangeReference(_ *rt.Thread, _, base *rt.Object, offset int64, expected, x *rt.Object) *rt.Object {
	return compareAndExchange(at[atomic.Pointer[rt.Object]](base, offset), expected, x)
}

//j2go:native jdk/internal/misc/Unsafe.fullFence()V
func fullFence(t *rt.Thread, _ *rt.Object) { t.FullFence() }

//j2go:native jdk/internal/misc/Unsafe.loadFence()V
func loadFence(t *rt.Thread, _ *rt.Object) { t.LoadFence() }

//j2go:native jdk/internal/misc/Unsafe.storeFence()V
func storeFence(t *rt.Thread, _ *rt.Object) { t.StoreFence() }
