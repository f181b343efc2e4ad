// Package ir is the typed SSA form that lower builds from bytecode, lower/opt improves
// and codegen prints as Go.
//
// Run-time checks are instructions of their own, and loads and stores are unchecked: an
// instruction is safe only where it stands, after the checks that dominate it.
//
// There are no exception edges. Generated code catches by recovering from a panic and
// entering the function's body again, which loses every Go local but the parameters. So a
// landing pad is a successor of the entry block, and the Java locals that a handler reads
// reach it through cells, which live outside the body.
package ir

import "j2go/jvm/link"

// A Func is the body of one Java method.
type Func struct {
	Method *link.Method
	Params []*Value // the receiver first
	Result Type
	// Blocks holds the entry block first. After Order it is in reverse postorder.
	Blocks []*Block
	Cells  []*Cell
	// NeedsStackCheck is set if a cycle of calls can pass through the function
	// without meeting another check.
	NeedsStackCheck bool

	consts    map[constKey]*Value
	numValues int32
	numBlocks int32
	slab      []Value
}

// A Cell is a variable that survives the recovery from a panic.
type Cell struct {
	ID   int
	Type Type
	Name string // the Java local's name, if known
}

// A Site is a place in bytecode, with the chain of calls that were inlined to reach it.
type Site struct {
	Method *link.Method
	BCI    int   // NativeBCI in a method that Go code implements
	Caller *Site // nil in the function's own method
}

// NativeBCI is the bytecode index of a frame that has no bytecode.
const NativeBCI = -1

// NewFunc returns a function that has only its entry block.
func NewFunc(method *link.Method, params []Type, result Type) *Func {
	f := &Func{Method: method, Result: result, consts: map[constKey]*Value{}}
	f.NewBlock(nil).Kind = Entry
	for i, typ := range params {
		param := f.NewValue(f.Entry(), Param, typ)
		param.Int = int64(i)
		f.Params = append(f.Params, param)
	}
	return f
}

// Entry returns the entry block.
func (f *Func) Entry() *Block { return f.Blocks[0] }

// Pads returns the landing pads.
func (f *Func) Pads() []*Block { return f.Entry().Succs[1:] }

// NumValues returns a bound on the IDs of the function's values.
func (f *Func) NumValues() int { return int(f.numValues) }

// NumBlocks returns a bound on the IDs of the function's blocks.
func (f *Func) NumBlocks() int { return int(f.numBlocks) }

// NewBlock adds an empty block whose exceptions land on pad, which may be nil.
func (f *Func) NewBlock(pad *Block) *Block {
	b := &Block{ID: f.numBlocks, Func: f, Pad: pad}
	f.numBlocks++
	f.Blocks = append(f.Blocks, b)
	return b
}

// NewCell adds a cell.
func (f *Func) NewCell(typ Type, name string) *Cell {
	cell := &Cell{ID: len(f.Cells), Type: typ, Name: name}
	f.Cells = append(f.Cells, cell)
	return cell
}

// NewValue returns a value of block b, which the caller places in b.Values.
func (f *Func) NewValue(b *Block, op Op, typ Type, args ...*Value) *Value {
	if len(f.slab) == 0 {
		f.slab = make([]Value, min(8+f.numValues/2, 128))
	}
	v := &f.slab[0]
	f.slab = f.slab[1:]
	v.ID, v.Op, v.Type, v.Block = f.numValues, op, typ, b
	v.Args = append(v.fewArgs[:0], args...)
	f.numValues++
	return v
}
