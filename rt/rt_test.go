package rt

import (
	"math"
	"math/big"
	"testing"
	"unsafe"

	"j2go/jvm/abi"
)

func TestTypesMatchTheABI(t *testing.T) {
	for name, sizes := range map[string][2]uintptr{
		"header":       {unsafe.Sizeof(Object{}), abi.HeaderSize},
		"array length": {unsafe.Offsetof(Array{}.Length), abi.ArrayLengthOffset},
		"array base":   {unsafe.Sizeof(Array{}), abi.ArrayBase},
		"statics":      {unsafe.Sizeof(Statics{}), abi.StaticsBase},
		"slot":         {unsafe.Sizeof(Slot{}), uintptr(2 * PointerSize)},
	} {
		if sizes[0] != sizes[1] {
			t.Errorf("%s: Go has %d, the ABI %d", name, sizes[0], sizes[1])
		}
	}
}

func TestFloatConversionsSaturate(t *testing.T) {
	for _, test := range []struct {
		x    float64
		i    int32
		long int64
	}{
		{math.NaN(), 0, 0},
		{-1.9, -1, -1},
		{1 << 31, math.MaxInt32, 1 << 31},
		{-1 << 31, math.MinInt32, -1 << 31},
		{1 << 63, math.MaxInt32, math.MaxInt64},
		{math.Inf(-1), math.MinInt32, math.MinInt64},
	} {
		if ToInt(test.x) != test.i || ToLong(test.x) != test.long {
			t.Errorf("%v: got %d and %d", test.x, ToInt(test.x), ToLong(test.x))
		}
	}
}

func TestComparisonsOrderNaN(t *testing.T) {
	for _, test := range []struct {
		x, y          float64
		less, greater int32
	}{{1, 2, -1, -1}, {2, 1, 1, 1}, {0, math.Copysign(0, -1), 0, 0}, {math.NaN(), 1, -1, 1}} {
		if CompareLess(test.x, test.y) != test.less || CompareGreater(test.x, test.y) != test.greater {
			t.Errorf("%v and %v: got %d and %d", test.x, test.y, CompareLess(test.x, test.y), CompareGreater(test.x, test.y))
		}
	}
}

func TestMultiplyHigh(t *testing.T) {
	values := []int64{0, 1, -1, math.MinInt64, math.MaxInt64, 0x123456789abcdef, -0x7edcba987654321}
	for _, x := range values {
		for _, y := range values {
			product := new(big.Int).Mul(big.NewInt(x), big.NewInt(y))
			if want := product.Rsh(product, 64).Int64(); MultiplyHigh(x, y) != want {
				t.Errorf("%d * %d: got %d, want %d", x, y, MultiplyHigh(x, y), want)
			}
		}
	}
}

func TestTryReleasesUnwoundMonitors(t *testing.T) {
	Hooks.ReleaseMonitors = func(thread *Thread, depth int) { thread.Held = thread.Held[:depth] }
	thread, throwable := &Thread{Held: make([]*Object, 1)}, new(Object)
	thrown := Try(thread, func() {
		thread.Held = append(thread.Held, new(Object))
		panic(throwable)
	})
	if thrown != throwable || len(thread.Held) != 1 {
		t.Errorf("caught %p for %p, and still holds %d monitors", thrown, throwable, len(thread.Held))
	}
}
