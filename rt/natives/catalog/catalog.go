// Package catalog tells the compiler what the runtime implements in Go and which parts of the JDK
// that Go code uses. It is plain data, written by internal/bindgen, and builds on every system.
package catalog

import (
	"slices"
	"strings"
)

//go:generate go run j2go/internal/bindgen/cmd/bindgen ../../..

// Kind says how the runtime treats a method.
type Kind uint8

// The kinds, one for each //j2go: directive.
const (
	// Native is a Go implementation of a native method. It does not apply in a release
	// where the method has bytecode.
	Native Kind = iota
	// Replace is a Go implementation that is used in place of the method's bytecode.
	Replace
	// Empty is a void native method with nothing to do.
	Empty
	// Unsupported is a native method that throws when it is called.
	Unsupported
	// Unreachable is a native method that no program can call on this runtime.
	Unreachable
)

var kindNames = [...]string{"native", "replace", "empty", "unsupported", "unreachable"}

// String returns the word that follows //j2go: in the kind's directive.
func (k Kind) String() string { return kindNames[k] }

// ParseKind is the inverse of [Kind.String].
func ParseKind(word string) (Kind, bool) {
	i := slices.Index(kindNames[:], word)
	return Kind(max(i, 0)), i >= 0
}

// Entry describes one method, or a group of methods that have no implementation.
type Entry struct {
	// Name is "java/io/File.length()J", or a pattern: "java/io/File.*" for the methods
	// of a class, "sun/awt/**" for those of a package and the packages under it.
	Name string
	Kind Kind
	// Symbol is the linker name of a function with the method's erased signature: the thread,
	// the receiver if any, then int32, int64, float32, float64 or *rt.Object for each parameter.
	// It is empty for Unsupported and Unreachable.
	Symbol string
	// Reason explains a Replace, Unsupported or Unreachable entry.
	Reason string
}

// Package returns the import path of the package that has Symbol, or "" if there is none.
func (e Entry) Package() string { return e.Symbol[:max(strings.LastIndexByte(e.Symbol, '.'), 0)] }

// Table is a list of entries sorted by name.
type Table []Entry

// Lookup returns the entry for a method: its own, else its class's, else that of the nearest package.
func (t Table) Lookup(class, name, desc string) (Entry, bool) {
	if entry, ok := t.find(class + "." + name + desc); ok {
		return entry, true
	}
	if entry, ok := t.find(class + ".*"); ok {
		return entry, true
	}
	for end := strings.LastIndexByte(class, '/'); end > 0; end = strings.LastIndexByte(class[:end], '/') {
		if entry, ok := t.find(class[:end] + "/**"); ok {
			return entry, true
		}
	}
	return Entry{}, false
}

func (t Table) find(name string) (Entry, bool) {
	i, found := slices.BinarySearchFunc(t, name, func(e Entry, name string) int { return strings.Compare(e.Name, name) })
	if !found {
		return Entry{}, false
	}
	return t[i], true
}

// Lookup searches [Entries]. Only an entry of kind Replace applies to a method that has bytecode.
func Lookup(class, name, desc string) (Entry, bool) { return Entries.Lookup(class, name, desc) }

// The references below name what one Go package of the runtime, given by its import path, uses
// of the JDK. The class or member may be absent from a release.
type (
	// MethodRef names a method that the package calls.
	MethodRef struct{ Class, Name, Desc, Package string }
	// FieldRef names a field that the package reads or writes.
	FieldRef struct{ Class, Name, Package string }
	// ClassRef names a class.
	ClassRef struct{ Name, Package string }
)
