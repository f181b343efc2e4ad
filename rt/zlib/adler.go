// The Adler-32 checksum (RFC 1950, 8.2). Go's hash/adler32 cannot resume from a value.

package zlib

import "encoding/binary"

const (
	adlerModulus = 65521
	// adlerRun is the most bytes whose sums cannot overflow 32 bits.
	adlerRun = 5552
)

// Adler32 returns the checksum sum extended by data. That of no data is 1.
func Adler32(sum uint32, data []byte) uint32 {
	low, high := sum&0xffff, sum>>16
	for len(data) > 0 {
		run := data[:min(len(data), adlerRun)]
		data = data[len(run):]
		// Eight bytes at a time: a product sums four 16-bit lanes, with weights, into the top one.
		for ; len(run) >= 8; run = run[8:] {
			const lanes = 0x00ff00ff00ff00ff
			word := binary.LittleEndian.Uint64(run)
			even, odd := word&lanes, word>>8&lanes
			high += 8*low + uint32((even*0x0008000600040002+odd*0x0007000500030001)>>48)
			low += uint32((even + odd) * 0x0001000100010001 >> 48)
		}
		for _, b := range run {
			low += uint32(b)
			high += low
		}
		low, high = low%adlerModulus, high%adlerModulus
	}
	return high<<16 | low
}
