// This file splits a class file into its tables (JVMS 4.1).

package classfile

// Parse finds the constant pool, members and attributes of a class file. The result refers to data.
// It checks only the structure; call [Class.Check] on a file that is not trusted.
// The error is an [*Error].
func Parse(data string) (*Class, error) {
	p := parser{Reader: NewReader(data), class: new(Class)}
	p.parseClass()
	switch {
	case p.err != nil:
		return nil, p.err
	case p.Truncated():
		return nil, formatError("Truncated class file")
	case !p.Done():
		return nil, formatError("Extra bytes at the end of class file %s", p.class.Name)
	}
	return p.class, nil
}

// CheckVersion returns an UnsupportedClassVersionError if a JDK feature release cannot load the class file
// in data. A VM reports this before any other fault, so it takes the bytes and comes before [Parse].
// The name is for the message. preview says whether preview features are enabled.
func CheckVersion(data, name string, release int, preview bool) error {
	r := NewReader(data)
	magic, minor, major := r.U4(), r.U2(), r.U2()
	if magic != Magic || r.Truncated() {
		return nil
	}
	newest := MajorOf(release)
	switch {
	case major < Java1:
		return Errorf(UnsupportedClassVersionError, "%s (class file version %d.%d) was compiled with an invalid major version",
			name, major, minor)
	case major > newest:
		return Errorf(UnsupportedClassVersionError, "%s has been compiled by a more recent version of the Java Runtime "+
			"(class file version %d.%d), this version of the Java Runtime only recognizes class file versions up to %d.0",
			name, major, minor, newest)
	case major < Java12 || minor == 0:
		return nil
	case minor != PreviewMinor:
		return Errorf(UnsupportedClassVersionError, "%s (class file version %d.%d) was compiled with an invalid non-zero minor version",
			name, major, minor)
	case major != newest:
		return Errorf(UnsupportedClassVersionError, "%s (class file version %d.%d) was compiled with preview features that are "+
			"unsupported. This version of the Java Runtime only recognizes preview features for class file version %d.%d",
			name, major, minor, newest, PreviewMinor)
	case !preview:
		return Errorf(UnsupportedClassVersionError, "Preview features are not enabled for %s (class file version %d.%d). "+
			"Try running with '--enable-preview'", name, major, minor)
	}
	return nil
}

type parser struct {
	Reader
	class *Class
	err   *Error
}

// failf records the first fault. Zeros read past the end are not faults of their own.
func (p *parser) failf(format string, args ...any) {
	if p.err == nil && !p.Truncated() {
		p.err = formatError(format, args...)
	}
}

func (p *parser) parseClass() {
	c := p.class
	c.Pool.data = p.rest
	magic := p.U4()
	c.Minor, c.Major = p.U2(), p.U2()
	if magic != Magic {
		p.failf("Incompatible magic value %d in class file", magic)
		return
	}
	if p.parsePool(); p.err != nil {
		return
	}
	if c.Flags = Flags(p.U2()); c.Flags.Has(Interface) && c.Major < Java6 {
		c.Flags |= Abstract // old compilers left it out
	}
	c.Name = p.className(p.U2(), "this class")
	if index := p.U2(); index != 0 {
		c.Super = p.className(index, "superclass")
	}
	c.Interfaces = table(&p.Reader, func() string { return p.className(p.U2(), "interface") })
	c.Fields = table(&p.Reader, p.member)
	c.Methods = table(&p.Reader, p.method)
	c.Attributes = readAttributes(&p.Reader, &c.Pool)
}

func (p *parser) parsePool() {
	pool := &p.class.Pool
	count := int(p.U2())
	if count == 0 {
		p.failf("Illegal constant pool size 0 in class file")
		return
	}
	offsets := make([]uint32, count)
	for i := 1; i < count; i++ {
		offset := len(pool.data) - p.Len()
		switch tag := Tag(p.U1()); tag {
		case TagUtf8:
			p.Bytes(int(p.U2()))
		case TagClass, TagString, TagMethodType, TagModule, TagPackage:
			p.Bytes(2)
		case TagMethodHandle:
			p.Bytes(3)
		case TagInteger, TagFloat, TagFieldref, TagMethodref, TagInterfaceMethodref, TagNameAndType, TagDynamic, TagInvokeDynamic:
			p.Bytes(4)
		case TagLong, TagDouble:
			if i == count-1 {
				p.failf("Invalid constant pool entry %d in class file", i)
			}
			p.Bytes(8)
		default:
			p.failf("Unknown constant tag %d in class file", tag)
		}
		if p.err != nil || p.Truncated() {
			return
		}
		offsets[i] = uint32(offset)
		if Tag(pool.data[offset]).isWide() {
			i++
		}
	}
	pool.offsets = offsets
}

func (p *parser) className(index uint16, role string) string {
	name := p.class.Pool.Class(index)
	if name == "" {
		p.failf("Invalid %s index %d in class file %s", role, index, p.class.Name)
	}
	return name
}

// member reads a field_info or a method_info, which have the same layout.
func (p *parser) member() Field {
	return Field{Flags: Flags(p.U2()), Name: p.utf8(), Desc: p.utf8(), Attributes: readAttributes(&p.Reader, &p.class.Pool)}
}

func (p *parser) method() Method {
	m := Method(p.member())
	if m.Name == "<clinit>" && (m.Flags.Has(Static) || p.class.Major < Java7) {
		m.Flags = Static // its other flags are ignored (JVMS 4.6)
	}
	return m
}

func (p *parser) utf8() string {
	index := p.U2()
	if p.class.Pool.Tag(index) != TagUtf8 {
		p.failf("Invalid constant pool index %d for a member's name or signature in class file %s", index, p.class.Name)
	}
	return p.class.Pool.Utf8(index)
}
