package loader

// This file is the table of interned strings (JLS 3.10.5).

import (
	"sync"
	"weak"

	"j2go/jvm/classfile"
	"j2go/rt"
)

// An internEntry holds its String strongly or weakly, never both.
type internEntry struct {
	strong *rt.Object
	weak   weak.Pointer[rt.Object]
}

func (e internEntry) get() *rt.Object {
	if e.strong != nil {
		return e.strong
	}
	return e.weak.Value()
}

const (
	// internCapacity is room for the literals that starting the JDK uses.
	internCapacity = 1024
	// leastSweep is the fewest weak entries whose addition starts a sweep.
	leastSweep = 4096
)

// interned has a table for each coder. A key shares the bytes of its String's array,
// and so does not keep the String itself alive.
var interned struct {
	sync.Mutex
	byCoder    [2]map[string]internEntry
	sinceSweep int // weak entries added
	lastSweep  int // entries that survived
}

// Intern returns the canonical String with the text of s. The table does not keep it alive.
func Intern(s *rt.Object) *rt.Object { return intern(s, false) }

// Literal returns the canonical String for modified UTF-8, and keeps it for good.
func Literal(t *rt.Thread, text string) *rt.Object { return literal(t, text, true) }

// Literal returns the canonical String for a name or constant of c.
// The table keeps it alive only if c is never unloaded.
func (c *Class) Literal(t *rt.Thread, text string) *rt.Object {
	return literal(t, text, !c.unloadable)
}

func literal(t *rt.Thread, text string, keep bool) *rt.Object {
	if classfile.IsASCII(text) { // and so is its own key
		interned.Lock()
		known := interned.byCoder[coderLatin1][text].strong
		interned.Unlock()
		if known != nil {
			return known
		}
	}
	return intern(NewStringMUTF8(t, text), keep)
}

func intern(s *rt.Object, keep bool) *rt.Object {
	key, coder := stringBytes(s)
	interned.Lock()
	defer interned.Unlock()
	if interned.byCoder[coderLatin1] == nil {
		interned.byCoder = [2]map[string]internEntry{make(map[string]internEntry, internCapacity), {}}
	}
	table := interned.byCoder[coder]
	entry := table[key]
	if known := entry.get(); known != nil {
		if !keep || entry.strong != nil {
			return known
		}
		s = known
		key, _ = stringBytes(s)
	}
	if keep {
		table[key] = internEntry{strong: s}
		return s
	}
	table[key] = internEntry{weak: weak.Make(s)}
	if interned.sinceSweep++; interned.sinceSweep > max(interned.lastSweep, leastSweep) {
		sweepInterned()
	}
	return s
}

// sweepInterned drops the entries of collected strings. It runs when the
// table has doubled, so its cost for each entry is constant.
func sweepInterned() {
	interned.sinceSweep, interned.lastSweep = 0, 0
	for _, table := range interned.byCoder {
		for key, entry := range table {
			if entry.get() == nil {
				delete(table, key)
			}
		}
		interned.lastSweep += len(table)
	}
}
