// Package lang implements the natives of java.lang and of the JDK's interface to its virtual
// machine, except those of reflection, class loading, references and processes.
package lang

import (
	"math"
	"unsafe"

	"j2go/rt"
	"j2go/rt/loader"
	"j2go/rt/thread"
)

var cloneable = loader.ClassRef{Name: "java/lang/Cloneable"}

//j2go:native java/lang/Object.getClass()Ljava/lang/Class;
func getClass(t *rt.Thread, o *rt.Object) *rt.Object { return loader.ClassOf(o).Mirror(t) }

// identityHash mixes the object's address, which Go never changes, into 31 bits.
//
//j2go:native java/lang/Object.hashCode()I
//j2go:native java/lang/System.identityHashCode(Ljava/lang/Object;)I
func identityHash(_ *rt.Thread, o *rt.Object) int32 {
	if o == nil {
		return 0
	}
	const goldenRatio = 0x9e3779b97f4a7c15
	return max(int32(uint64(uintptr(unsafe.Pointer(o)))*goldenRatio>>33), 1)
}

//j2go:native java/lang/Object.clone()Ljava/lang/Object;
func clone(t *rt.Thread, o *rt.Object) *rt.Object {
	if class := loader.ClassOf(o); !class.IsArray() && !cloneable.Get(t).IsInstance(o) {
		panic(loader.NewError(t, "java/lang/CloneNotSupportedException", class.JavaName()))
	}
	return loader.Clone(t, o)
}

//j2go:native java/lang/Object.wait(J)V
//j2go:native java/lang/Object.wait0(J)V
func wait(t *rt.Thread, o *rt.Object, milliseconds int64) {
	checkTimeout(t, milliseconds)
	thread.Wait(t, o, thread.Milliseconds(milliseconds))
}

func checkTimeout(t *rt.Thread, timeout int64) {
	if timeout < 0 {
		panic(t.Error("java/lang/IllegalArgumentException", "timeout value is negative"))
	}
}

//j2go:native java/lang/Object.notify()V
func notify(t *rt.Thread, o *rt.Object) { thread.Notify(t, o) }

//j2go:native java/lang/Object.notifyAll()V
func notifyAll(t *rt.Thread, o *rt.Object) { thread.NotifyAll(t, o) }

//j2go:native java/lang/String.intern()Ljava/lang/String;
func intern(_ *rt.Thread, s *rt.Object) *rt.Object { return loader.Intern(s) }

// Every target is little-endian.
//
//j2go:native java/lang/StringUTF16.isBigEndian()Z
func isBigEndian(*rt.Thread) bool { return false }

//j2go:native java/lang/Float.floatToRawIntBits(F)I
func floatBits(_ *rt.Thread, x float32) int32 { return int32(math.Float32bits(x)) }

//j2go:native java/lang/Float.intBitsToFloat(I)F
func floatFromBits(_ *rt.Thread, bits int32) float32 { return math.Float32frombits(uint32(bits)) }

//j2go:native java/lang/Double.doubleToRawLongBits(D)J
func doubleBits(_ *rt.Thread, x float64) int64 { return int64(math.Float64bits(x)) }

//j2go:native java/lang/Double.longBitsToDouble(J)D
func doubleFromBits(_ *rt.Thread, bits int64) float64 { return math.Float64frombits(uint64(bits)) }
