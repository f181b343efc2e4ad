// Package zip implements the natives of java.util.zip.
package zip

import (
	"hash/crc32"

	"j2go/rt"
	"j2go/rt/natives/posix"
	"j2go/rt/zlib"
)

func crc(sum int32, data []byte) int32 {
	return int32(crc32.Update(uint32(sum), crc32.IEEETable, data))
}

//j2go:native java/util/zip/CRC32.update(II)I
func crcByte(_ *rt.Thread, sum, value int32) int32 {
	// One step of the table method; a slice would escape to the heap.
	state := ^uint32(sum)
	return int32(^(crc32.IEEETable[byte(state)^byte(value)] ^ state>>8))
}

//j2go:native java/util/zip/CRC32.updateBytes0(I[BII)I
func crcArray(t *rt.Thread, sum int32, array *rt.Object, offset, length int32) int32 {
	return crc(sum, posix.Range(t, array, offset, length))
}

//j2go:native java/util/zip/CRC32.updateByteBuffer0(IJII)I
func crcMemory(_ *rt.Thread, sum int32, address int64, offset, length int32) int32 {
	return crc(sum, posix.Memory(address+int64(offset), length))
}

// castagnoli works on CRC32C's running value, which is the complement of the checksum.
func castagnoli(state int32, data []byte) int32 {
	return int32(^crc32.Update(^uint32(state), crc32.MakeTable(crc32.Castagnoli), data))
}

//j2go:replace java/util/zip/CRC32C.updateBytes(I[BII)I the processor has an instruction for it
func castagnoliArray(t *rt.Thread, state int32, array *rt.Object, start, end int32) int32 {
	return castagnoli(state, posix.Range(t, array, start, end-start))
}

//j2go:replace java/util/zip/CRC32C.updateDirectByteBuffer(IJII)I the processor has an instruction for it
func castagnoliMemory(_ *rt.Thread, state int32, address int64, start, end int32) int32 {
	return castagnoli(state, posix.Memory(address+int64(start), end-start))
}

func adler(sum int32, data []byte) int32 { return int32(zlib.Adler32(uint32(sum), data)) }

//j2go:native java/util/zip/Adler32.update(II)I
func adlerByte(_ *rt.Thread, sum, value int32) int32 { return adler(sum, []byte{byte(value)}) }

//j2go:native java/util/zip/Adler32.updateBytes(I[BII)I
func adlerArray(t *rt.Thread, sum int32, array *rt.Object, offset, length int32) int32 {
	return adler(sum, posix.Range(t, array, offset, length))
}

//j2go:native java/util/zip/Adler32.updateByteBuffer(IJII)I
func adlerMemory(_ *rt.Thread, sum int32, address int64, offset, length int32) int32 {
	return adler(sum, posix.Memory(address+int64(offset), length))
}
