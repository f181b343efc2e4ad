// Package program holds the tables that describe one compiled program, and both ends of their
// format: the compiler writes them with a Builder, and the runtime reads them in place.
// They let a precompiled class load, dispatch and show in stack traces with no class file.
package program

import "j2go/rt"

// A Program is the static data of a program's link package.
type Program struct {
	Tables   string // written by Builder
	Parts    []*Part
	Adapters []*rt.Adapter // by SignatureID
}

// A Part holds the variables and functions of the classes of one jar or JDK module. Parts
// are Go packages of their own, so that a rebuild compiles only the ones that changed.
type Part struct {
	Statics []*rt.Statics
	Funcs   []rt.Func
}

// A ClassID identifies a class of the program. It is the Index in the class's rt.Statics.
type ClassID uint32

// A FuncID identifies a compiled function.
type FuncID uint32

// A SelectorID is the Index in an rt.Selector.
type SelectorID uint32

// A SignatureID identifies an erased signature.
type SignatureID uint32

// The identifiers that stand for nothing.
const (
	NoClass = ^ClassID(0)
	NoFunc  = ^FuncID(0)
)

// Class and function identifiers hold the number of a part above an index into it.
const (
	indexBits = 20
	// MaxPartSize is the most classes, and the most functions, that a part can hold.
	MaxPartSize = 1 << indexBits
	// MaxParts is the most parts that a program can have.
	MaxParts = 1<<(32-indexBits) - 1
)

// MakeID returns the ClassID or FuncID of an entry of a part.
func MakeID[ID ClassID | FuncID](part, index int) ID { return ID(part)<<indexBits | ID(index) }

// Statics returns the variable of a class.
func (p *Program) Statics(id ClassID) *rt.Statics {
	return p.Parts[id>>indexBits].Statics[id%MaxPartSize]
}

// Func returns a compiled function.
func (p *Program) Func(id FuncID) rt.Func { return p.Parts[id>>indexBits].Funcs[id%MaxPartSize] }

// Adapter returns the adapter for a signature, or nil if no compiled code has or calls it.
func (p *Program) Adapter(signature string) *rt.Adapter {
	if id, ok := p.find(signatureIndex, hashOf(signature)); ok {
		return p.Adapters[id]
	}
	return nil
}
