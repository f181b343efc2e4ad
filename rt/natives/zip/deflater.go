// java.util.zip.Deflater.

package zip

import (
	"j2go/rt"
	"j2go/rt/natives/posix"
	"j2go/rt/zlib"
)

var deflaters streams[zlib.Deflater]

// flushes is indexed by Deflater's constants, which skip 1.
var flushes = [...]zlib.Flush{0: zlib.NoFlush, 2: zlib.SyncFlush, 3: zlib.FullFlush, 4: zlib.Finish}

//j2go:native java/util/zip/Deflater.init(IIZ)J
func openDeflater(t *rt.Thread, level, strategy int32, bare bool) int64 {
	if level < zlib.DefaultLevel || level > 9 {
		panic(t.Error("java/lang/IllegalArgumentException", ""))
	}
	handle, z := deflaters.open()
	z.Start(int(level), zlib.Strategy(strategy), !bare)
	return handle
}

//j2go:native java/util/zip/Deflater.reset(J)V
func resetDeflater(_ *rt.Thread, handle int64) { deflaters.Get(handle).Reset() }

//j2go:native java/util/zip/Deflater.end(J)V
func closeDeflater(_ *rt.Thread, handle int64) { deflaters.close(handle) }

//j2go:native java/util/zip/Deflater.getAdler(J)I
func deflaterAdler(_ *rt.Thread, handle int64) int32 { return int32(deflaters.Get(handle).Adler()) }

//j2go:native java/util/zip/Deflater.setDictionary(J[BII)V
func deflaterDictionaryArray(t *rt.Thread, handle int64, array *rt.Object, offset, length int32) {
	checkDictionary(t, deflaters.Get(handle).SetDictionary(posix.Range(t, array, offset, length)))
}

//j2go:native java/util/zip/Deflater.setDictionaryBuffer(JJI)V
func deflaterDictionaryMemory(t *rt.Thread, handle, address int64, length int32) {
	checkDictionary(t, deflaters.Get(handle).SetDictionary(posix.Memory(address, length)))
}

// deflate only changes the parameters if bit 0 of params is set; the strategy is
// then in the next two bits, and the level above them.
func deflate(handle int64, in, out []byte, flush, params int32) int64 {
	z := deflaters.Get(handle)
	if params&1 != 0 {
		read, written, changed := z.SetParameters(int(params>>3), zlib.Strategy(params>>1&3), in, out)
		return packResult(read, written, false, !changed)
	}
	read, written := z.Deflate(in, out, flushes[flush])
	return packResult(read, written, z.Finished(), false)
}

//j2go:native java/util/zip/Deflater.deflateBytesBytes(J[BII[BIIII)J
func deflateArrayToArray(t *rt.Thread, _ *rt.Object, handle int64, in *rt.Object, inOffset, inLength int32, out *rt.Object, outOffset, outLength int32, flush, params int32) int64 {
	return deflate(handle, posix.Range(t, in, inOffset, inLength), posix.Range(t, out, outOffset, outLength), flush, params)
}

//j2go:native java/util/zip/Deflater.deflateBytesBuffer(J[BIIJIII)J
func deflateArrayToMemory(t *rt.Thread, _ *rt.Object, handle int64, in *rt.Object, inOffset, inLength int32, out int64, outLength int32, flush, params int32) int64 {
	return deflate(handle, posix.Range(t, in, inOffset, inLength), posix.Memory(out, outLength), flush, params)
}

//j2go:native java/util/zip/Deflater.deflateBufferBytes(JJI[BIIII)J
func deflateMemoryToArray(t *rt.Thread, _ *rt.Object, handle int64, in int64, inLength int32, out *rt.Object, outOffset, outLength int32, flush, params int32) int64 {
	return deflate(handle, posix.Memory(in, inLength), posix.Range(t, out, outOffset, outLength), flush, params)
}

//j2go:native java/util/zip/Deflater.deflateBufferBuffer(JJIJIII)J
func deflateMemoryToMemory(_ *rt.Thread, _ *rt.Object, handle int64, in int64, inLength int32, out int64, outLength int32, flush, params int32) int64 {
	return deflate(handle, posix.Memory(in, inLength), posix.Memory(out, outLength), flush, params)
}
