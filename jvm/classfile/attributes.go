// This file reads the attributes of classes, fields and methods (JVMS 4.7).

package classfile

import "iter"

// Attributes is a table of attributes, decoded on demand.
type Attributes struct {
	pool *Pool
	data string // the attribute_info structures, whose lengths are known to fit
}

const attributeHeaderSize = 6

func readAttributes(r *Reader, pool *Pool) Attributes {
	count := r.U2()
	start := r.rest
	for ; count > 0 && !r.Truncated(); count-- {
		r.U2()
		r.Bytes(int(r.U4()))
	}
	if r.Truncated() {
		return Attributes{pool: pool}
	}
	return Attributes{pool: pool, data: start[:len(start)-r.Len()]}
}

// entries yields the pool index of each attribute's name, and its body.
func (a Attributes) entries(yield func(uint16, string) bool) {
	for rest := a.data; rest != ""; {
		end := attributeHeaderSize + int(u4(rest, 2))
		if !yield(u2(rest, 0), rest[attributeHeaderSize:end]) {
			return
		}
		rest = rest[end:]
	}
}

// All yields the name and body of each attribute, in file order.
func (a Attributes) All() iter.Seq2[string, string] {
	return func(yield func(string, string) bool) {
		for name, body := range a.entries {
			if !yield(a.pool.Utf8(name), body) {
				return
			}
		}
	}
}

// Find returns the body of the first attribute with this name.
func (a Attributes) Find(name string) (string, bool) {
	for index, body := range a.entries {
		if a.pool.Utf8(index) == name {
			return body, true
		}
	}
	return "", false
}

// reader returns a reader of the named attribute. An absent attribute reads as zeros.
func (a Attributes) reader(name string) Reader {
	body, _ := a.Find(name)
	return NewReader(body)
}

// index returns the pool index that is the whole body of the named attribute, or 0.
func (a Attributes) index(name string) uint16 {
	r := a.reader(name)
	return r.U2()
}

func (a Attributes) classes(name string) []string {
	r := a.reader(name)
	return table(&r, func() string { return a.pool.Class(r.U2()) })
}

// Signature returns the generic signature (JVMS 4.7.9), or "".
func (a Attributes) Signature() string {
	if index := a.index("Signature"); index != 0 {
		return a.pool.Utf8(index)
	}
	return ""
}

// ConstantValue returns the pool index of the initial value of a static field (JVMS 4.7.2), or 0.
func (f *Field) ConstantValue() uint16 {
	if !f.Flags.Has(Static) {
		return 0
	}
	return f.Attributes.index("ConstantValue")
}

// Exceptions returns the classes in the throws clause of m (JVMS 4.7.5).
func (m *Method) Exceptions() []string { return m.Attributes.classes("Exceptions") }

// Parameter is an entry of the MethodParameters attribute.
type Parameter struct {
	NameIndex uint16 // a CONSTANT_Utf8, or 0 for no name; reflection validates it, not the format check
	Flags     Flags
}

// Parameters returns the MethodParameters attribute (JVMS 4.7.24), and whether m has one.
func (m *Method) Parameters() ([]Parameter, bool) {
	body, ok := m.Attributes.Find("MethodParameters")
	r := NewReader(body)
	params := make([]Parameter, r.U1())
	for i := range params {
		params[i] = Parameter{NameIndex: r.U2(), Flags: Flags(r.U2())}
	}
	return params, ok
}

// since returns the attributes of c if its version is at least major. An older class file
// may use the name of a later attribute for something else (JVMS 4.7).
func (c *Class) since(major uint16) Attributes {
	if c.Major < major {
		return Attributes{pool: &c.Pool}
	}
	return c.Attributes
}

// SourceFile returns the name of the source file (JVMS 4.7.10), or "".
func (c *Class) SourceFile() string { return c.Pool.Utf8(c.Attributes.index("SourceFile")) }

// NestHost returns the class that c claims as its nest host (JVMS 4.7.28), or "".
func (c *Class) NestHost() string { return c.Pool.Class(c.since(Java11).index("NestHost")) }

// NestMembers returns the classes that c admits to its nest (JVMS 4.7.29).
func (c *Class) NestMembers() []string { return c.since(Java11).classes("NestMembers") }

// PermittedSubclasses returns the classes that may extend c (JVMS 4.7.31). It is empty unless c is sealed.
func (c *Class) PermittedSubclasses() []string { return c.since(Java17).classes("PermittedSubclasses") }

// InnerClass is an entry of the InnerClasses attribute.
type InnerClass struct {
	Inner string
	Outer string // empty for a local or anonymous class
	Name  string // the simple name; empty for an anonymous class
	Flags Flags
}

// InnerClasses returns the InnerClasses attribute (JVMS 4.7.6).
func (c *Class) InnerClasses() []InnerClass {
	r := c.Attributes.reader("InnerClasses")
	return table(&r, func() InnerClass {
		return InnerClass{Inner: c.Pool.Class(r.U2()), Outer: c.Pool.Class(r.U2()), Name: c.Pool.Utf8(r.U2()), Flags: Flags(r.U2())}
	})
}

// EnclosingMethod returns the method that encloses a local or anonymous class (JVMS 4.7.7), and whether
// c has the attribute. Name and Desc are empty for a class in an initializer.
func (c *Class) EnclosingMethod() (MemberRef, bool) {
	r := c.since(Java5).reader("EnclosingMethod")
	class := c.Pool.Class(r.U2())
	name, desc := c.Pool.NameAndType(r.U2())
	return MemberRef{Tag: TagMethodref, Class: class, Name: name, Desc: desc}, class != ""
}

// BootstrapMethod is an entry of the BootstrapMethods attribute.
type BootstrapMethod struct {
	Handle uint16   // pool index of a CONSTANT_MethodHandle
	Args   []uint16 // pool indexes of loadable constants
}

func readBootstrapMethod(r *Reader) BootstrapMethod {
	return BootstrapMethod{Handle: r.U2(), Args: table(r, r.U2)}
}

// BootstrapMethods returns the BootstrapMethods attribute (JVMS 4.7.23).
func (c *Class) BootstrapMethods() []BootstrapMethod {
	r := c.since(Java7).reader("BootstrapMethods")
	return table(&r, func() BootstrapMethod { return readBootstrapMethod(&r) })
}

// BootstrapMethod returns one entry of the BootstrapMethods attribute, without decoding the others.
func (c *Class) BootstrapMethod(index uint16) BootstrapMethod {
	r := c.since(Java7).reader("BootstrapMethods")
	if index >= r.U2() {
		return BootstrapMethod{}
	}
	for range index {
		r.U2()
		r.Bytes(2 * int(r.U2()))
	}
	return readBootstrapMethod(&r)
}

// RecordComponent is an entry of the Record attribute.
type RecordComponent struct {
	Name, Desc string
	Attributes Attributes
}

// Record returns the components of a record class (JVMS 4.7.30), and whether c has the attribute.
func (c *Class) Record() ([]RecordComponent, bool) {
	body, ok := c.since(Java16).Find("Record")
	r := NewReader(body)
	return table(&r, func() RecordComponent {
		return RecordComponent{Name: c.Pool.Utf8(r.U2()), Desc: c.Pool.Utf8(r.U2()), Attributes: readAttributes(&r, &c.Pool)}
	}), ok
}
