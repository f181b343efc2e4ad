// java.util.zip.Inflater.

package zip

import (
	"j2go/rt"
	"j2go/rt/loader"
	"j2go/rt/natives/posix"
	"j2go/rt/zlib"
)

//j2go:empty java/util/zip/Inflater.initIDs()V

var (
	inflaters streams[zlib.Inflater]

	inputConsumed  = loader.FieldRef{Class: "java/util/zip/Inflater", Name: "inputConsumed"}
	outputConsumed = loader.FieldRef{Class: "java/util/zip/Inflater", Name: "outputConsumed"}
)

//j2go:native java/util/zip/Inflater.init(Z)J
func openInflater(_ *rt.Thread, bare bool) int64 {
	handle, z := inflaters.open()
	z.Reset(!bare)
	return handle
}

//j2go:native java/util/zip/Inflater.reset(J)V
func resetInflater(_ *rt.Thread, handle int64) {
	z := inflaters.Get(handle)
	z.Reset(z.Wrapped())
}

//j2go:native java/util/zip/Inflater.end(J)V
func closeInflater(_ *rt.Thread, handle int64) { inflaters.close(handle) }

//j2go:native java/util/zip/Inflater.getAdler(J)I
func inflaterAdler(_ *rt.Thread, handle int64) int32 { return int32(inflaters.Get(handle).Adler()) }

//j2go:native java/util/zip/Inflater.setDictionary(J[BII)V
func inflaterDictionaryArray(t *rt.Thread, handle int64, array *rt.Object, offset, length int32) {
	checkDictionary(t, inflaters.Get(handle).SetDictionary(posix.Range(t, array, offset, length)))
}

//j2go:native java/util/zip/Inflater.setDictionaryBuffer(JJI)V
func inflaterDictionaryMemory(t *rt.Thread, handle, address int64, length int32) {
	checkDictionary(t, inflaters.Get(handle).SetDictionary(posix.Memory(address, length)))
}

func inflate(t *rt.Thread, inflater *rt.Object, handle int64, in, out []byte) int64 {
	z := inflaters.Get(handle)
	read, written, err := z.Inflate(in, out)
	if err != nil {
		inputConsumed.SetInt(t, inflater, int32(read))
		outputConsumed.SetInt(t, inflater, int32(written))
		panic(t.Error("java/util/zip/DataFormatException", err.Error()))
	}
	return packResult(read, written, z.Finished(), z.NeedsDictionary())
}

//j2go:native java/util/zip/Inflater.inflateBytesBytes(J[BII[BII)J
func inflateArrayToArray(t *rt.Thread, inflater *rt.Object, handle int64, in *rt.Object, inOffset, inLength int32, out *rt.Object, outOffset, outLength int32) int64 {
	return inflate(t, inflater, handle, posix.Range(t, in, inOffset, inLength), posix.Range(t, out, outOffset, outLength))
}

//j2go:native java/util/zip/Inflater.inflateBytesBuffer(J[BIIJI)J
func inflateArrayToMemory(t *rt.Thread, inflater *rt.Object, handle int64, in *rt.Object, inOffset, inLength int32, out int64, outLength int32) int64 {
	return inflate(t, inflater, handle, posix.Range(t, in, inOffset, inLength), posix.Memory(out, outLength))
}

//j2go:native java/util/zip/Inflater.inflateBufferBytes(JJI[BII)J
func inflateMemoryToArray(t *rt.Thread, inflater *rt.Object, handle int64, in int64, inLength int32, out *rt.Object, outOffset, outLength int32) int64 {
	return inflate(t, inflater, handle, posix.Memory(in, inLength), posix.Range(t, out, outOffset, outLength))
}

//j2go:native java/util/zip/Inflater.inflateBufferBuffer(JJIJI)J
func inflateMemoryToMemory(t *rt.Thread, inflater *rt.Object, handle int64, in int64, inLength int32, out int64, outLength int32) int64 {
	return inflate(t, inflater, handle, posix.Memory(in, inLength), posix.Memory(out, outLength))
}
