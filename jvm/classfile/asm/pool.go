// This file builds the constant pool, sharing equal entries.

package asm

import (
	"encoding/binary"
	"math"

	"j2go/jvm/classfile"
)

type pool struct {
	entries    buffer
	count      int            // the next free index
	indexes    map[string]int // by encoded entry
	overflowed bool
}

func newPool() pool { return pool{count: 1, indexes: make(map[string]int)} }

// add returns the index of an encoded entry.
func (p *pool) add(entry buffer) int {
	if index, ok := p.indexes[string(entry)]; ok {
		return index
	}
	index := p.count
	p.indexes[string(entry)] = index
	p.entries = append(p.entries, entry...)
	p.count++
	if tag := classfile.Tag(entry[0]); tag == classfile.TagLong || tag == classfile.TagDouble {
		p.count++
	}
	p.overflowed = p.overflowed || p.count > math.MaxUint16
	return index
}

func (p *pool) utf8(text string) int {
	p.overflowed = p.overflowed || len(text) > math.MaxUint16
	entry := buffer{byte(classfile.TagUtf8)}
	entry.u2(len(text))
	return p.add(append(entry, text...))
}

// composite returns an entry that consists of the indexes of others.
func (p *pool) composite(tag classfile.Tag, indexes ...int) int {
	entry := buffer{byte(tag)}
	entry.u2(indexes...)
	return p.add(entry)
}

func (p *pool) class(name string) int { return p.composite(classfile.TagClass, p.utf8(name)) }

func (p *pool) member(ref classfile.MemberRef) int {
	return p.composite(ref.Tag, p.class(ref.Class), p.composite(classfile.TagNameAndType, p.utf8(ref.Name), p.utf8(ref.Desc)))
}

func (p *pool) word(tag classfile.Tag, bits uint32) int {
	return p.add(binary.BigEndian.AppendUint32(buffer{byte(tag)}, bits))
}

func (p *pool) doubleWord(tag classfile.Tag, bits uint64) int {
	return p.add(binary.BigEndian.AppendUint64(buffer{byte(tag)}, bits))
}
