// The block cipher modes CTR (which GCM uses), CBC and ECB.

package crypto

import (
	"crypto/aes"
	"crypto/cipher"
	"crypto/subtle"

	"j2go/jvm/abi"
	"j2go/rt"
	"j2go/rt/heap"
	"j2go/rt/loader"
	"j2go/rt/natives/posix"
)

var (
	modeCipher    = loader.FieldRef{Class: "com/sun/crypto/provider/FeedbackCipher", Name: "embeddedCipher"}
	modeBlockSize = loader.FieldRef{Class: "com/sun/crypto/provider/FeedbackCipher", Name: "blockSize"}
	encryptBlock  = loader.MethodRef{Class: "com/sun/crypto/provider/SymmetricCipher", Name: "encryptBlock", Desc: "([BI[BI)V"}
	decryptBlock  = loader.MethodRef{Class: "com/sun/crypto/provider/SymmetricCipher", Name: "decryptBlock", Desc: "([BI[BI)V"}
	aesKey        = loader.FieldRef{Class: "com/sun/crypto/provider/AESCrypt", Name: "lastKey"}

	ctrCounter   = loader.FieldRef{Class: "com/sun/crypto/provider/CounterMode", Name: "counter"}
	ctrKeystream = loader.FieldRef{Class: "com/sun/crypto/provider/CounterMode", Name: "encryptedCounter"}
	ctrUsed      = loader.FieldRef{Class: "com/sun/crypto/provider/CounterMode", Name: "used"}
	cbcPrevious  = loader.FieldRef{Class: "com/sun/crypto/provider/CipherBlockChaining", Name: "r"}
)

// minAESBytes is the length from which expanding the key again for Go's AES pays off.
const minAESBytes = 4 * aes.BlockSize

// blockOf returns the cipher under a mode, for use on length bytes.
func blockOf(t *rt.Thread, mode *rt.Object, length int) cipher.Block {
	embedded := modeCipher.Ref(t, mode)
	if length >= minAESBytes && loader.ClassOf(embedded).Name == aesKey.Class {
		if block, err := aes.NewCipher(rt.Elements[byte](t.NonNull(aesKey.Ref(t, embedded)))); err == nil {
			return block
		}
	}
	size := modeBlockSize.Int(t, mode)
	return &javaBlock{t, embedded, heap.NewArray(t, abi.Byte, 2*size), size}
}

// A javaBlock is a SymmetricCipher of the JDK.
type javaBlock struct {
	t       *rt.Thread
	cipher  *rt.Object
	scratch *rt.Object // an input block, then an output block
	size    int32
}

func (b *javaBlock) BlockSize() int          { return int(b.size) }
func (b *javaBlock) Encrypt(dst, src []byte) { b.apply(&encryptBlock, dst, src) }
func (b *javaBlock) Decrypt(dst, src []byte) { b.apply(&decryptBlock, dst, src) }

func (b *javaBlock) apply(method *loader.MethodRef, dst, src []byte) {
	scratch := rt.Elements[byte](b.scratch)
	copy(scratch[:b.size], src)
	method.CallVirtual(b.t, rt.Ref(b.cipher), rt.Ref(b.scratch), rt.Int(0), rt.Ref(b.scratch), rt.Int(b.size))
	copy(dst, scratch[b.size:])
}

// inPlace copies the input to the output and returns that, since Go's modes
// refuse buffers that partly overlap.
func inPlace(t *rt.Thread, in *rt.Object, inOffset, length int32, out *rt.Object, outOffset int32) []byte {
	data := posix.Range(t, out, outOffset, length)
	copy(data, posix.Range(t, in, inOffset, length))
	return data
}

//j2go:replace com/sun/crypto/provider/CounterMode.implCrypt([BII[BI)I Go's AES uses the processor's instructions
func cryptCTR(t *rt.Thread, mode, in *rt.Object, inOffset, length int32, out *rt.Object, outOffset int32) int32 {
	data := inPlace(t, in, inOffset, length, out, outOffset)
	counter, keystream := rt.Elements[byte](ctrCounter.Ref(t, mode)), rt.Elements[byte](ctrKeystream.Ref(t, mode))
	used := int(ctrUsed.Int(t, mode))
	spare := subtle.XORBytes(data, data, keystream[used:])
	if data, used = data[spare:], used+spare; len(data) > 0 {
		block, size := blockOf(t, mode, len(data)), len(counter)
		whole := (len(data) - 1) / size // the last block's keystream is kept for the next call
		if whole > 0 {
			cipher.NewCTR(block, counter).XORKeyStream(data, data[:whole*size])
			advance(counter, whole)
		}
		block.Encrypt(keystream, counter)
		advance(counter, 1)
		used = subtle.XORBytes(data[whole*size:], data[whole*size:], keystream)
	}
	ctrUsed.SetInt(t, mode, int32(used))
	return length
}

// advance adds to a big-endian counter.
func advance(counter []byte, count int) {
	for i := len(counter) - 1; i >= 0 && count > 0; i-- {
		count += int(counter[i])
		counter[i], count = byte(count), count>>8
	}
}

//j2go:replace com/sun/crypto/provider/CipherBlockChaining.implEncrypt([BII[BI)I Go's AES uses the processor's instructions
func encryptCBC(t *rt.Thread, mode, in *rt.Object, inOffset, length int32, out *rt.Object, outOffset int32) int32 {
	data, previous := inPlace(t, in, inOffset, length, out, outOffset), rt.Elements[byte](cbcPrevious.Ref(t, mode))
	if len(data) > 0 {
		cipher.NewCBCEncrypter(blockOf(t, mode, len(data)), previous).CryptBlocks(data, data)
		copy(previous, data[len(data)-len(previous):])
	}
	return length
}

//j2go:replace com/sun/crypto/provider/CipherBlockChaining.implDecrypt([BII[BI)I Go's AES uses the processor's instructions
func decryptCBC(t *rt.Thread, mode, in *rt.Object, inOffset, length int32, out *rt.Object, outOffset int32) int32 {
	data, previous := inPlace(t, in, inOffset, length, out, outOffset), rt.Elements[byte](cbcPrevious.Ref(t, mode))
	if len(data) > 0 {
		decrypter := cipher.NewCBCDecrypter(blockOf(t, mode, len(data)), previous)
		copy(previous, data[len(data)-len(previous):])
		decrypter.CryptBlocks(data, data)
	}
	return length
}

//j2go:replace com/sun/crypto/provider/ElectronicCodeBook.implECBEncrypt([BII[BI)I Go's AES uses the processor's instructions
func encryptECB(t *rt.Thread, mode, in *rt.Object, inOffset, length int32, out *rt.Object, outOffset int32) int32 {
	eachBlock(t, mode, inPlace(t, in, inOffset, length, out, outOffset), cipher.Block.Encrypt)
	return length
}

//j2go:replace com/sun/crypto/provider/ElectronicCodeBook.implECBDecrypt([BII[BI)I Go's AES uses the processor's instructions
func decryptECB(t *rt.Thread, mode, in *rt.Object, inOffset, length int32, out *rt.Object, outOffset int32) int32 {
	eachBlock(t, mode, inPlace(t, in, inOffset, length, out, outOffset), cipher.Block.Decrypt)
	return length
}

func eachBlock(t *rt.Thread, mode *rt.Object, data []byte, apply func(block cipher.Block, dst, src []byte)) {
	block := blockOf(t, mode, len(data))
	for size := block.BlockSize(); len(data) >= size; data = data[size:] {
		apply(block, data, data)
	}
}
