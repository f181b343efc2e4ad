// This file decides where classes must be initialised (JVMS 5.5), and which static fields are constants.

package lower

import (
	"slices"
	"strings"

	"j2go/jvm/abi"
	cf "j2go/jvm/classfile"
	"j2go/jvm/link"
	"j2go/lower/ir"
	"j2go/lower/opt"
)

// A use is a reason to initialise a class.
type use uint8

const (
	useField  use = iota
	useMethod     // or a new instance
)

// selfContained lists JDK classes whose initialisers affect only their own static fields, or are run by start-up.
// No program can tell that they are initialised only when such a field is used, which frees
// their small methods from a guard once they are inlined.
var selfContained = map[string]bool{
	"java/lang/Boolean": true, "java/lang/Byte": true, "java/lang/Character": true, "java/lang/Double": true,
	"java/lang/Float": true, "java/lang/Integer": true, "java/lang/Long": true, "java/lang/Short": true,
	"java/lang/Math": true, "java/lang/StrictMath": true, "java/lang/String": true, "java/lang/StringUTF16": true,
	"java/lang/AbstractStringBuilder": true, "java/lang/StringConcatHelper": true, "java/lang/System": true,
	"java/lang/Thread": true, "java/lang/ThreadLocal": true, "java/lang/Class": true, "java/lang/ref/Reference": true,
	"java/util/ArrayList": true, "java/util/Arrays": true, "java/util/Collections": true, "java/util/Optional": true,
	"jdk/internal/util/ArraysSupport": true, "jdk/internal/util/Preconditions": true,
}

// A classInfo is what lowering has worked out about a class.
type classInfo struct {
	// needsInit is set if initialising the class does anything that a program could observe.
	needsInit bool
	// These are filled when first needed: see initializer.go.
	stores        map[string]int
	initialValues map[*link.Field]*ir.Value
}

func (u *Unit) classInfo(c *link.Class) *classInfo {
	info := u.classes[c]
	if info != nil {
		return info
	}
	info = &classInfo{}
	u.classes[c] = info
	info.needsInit = u.hasOwnInit(c)
	if !c.IsInterface() {
		info.needsInit = info.needsInit || c.Super != nil && u.classInfo(c.Super).needsInit ||
			slices.ContainsFunc(c.AllInterfaces(), func(i *link.Class) bool { return i.DeclaresDefaults() && u.hasOwnInit(i) })
	}
	return info
}

func (u *Unit) hasOwnInit(c *link.Class) bool {
	if u.isSelfContained(c) {
		return false
	}
	for _, field := range c.Fields {
		if field.Flags&(cf.Static|cf.Final) == cf.Static && field.ConstantValue() != 0 {
			return true
		}
	}
	initializer := c.Initializer()
	return initializer != nil && (!u.env.InJDK(c) || !onlyReadsAssertionStatus(initializer))
}

func (u *Unit) isSelfContained(c *link.Class) bool { return selfContained[c.Name] && u.env.InJDK(c) }

// onlyReadsAssertionStatus reports whether an initialiser is the one that javac writes for assert statements.
func onlyReadsAssertionStatus(initializer *link.Method) bool {
	for in := range initializer.Code().Instructions() {
		if in.Op < cf.OpGetstatic || in.Op > cf.OpNew {
			continue
		}
		if name := initializer.Class.File.Pool.Member(in.Index).Name; name != opt.AssertionsField && name != "desiredAssertionStatus" {
			return false
		}
	}
	return true
}

// initialize links and initialises a class if need be. It reports whether control goes on.
func (b *builder) initialize(c *link.Class, reason use) bool {
	if c != b.class && b.fails(b.unit.env.Verify(c)) {
		return false
	}
	needed := b.unit.classInfo(c).needsInit || reason == useField && b.unit.isSelfContained(c)
	if needed && !b.unit.runsInitialized(b.f.Method, c) {
		b.effect(ir.InitClass, c)
	}
	return true
}

// runsInitialized reports whether m can run only after c's initialisation has begun, on this
// thread unless it is over. An instance can reach another thread sooner; in the JDK none does.
func (u *Unit) runsInitialized(m *link.Method, c *link.Class) bool {
	switch {
	case c != m.Class && (c.IsInterface() || !m.Class.IsSubtypeOf(c)):
		return false
	case !u.classInfo(c).needsInit: // callers do not initialise it
		return m.Name == "<clinit>"
	}
	return m.IsStatic() || u.env.InJDK(m.Class) && !c.IsInterface()
}

// fixedValue returns the value of a static field of the JDK that this VM always sets the same way.
func (u *Unit) fixedValue(field *link.Field) (bits int64, ok bool) {
	if field.Kind == abi.Ref || !field.Flags.Has(cf.Final) || !u.env.InJDK(field.Class) {
		return 0, false
	}
	if field.Name == opt.AssertionsField {
		return 1, true
	}
	switch field.Class.Name {
	case "java/lang/String":
		return 1, field.Name == "COMPACT_STRINGS"
	case "java/lang/StringUTF16": // every target is little-endian
		if field.Name == "LO_BYTE_SHIFT" {
			return 8, true
		}
		return 0, field.Name == "HI_BYTE_SHIFT"
	case unsafeClass, "jdk/internal/misc/UnsafeConstants", "sun/misc/Unsafe":
		return u.unsafeConstant(field.Name)
	}
	return 0, false
}

func (u *Unit) unsafeConstant(name string) (int64, bool) {
	switch {
	case name == "BIG_ENDIAN":
		return 0, true
	case name == "ADDRESS_SIZE" || name == "ADDRESS_SIZE0" || name == "ARRAY_OBJECT_INDEX_SCALE":
		return int64(u.env.PointerSize()), true
	case strings.HasPrefix(name, "ARRAY_") && strings.HasSuffix(name, "_BASE_OFFSET"):
		return abi.ArrayBase, true
	}
	for _, kind := range primitiveKinds {
		if name == "ARRAY_"+strings.ToUpper(kind.String())+"_INDEX_SCALE" {
			return int64(kind.Size(u.env.PointerSize())), true
		}
	}
	return 0, false
}

var primitiveKinds = [...]abi.Kind{abi.Boolean, abi.Byte, abi.Char, abi.Short, abi.Int, abi.Long, abi.Float, abi.Double}
