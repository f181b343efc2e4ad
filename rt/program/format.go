package program

// The tables are little-endian 32-bit words. A text is a length and its bytes, a list a
// count and its items, and either is referred to by its offset. They start with the
// offsets of these sections.
const (
	classIndex     = iota // hash of a name -> ClassID
	memberIndex           // hash of a member that natives use -> offset of its record
	functionIndex         // hash of a Go function's name -> offset of its site table
	signatureIndex        // hash of a signature -> SignatureID
	classRecords          // for each part, a list of the offsets of its class records
	selectorList          // for each SelectorID: interface, method index
	sectionCount
)

// An index is an open-addressed hash table: a size, which is a power of two, then entries of
// a 64-bit hash and a value. A zero hash marks a free entry.
const indexEntrySize = 12

// The words of a class record.
const (
	className = iota
	classFlags
	classTraits
	classModule
	classEntry
	classSuper
	classHost
	classElement
	classShape
	classVTableSize
	classInitializer
	classInterfaces
	classSlots
	classSelections
	classMethods
	classRecordWords
)

// hashOf is 64-bit FNV-1a over the parts, each followed by a separator. It is never zero.
func hashOf(parts ...string) uint64 {
	const prime = 1099511628211
	h := uint64(14695981039346656037)
	for _, part := range parts {
		for i := range len(part) {
			h = (h ^ uint64(part[i])) * prime
		}
		h = (h ^ 0xff) * prime
	}
	return h | 1
}

func home(hash uint64, size uint32) uint32 { return uint32(hash>>32^hash>>1) & (size - 1) }

func (p *Program) word(at uint32) uint32 {
	s := p.Tables[at : at+4]
	return uint32(s[0]) | uint32(s[1])<<8 | uint32(s[2])<<16 | uint32(s[3])<<24
}

func (p *Program) text(at uint32) string { return p.Tables[at+4:][:p.word(at)] }

func (p *Program) section(n uint32) uint32 { return p.word(4 * n) }

func (p *Program) find(index uint32, hash uint64) (value uint32, ok bool) {
	table := p.section(index)
	size := p.word(table)
	for i := home(hash, size); ; i = (i + 1) & (size - 1) {
		entry := table + 4 + i*indexEntrySize
		switch uint64(p.word(entry)) | uint64(p.word(entry+4))<<32 {
		case hash:
			return p.word(entry + 8), true
		case 0:
			return 0, false
		}
	}
}

// search returns the offset of the item that starts with key, in a list sorted by first word.
func (p *Program) search(list, itemWords, key uint32) (item uint32, ok bool) {
	low, high := uint32(0), p.word(list)
	for low < high {
		middle := (low + high) / 2
		item = list + 4 + middle*itemWords*4
		switch found := p.word(item); {
		case found == key:
			return item, true
		case found < key:
			low = middle + 1
		default:
			high = middle
		}
	}
	return 0, false
}
