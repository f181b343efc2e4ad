// The table of names that starts every blob. It is read in place, so opening a blob parses nothing.
//
// A blob is little-endian words and then bytes:
//
//	count, slotCount, namesSize
//	slotCount slots: an open-addressed hash table of 1 + a record's index, or 0
//	count records: where the name ends, Offset, Stored, Size, kind
//	the names, one after another
//	the payload

package bundle

import (
	"encoding/binary"
	"math/bits"

	"j2go/jvm/abi"
)

const (
	headerWords = 3
	recordWords = 5
)

type kind uint32

const (
	plain    kind = iota // bytes of the payload
	deflated             // bytes of the payload that need inflating
	folder               // its children are the Size records from Offset on
)

type record struct {
	name string
	span Span
	kind kind
}

type table struct {
	slots, records, names, payload string
}

func openTable(blob string) table {
	records := 4 * (headerWords + word(blob, 1))
	names := records + 4*recordWords*word(blob, 0)
	payload := names + word(blob, 2)
	return table{blob[4*headerWords : records], blob[records:names], blob[names:payload], blob[payload:]}
}

func (t *table) len() uint32 { return uint32(len(t.records) / (4 * recordWords)) }

func (t *table) at(i uint32) record {
	var start uint32
	if i > 0 {
		start = word(t.records, (i-1)*recordWords)
	}
	r := t.records[4*recordWords*i:]
	k := kind(word(r, 4))
	return record{t.names[start:word(r, 0)], Span{word(r, 1), word(r, 2), word(r, 3), k == deflated}, k}
}

func (t *table) find(name string) (record, bool) {
	mask := uint32(len(t.slots)/4) - 1
	for slot := abi.Hash(name); ; slot++ {
		i := word(t.slots, slot&mask)
		if i == 0 {
			return record{}, false
		}
		if r := t.at(i - 1); r.name == name {
			return r, true
		}
	}
}

// read returns the bytes of the payload that a name refers to.
func (t *table) read(name string) (string, bool) {
	r, ok := t.find(name)
	if !ok {
		return "", false
	}
	data, err := r.span.Read(t.payload)
	return data, err == nil
}

// appendTable encodes records with distinct names. The payload is to follow.
func appendTable(blob []byte, records []record) []byte {
	slots := make([]uint32, 1<<bits.Len(uint(len(records)+len(records)/2)))
	mask := uint32(len(slots) - 1)
	var words []uint32
	var names []byte
	for i, r := range records {
		slot := abi.Hash(r.name)
		for slots[slot&mask] != 0 {
			slot++
		}
		slots[slot&mask] = uint32(i + 1)
		names = append(names, r.name...)
		words = append(words, uint32(len(names)), r.span.Offset, r.span.Stored, r.span.Size, uint32(r.kind))
	}
	blob = appendWords(blob, uint32(len(records)), uint32(len(slots)), uint32(len(names)))
	return append(appendWords(appendWords(blob, slots...), words...), names...)
}

func word(s string, i uint32) uint32 { return binary.LittleEndian.Uint32([]byte(s[4*i:][:4])) }

func appendWords(blob []byte, words ...uint32) []byte {
	for _, w := range words {
		blob = binary.LittleEndian.AppendUint32(blob, w)
	}
	return blob
}
