// BigInteger's multiplication and modular power, by math/big, whose assembly
// works on whole machine words.

package crypto

import (
	"math/big"
	"math/bits"
	"sync"

	"j2go/jvm/abi"
	"j2go/rt"
	"j2go/rt/heap"
	"j2go/rt/loader"
)

var (
	magnitude     = loader.FieldRef{Class: "java/math/BigInteger", Name: "mag"}
	newBigInteger = loader.MethodRef{Class: "java/math/BigInteger", Name: "<init>", Desc: "(I[I)V"}
)

const (
	intsPerWord = bits.UintSize / 32
	// Up to this many products of two ints, converting the numbers costs more than it saves.
	maxDirectProducts = 48
)

// load sets z to a magnitude, which has its most significant int first.
func load(z *big.Int, ints []uint32) *big.Int {
	words := z.Bits()[:0]
	for end := len(ints); end > 0; end -= intsPerWord {
		word := uint64(ints[end-1])
		if intsPerWord == 2 && end > 1 {
			word |= uint64(ints[end-2]) << 32
		}
		words = append(words, big.Word(word))
	}
	return z.SetBits(words)
}

// store is the inverse of load. It pads with leading zeros.
func store(ints []uint32, z *big.Int) {
	words := z.Bits()
	filled := min(len(ints), len(words)*intsPerWord)
	clear(ints[:len(ints)-filled])
	for i := range uint(filled) {
		ints[len(ints)-1-int(i)] = uint32(words[i/intsPerWord] >> (i % intsPerWord * 32))
	}
}

type operands struct{ x, y, product big.Int }

var spareOperands sync.Pool

// multiplyInto sets product, which is as long as x and y together and overlaps neither.
func multiplyInto(product, x, y []uint32) {
	if len(x)*len(y) <= maxDirectProducts {
		multiplyDirectly(product, x, y)
		return
	}
	o, ok := spareOperands.Get().(*operands)
	if !ok {
		o = new(operands)
	}
	left := load(&o.x, x)
	right := left // Mul squares faster
	if &x[0] != &y[0] || len(x) != len(y) {
		right = load(&o.y, y)
	}
	store(product, o.product.Mul(left, right))
	spareOperands.Put(o)
}

func multiplyDirectly(product, x, y []uint32) {
	clear(product[len(x):])
	for i := len(x) - 1; i >= 0; i-- {
		row, carry := product[i+1:][:len(y)], uint64(0)
		for j := len(y) - 1; j >= 0; j-- {
			carry += uint64(x[i])*uint64(y[j]) + uint64(row[j])
			row[j], carry = uint32(carry), carry>>32
		}
		product[i] = uint32(carry)
	}
}

// multiply reuses product if it is long enough.
//
//j2go:replace java/math/BigInteger.implMultiplyToLen([II[II[I)[I math/big multiplies whole words
func multiply(t *rt.Thread, x *rt.Object, xLength int32, y *rt.Object, yLength int32, product *rt.Object) *rt.Object {
	if product == nil || rt.Length(product) < xLength+yLength {
		product = heap.NewArray(t, abi.Int, xLength+yLength)
	}
	multiplyInto(rt.Elements[uint32](product)[:xLength+yLength], rt.Elements[uint32](x)[:xLength], rt.Elements[uint32](y)[:yLength])
	return product
}

//j2go:replace java/math/BigInteger.implSquareToLen([II[II)[I math/big multiplies whole words
func square(t *rt.Thread, x *rt.Object, length int32, product *rt.Object, _ int32) *rt.Object {
	return multiply(t, x, length, x, length, product)
}

// modularPower is given a base, an exponent and a modulus that are not negative.
//
//j2go:replace java/math/BigInteger.oddModPow(Ljava/math/BigInteger;Ljava/math/BigInteger;)Ljava/math/BigInteger; math/big multiplies whole words
func modularPower(t *rt.Thread, base, exponent, divisor *rt.Object) *rt.Object {
	value := func(number *rt.Object) *big.Int {
		return load(new(big.Int), rt.Elements[uint32](magnitude.Ref(t, number)))
	}
	power := new(big.Int).Exp(value(base), value(exponent), value(divisor))
	ints := heap.NewArray(t, abi.Int, int32((power.BitLen()+31)/32))
	store(rt.Elements[uint32](ints), power)
	return newBigInteger.New(t, rt.Int(1), rt.Ref(ints))
}
