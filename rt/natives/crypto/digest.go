// Package crypto replaces the inner loops of the JDK's digests, ciphers and big
// numbers, for which HotSpot has intrinsics, by code that uses the processor's
// instructions. All state stays in the Java objects.
package crypto

import (
	"crypto/md5"
	"crypto/sha1"
	"crypto/sha256"
	"crypto/sha512"
	"encoding"
	"encoding/binary"
	"hash"
	"sync"

	"j2go/rt"
	"j2go/rt/loader"
	"j2go/rt/natives/posix"
)

var (
	md5State  = loader.FieldRef{Class: "sun/security/provider/MD5", Name: "state"}
	sha1State = loader.FieldRef{Class: "sun/security/provider/SHA", Name: "state"}
	sha2State = loader.FieldRef{Class: "sun/security/provider/SHA2", Name: "state"}
	sha5State = loader.FieldRef{Class: "sun/security/provider/SHA5", Name: "state"}

	digestBlockSize = loader.FieldRef{Class: "sun/security/provider/DigestBase", Name: "blockSize"}
	compressBlock   = loader.MethodRef{Class: "sun/security/provider/DigestBase", Name: "implCompress", Desc: "([BI)V"}
)

type resumableHash interface {
	hash.Hash
	encoding.BinaryAppender
	encoding.BinaryUnmarshaler
}

// A compressor gives access to a Go hash's compression function, which is not
// exported, by loading and saving the hash's state around a write of whole blocks.
type compressor struct {
	hash          resumableHash
	before, after []byte
}

// wordsOffset is where the big-endian words of the state start in a marshalled hash, after its magic number.
const wordsOffset = 4

var md5Pool, sha1Pool, sha2Pool, sha5Pool sync.Pool

func must(err error) {
	if err != nil {
		panic(err) // Go's hashes accept the states that they wrote
	}
}

func compress[Word uint32 | uint64](pool *sync.Pool, create func() hash.Hash, state []Word, blocks []byte) {
	c, ok := pool.Get().(*compressor)
	var err error
	if !ok {
		c = new(compressor)
		c.hash = create().(resumableHash)
		c.before, err = c.hash.AppendBinary(nil)
		must(err)
	}
	putWords(c.before[wordsOffset:], state)
	must(c.hash.UnmarshalBinary(c.before))
	c.hash.Write(blocks)
	c.after, err = c.hash.AppendBinary(c.after[:0])
	must(err)
	getWords(state, c.after[wordsOffset:])
	pool.Put(c)
}

func isWide[Word uint32 | uint64]() bool { return uint64(^Word(0))>>32 != 0 }

func putWords[Word uint32 | uint64](bytes []byte, words []Word) {
	for i, word := range words {
		if isWide[Word]() {
			binary.BigEndian.PutUint64(bytes[8*i:], uint64(word))
		} else {
			binary.BigEndian.PutUint32(bytes[4*i:], uint32(word))
		}
	}
}

func getWords[Word uint32 | uint64](words []Word, bytes []byte) {
	for i := range words {
		if isWide[Word]() {
			words[i] = Word(binary.BigEndian.Uint64(bytes[8*i:]))
		} else {
			words[i] = Word(binary.BigEndian.Uint32(bytes[4*i:]))
		}
	}
}

// compressKnown feeds whole blocks to a digest, unless Go lacks its algorithm.
func compressKnown(t *rt.Thread, digest *rt.Object, blocks []byte) bool {
	class := loader.ClassOf(digest)
	for class.Super.Name != digestBlockSize.Class {
		class = class.Super
	}
	switch class.Name {
	case sha2State.Class:
		compress(&sha2Pool, sha256.New, rt.Elements[uint32](sha2State.Ref(t, digest)), blocks)
	case sha1State.Class:
		compress(&sha1Pool, sha1.New, rt.Elements[uint32](sha1State.Ref(t, digest)), blocks)
	case md5State.Class:
		compress(&md5Pool, md5.New, rt.Elements[uint32](md5State.Ref(t, digest)), blocks)
	case sha5State.Class:
		compress(&sha5Pool, sha512.New, rt.Elements[uint64](sha5State.Ref(t, digest)), blocks)
	default:
		return false
	}
	return true
}

//j2go:replace sun/security/provider/MD5.implCompress0([BI)V Go has it in assembly
//j2go:replace sun/security/provider/SHA.implCompress0([BI)V Go has it in assembly
//j2go:replace sun/security/provider/SHA2.implCompress0([BI)V Go has it in assembly
//j2go:replace sun/security/provider/SHA5.implCompress0([BI)V Go has it in assembly
func compressOne(t *rt.Thread, digest, array *rt.Object, offset int32) {
	compressKnown(t, digest, posix.Range(t, array, offset, digestBlockSize.Int(t, digest)))
}

// compressMany takes every block that starts at or before last, and returns the offset after them.
//
//j2go:replace sun/security/provider/DigestBase.implCompressMultiBlock0([BII)I Go's assembly takes many blocks at once
func compressMany(t *rt.Thread, digest, array *rt.Object, offset, last int32) int32 {
	if last < offset {
		return offset
	}
	size := digestBlockSize.Int(t, digest)
	end := offset + ((last-offset)/size+1)*size
	if !compressKnown(t, digest, posix.Range(t, array, offset, end-offset)) {
		for ; offset < end; offset += size {
			compressBlock.CallVirtual(t, rt.Ref(digest), rt.Ref(array), rt.Int(offset))
		}
	}
	return end
}
