package program

// Writing the tables.

import (
	"cmp"
	"encoding/binary"
	"math/bits"
	"slices"
)

// A ClassRecord is what Builder stores about a class; Class documents the fields.
type ClassRecord struct {
	ID                   ClassID
	Name, Module, Shape  string
	Flags, Modifiers     uint16
	Traits               Traits
	Entry, VTableSize    int
	Super, Host, Element ClassID
	Initializer          FuncID
	Interfaces           []ClassID
	Slots                []Slot
	Selections           []Selection // those that differ from the superclass's
	Methods              []CompiledMethod
}

// A Selection is the function that a class selects for an interface method.
type Selection struct {
	Selector SelectorID
	Func     FuncID
}

// A CompiledMethod is a method that has a function.
type CompiledMethod struct {
	Index     int
	Func      FuncID
	Signature SignatureID
}

type indexEntry struct {
	hash  uint64
	value uint32
}

// A Builder writes the tables. Records lie in the order they are added, so add
// first what start-up reads.
type Builder struct {
	data      []byte
	shared    map[string]uint32
	indexes   [classRecords][]indexEntry
	records   [][]uint32
	selectors []uint32
}

// NewBuilder returns a builder for a program whose parts have these numbers of classes.
func NewBuilder(partSizes []int) *Builder {
	b := &Builder{data: make([]byte, 4*sectionCount), shared: map[string]uint32{}}
	for _, size := range partSizes {
		b.records = append(b.records, make([]uint32, size))
	}
	return b
}

func appendWords(data []byte, words ...uint32) []byte {
	for _, w := range words {
		data = binary.LittleEndian.AppendUint32(data, w)
	}
	return data
}

func (b *Builder) put(words ...uint32) uint32 {
	at := uint32(len(b.data))
	b.data = appendWords(b.data, words...)
	return at
}

// share stores equal texts and lists once.
func (b *Builder) share(content []byte) uint32 {
	at, ok := b.shared[string(content)]
	if !ok {
		at = uint32(len(b.data))
		b.data = append(b.data, content...)
		b.shared[string(content)] = at
	}
	return at
}

func (b *Builder) text(s string) uint32 {
	return b.share(append(appendWords(nil, uint32(len(s))), s...))
}

func list[T any](items []T, words func(T) []uint32) []byte {
	content := appendWords(nil, uint32(len(items)))
	for _, item := range items {
		content = appendWords(content, words(item)...)
	}
	return content
}

func oneWord[T ~uint32](item T) []uint32 { return []uint32{uint32(item)} }

func (b *Builder) index(section int, hash uint64, value uint32) {
	b.indexes[section] = append(b.indexes[section], indexEntry{hash, value})
}

// AddClass adds a class.
func (b *Builder) AddClass(c *ClassRecord) {
	slices.SortFunc(c.Selections, func(x, y Selection) int { return cmp.Compare(x.Selector, y.Selector) })
	slices.SortFunc(c.Methods, func(x, y CompiledMethod) int { return x.Index - y.Index })
	record := [classRecordWords]uint32{
		className:        b.text(c.Name),
		classFlags:       uint32(c.Flags) | uint32(c.Modifiers)<<16,
		classTraits:      uint32(c.Traits),
		classModule:      b.text(c.Module),
		classEntry:       uint32(c.Entry),
		classSuper:       uint32(c.Super),
		classHost:        uint32(c.Host),
		classElement:     uint32(c.Element),
		classShape:       b.text(c.Shape),
		classVTableSize:  uint32(c.VTableSize),
		classInitializer: uint32(c.Initializer),
		classInterfaces:  b.share(list(c.Interfaces, oneWord)),
		classSlots: b.share(list(c.Slots, func(s Slot) []uint32 {
			return []uint32{uint32(s.Slot) | uint32(s.Signature)<<16, uint32(s.Func)}
		})),
		classSelections: b.share(list(c.Selections, func(s Selection) []uint32 {
			return []uint32{uint32(s.Selector), uint32(s.Func)}
		})),
		classMethods: b.share(list(c.Methods, func(m CompiledMethod) []uint32 {
			return []uint32{uint32(m.Index), uint32(m.Func), uint32(m.Signature)}
		})),
	}
	b.records[c.ID>>indexBits][c.ID%MaxPartSize] = b.put(record[:]...)
	b.index(classIndex, hashOf(c.Name), uint32(c.ID))
}

// AddMember records what a name that natives use resolves to.
func (b *Builder) AddMember(class, name, desc string, m Member) {
	b.index(memberIndex, hashOf(class, name, desc),
		b.put(uint32(m.Class), uint32(m.Index)|uint32(m.Flags)<<16, uint32(m.Place), uint32(m.Kind)))
}

// AddSelector adds the next selector.
func (b *Builder) AddSelector(declaring ClassID, method int) {
	b.selectors = append(b.selectors, uint32(declaring), uint32(method))
}

// AddSignature adds the next signature.
func (b *Builder) AddSignature(signature string) {
	b.index(signatureIndex, hashOf(signature), uint32(len(b.indexes[signatureIndex])))
}

// AddSites adds the site table of a Go function, as made by EncodeSites.
func (b *Builder) AddSites(function string, owners []ClassID, encoded []byte) {
	b.index(functionIndex, hashOf(function), uint32(len(b.data)))
	b.data = append(append(b.data, list(owners, oneWord)...), encoded...)
}

// Finish returns the tables.
func (b *Builder) Finish() []byte {
	var sections [sectionCount]uint32
	for section, entries := range b.indexes {
		size := uint32(1) << bits.Len(uint(len(entries)*5/4))
		table := make([]indexEntry, size)
		for _, e := range entries {
			i := home(e.hash, size)
			for table[i].hash != 0 {
				i = (i + 1) & (size - 1)
			}
			table[i] = e
		}
		sections[section] = b.put(size)
		for _, e := range table {
			b.put(uint32(e.hash), uint32(e.hash>>32), e.value)
		}
	}
	parts := make([]uint32, len(b.records))
	for i, records := range b.records {
		parts[i] = b.share(list(records, oneWord))
	}
	sections[classRecords] = b.share(list(parts, oneWord))
	sections[selectorList] = b.put(uint32(len(b.selectors) / 2))
	b.put(b.selectors...)
	copy(b.data, appendWords(nil, sections[:]...))
	return b.data
}
