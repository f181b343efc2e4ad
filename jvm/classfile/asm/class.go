// Package asm writes class files. It computes stack and local sizes and resolves labels, but writes no
// StackMapTable: its classes are either trusted, or of a version that is verified by type inference.
package asm

import (
	"encoding/binary"
	"errors"
	"fmt"
	"math"

	"j2go/jvm/classfile"
)

// Class is a class under construction. Names are in internal form and modified UTF-8.
type Class struct {
	Name string

	major      uint16
	pool       pool
	header     buffer // from access_flags to the interfaces
	fields     buffer
	fieldCount int
	methods    []*Method
}

// NewClass starts a class file of version major.0.
func NewClass(major uint16, flags classfile.Flags, name, super string, interfaces ...string) *Class {
	c := &Class{Name: name, major: major, pool: newPool()}
	c.header.u2(int(flags), c.pool.class(name), c.pool.class(super), len(interfaces))
	for _, name := range interfaces {
		c.header.u2(c.pool.class(name))
	}
	return c
}

// Field declares a field.
func (c *Class) Field(flags classfile.Flags, name, desc string) {
	c.fields.u2(int(flags), c.pool.utf8(name), c.pool.utf8(desc), 0)
	c.fieldCount++
}

// Method declares a method. Unless it is abstract or native, the caller then emits its body.
func (c *Class) Method(flags classfile.Flags, name, desc string) *Method {
	m := &Method{pool: &c.pool, flags: flags, name: name, desc: desc, maxLocals: classfile.ParamSlots(desc)}
	if !flags.Has(classfile.Static) {
		m.maxLocals++
	}
	c.methods = append(c.methods, m)
	return m
}

// Bytes returns the class file. It fails if the class exceeds a limit of the format, or a label is not bound.
func (c *Class) Bytes() (string, error) {
	var methods buffer
	methods.u2(len(c.methods))
	for _, m := range c.methods {
		if err := m.appendTo(&methods); err != nil {
			return "", fmt.Errorf("method %s.%s%s: %w", c.Name, m.name, m.desc, err)
		}
	}
	if c.pool.overflowed || max(c.fieldCount, len(c.methods)) > math.MaxUint16 {
		return "", fmt.Errorf("class %s: %w", c.Name, ErrTooLarge)
	}
	var file buffer
	file.u4(classfile.Magic)
	file.u2(0, int(c.major), c.pool.count)
	file = append(file, c.pool.entries...)
	file = append(file, c.header...)
	file.u2(c.fieldCount)
	file = append(file, c.fields...)
	file = append(file, methods...)
	file.u2(0)
	return string(file), nil
}

// The reasons for which [Class.Bytes] fails.
var (
	ErrTooLarge     = errors.New("too large for a class file")
	ErrUnboundLabel = errors.New("a label is used but not bound")
)

// buffer accumulates big-endian items.
type buffer []byte

func (b *buffer) u1(values ...int) {
	for _, v := range values {
		*b = append(*b, byte(v))
	}
}

func (b *buffer) u2(values ...int) {
	for _, v := range values {
		*b = binary.BigEndian.AppendUint16(*b, uint16(v))
	}
}

func (b *buffer) u4(v uint32) { *b = binary.BigEndian.AppendUint32(*b, v) }
