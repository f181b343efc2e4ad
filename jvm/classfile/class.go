// Package classfile reads Java class files (JVMS chapter 4).
//
// The compiler and the runtime both use it, so it copies nothing: every name and attribute is a
// substring of the file. [Parse] finds the tables and [Class.Check] validates their content.
// Accessors never panic. On a class that has not been checked, a malformed item reads as its zero value.
//
// Names are in internal form (java/lang/String) and in modified UTF-8.
package classfile

import "strings"

// Magic opens every class file.
const Magic = 0xCAFEBABE

// Major versions at which the format changed.
const (
	Java1  = 45
	Java5  = 49
	Java6  = 50
	Java7  = 51
	Java8  = 52
	Java9  = 53
	Java11 = 55
	Java12 = 56
	Java16 = 60
	Java17 = 61
)

// PreviewMinor is the minor version of a class file that uses preview features, from [Java12] on.
const PreviewMinor = 0xFFFF

// MajorOf returns the newest major version that a JDK feature release accepts.
func MajorOf(release int) uint16 { return uint16(release + Java1 - 1) }

// Class is a parsed class file. It is immutable, and safe for concurrent use.
type Class struct {
	Major, Minor uint16
	Pool         Pool
	Flags        Flags
	Name         string
	Super        string // empty for java/lang/Object and module-info
	Interfaces   []string
	Fields       []Field
	Methods      []Method
	Attributes   Attributes
}

// Field is a field_info structure (JVMS 4.5).
type Field struct {
	Flags      Flags
	Name, Desc string
	Attributes Attributes
}

// Method is a method_info structure (JVMS 4.6).
type Method struct {
	Flags      Flags
	Name, Desc string
	Attributes Attributes
}

// Data returns the bytes that c was parsed from.
func (c *Class) Data() string { return c.Pool.data }

// Field returns the field that c declares with this name and descriptor, or nil.
func (c *Class) Field(name, desc string) *Field {
	for i := range c.Fields {
		if f := &c.Fields[i]; f.Name == name && f.Desc == desc {
			return f
		}
	}
	return nil
}

// Method returns the method that c declares with this name and descriptor, or nil.
func (c *Class) Method(name, desc string) *Method {
	for i := range c.Methods {
		if m := &c.Methods[i]; m.Name == name && m.Desc == desc {
			return m
		}
	}
	return nil
}

// PackageOf returns the package of a class name, in internal form. The unnamed package is "".
func PackageOf(class string) string {
	return class[:max(strings.LastIndexByte(class, '/'), 0)]
}

// BinaryName returns a name as Class.getName spells it: java.lang.String, [Ljava.lang.String;.
func BinaryName(class string) string { return strings.ReplaceAll(class, "/", ".") }

// InternalName is the inverse of [BinaryName].
func InternalName(class string) string { return strings.ReplaceAll(class, ".", "/") }
