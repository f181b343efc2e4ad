// This file stores what is known about each value at the current point of a dominator walk.

package opt

import (
	"math"
	"sync"

	"j2go/jvm/link"
	"j2go/lower/ir"
)

// An interval is a closed range of integers. It also describes a condition, within 0 to 1,
// and a reference, for which 0 is null and 1 is any object.
type interval struct{ lo, hi int64 }

var nonNull = interval{1, 1}

func fullRange(t ir.Type) interval {
	switch t {
	case ir.Bool, ir.Ref:
		return interval{0, 1}
	case ir.Int32:
		return interval{math.MinInt32, math.MaxInt32}
	}
	return interval{math.MinInt64, math.MaxInt64}
}

func (r interval) within(outer interval) bool { return outer.lo <= r.lo && r.hi <= outer.hi }
func (r interval) union(other interval) interval {
	return interval{min(r.lo, other.lo), max(r.hi, other.hi)}
}

// A typeBound says that a reference is null or an instance of a class.
type typeBound struct {
	class *link.Class // nil if unknown
	exact bool        // not of a subclass
}

// facts describe one value.
type facts struct {
	described bool // whether interval is set
	interval
	typeBound
	notes int32 // the newest, as an index into knowledge.noted; 0 if none
}

// An ordering is the set of ways in which one value may compare with another.
type ordering uint8

const (
	less ordering = 1 << iota
	equal
	greater
	unordered = less | equal | greater
)

func (o ordering) reversed() ordering { return o&equal | o&less<<2 | o&greater>>2 }

type noteKind uint8

const (
	computed    noteKind = iota // value is an instruction that has run
	compared                    // the subject stands to value as ordering says
	implements                  // the subject is null or implements class
	initialized                 // class is initialised; the subject is the constant true
)

// A note is a fact that involves more than its subject.
type note struct {
	kind     noteKind
	ordering ordering
	next     int32
	value    *ir.Value
	class    *link.Class
}

// maxNotes bounds each search among a value's notes, which keeps a walk linear.
const maxNotes = 48

// knowledge holds facts by value, and can forget all that it learnt since a mark.
type knowledge struct {
	facts []facts
	noted []note
	log   []change
}

type change struct {
	id  int32
	old facts
}

// knowledgePool keeps the tables between walks, of which there are several for each method.
var knowledgePool = sync.Pool{New: func() any { return new(knowledge) }}

// reset forgets everything.
func (k *knowledge) reset(f *ir.Func) {
	k.facts = append(k.facts[:0], make([]facts, f.NumValues())...)
	k.noted, k.log = append(k.noted[:0], note{}), k.log[:0]
}

// at returns the facts of v. Changes made through it are never undone.
func (k *knowledge) at(v *ir.Value) *facts {
	for int(v.ID) >= len(k.facts) {
		k.facts = append(k.facts, facts{})
	}
	return &k.facts[v.ID]
}

// edit returns the facts of v, for a change that holds until the next undo.
func (k *knowledge) edit(v *ir.Value) *facts {
	known := k.at(v)
	k.log = append(k.log, change{v.ID, *known})
	return known
}

func (k *knowledge) mark() int { return len(k.log) }

func (k *knowledge) undo(mark int) {
	for i := len(k.log) - 1; i >= mark; i-- {
		k.facts[k.log[i].id] = k.log[i].old
	}
	k.log = k.log[:mark]
}

func (k *knowledge) addNote(subject *ir.Value, n note) {
	known := k.edit(subject)
	n.next, known.notes = known.notes, int32(len(k.noted))
	k.noted = append(k.noted, n)
}

// notes iterates over the newest notes about a value.
func (k *knowledge) notes(subject *ir.Value) func(func(*note) bool) {
	return func(yield func(*note) bool) {
		for i, seen := k.at(subject).notes, 0; i != 0 && seen < maxNotes && yield(&k.noted[i]); seen++ {
			i = k.noted[i].next
		}
	}
}

func (k *knowledge) rangeOf(v *ir.Value) interval {
	if v.Op == ir.Const {
		return interval{v.Int, v.Int}
	}
	if known := k.at(v); known.described {
		return known.interval
	}
	return fullRange(v.Type)
}

// restrict learns that v lies in r. A contradiction, which only dead code can bring, is ignored.
func (k *knowledge) restrict(v *ir.Value, r interval) {
	old := k.rangeOf(v)
	if r = (interval{max(old.lo, r.lo), min(old.hi, r.hi)}); r != old && r.lo <= r.hi {
		known := k.edit(v)
		known.described, known.interval = true, r
	}
}

func (k *knowledge) isNonNull(v *ir.Value) bool { return k.rangeOf(v) == nonNull }

// constant returns the bits of v if it can have only one value.
func (k *knowledge) constant(v *ir.Value) (int64, bool) {
	r := k.rangeOf(v)
	return r.lo, r.lo == r.hi && (v.Type != ir.Ref || r.lo == 0)
}
