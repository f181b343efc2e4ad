package loader

// This file is the table of interned strings (JLS 3.10.5). Start-up interns thousands of literals,
// so it is an open-addressed table that hashes each text once, and not a Go map.

import (
	"hash/maphash"
	"math/bits"
	"slices"
	"sync"
	"weak"

	"j2go/jvm/classfile"
	"j2go/rt"
	"j2go/rt/heap"
)

// leastInternTable has room for the literals that starting the JDK uses.
const leastInternTable = 1024

// An internEntry holds its String strongly or weakly, never both.
type internEntry struct {
	hash   uint32 // zero if the entry is free
	strong *rt.Object
	weak   weak.Pointer[rt.Object]
}

func (e *internEntry) get() *rt.Object {
	if e.strong != nil {
		return e.strong
	}
	return e.weak.Value()
}

var interned struct {
	sync.Mutex
	seed    maphash.Seed
	entries []internEntry // a power of two of them, at most three quarters in use
	used    int           // those of collected strings included
}

// Intern returns the canonical String with the text of s. The table does not keep it alive.
func Intern(s *rt.Object) *rt.Object { return intern(s, false) }

// Literal returns the canonical String for modified UTF-8, and keeps it for good.
func Literal(t *rt.Thread, text string) *rt.Object { return literal(t, text, true) }

// Literal returns the canonical String for a name or constant of c.
// The table keeps it alive only if c is never unloaded.
func (c *Class) Literal(t *rt.Thread, text string) *rt.Object { return literal(t, text, !c.unloadable) }

func literal(t *rt.Thread, text string, keep bool) *rt.Object {
	if len(text) >= heap.LargeSize/2 || !classfile.IsASCII(text) {
		return intern(NewStringMUTF8(t, text), keep)
	}
	// The text is its own Latin-1, and allocating so little runs no Java code.
	return canonical(text, coderLatin1, keep, func() *rt.Object { return NewLatin1(t, text) })
}

func intern(s *rt.Object, keep bool) *rt.Object {
	contents, coder := stringBytes(s)
	return canonical(contents, coder, keep, func() *rt.Object { return s })
}

// canonical returns the interned String with these contents, entering the result of create if there is none.
func canonical(contents string, coder int8, keep bool, create func() *rt.Object) *rt.Object {
	interned.Lock()
	defer interned.Unlock()
	if 4*interned.used >= 3*len(interned.entries) {
		rebuildInterned()
	}
	hash := uint32(maphash.String(interned.seed, contents)) | 1<<31
	entry, s := findInterned(hash, contents, coder)
	if s == nil {
		s = create()
		entry.hash = hash
		interned.used++
		if !keep {
			entry.weak = weak.Make(s)
		}
	}
	if keep {
		*entry = internEntry{hash: hash, strong: s}
	}
	return s
}

// findInterned returns the entry and the String with these contents, or a free entry and nil.
func findInterned(hash uint32, contents string, coder int8) (*internEntry, *rt.Object) {
	for i, mask := hash, uint32(len(interned.entries)-1); ; i++ {
		switch entry := &interned.entries[i&mask]; entry.hash {
		case 0:
			return entry, nil
		case hash:
			if s := entry.get(); s != nil {
				if known, knownCoder := stringBytes(s); known == contents && knownCoder == coder {
					return entry, s
				}
			}
		}
	}
}

// rebuildInterned drops the entries of collected strings, and moves the rest
// to a table that they fill less than half of.
func rebuildInterned() {
	if interned.entries == nil {
		interned.seed = maphash.MakeSeed()
	}
	live := slices.DeleteFunc(interned.entries, func(e internEntry) bool { return e.get() == nil })
	interned.entries = make([]internEntry, max(1<<bits.Len(uint(2*len(live))), leastInternTable))
	interned.used = len(live)
	mask := uint32(len(interned.entries) - 1)
	for _, entry := range live {
		i := entry.hash
		for interned.entries[i&mask].hash != 0 {
			i++
		}
		interned.entries[i&mask] = entry
	}
}
