// This file checks the format of a class and of its members (JVMS 4.8).
// Where HotSpot is more lenient than the specification, the checks follow HotSpot.

package classfile

import "math/bits"

// maxParamSlots includes any receiver (JVMS 4.3.3).
const maxParamSlots = 255

// Check validates everything in c except its instructions and stack maps, which are the verifier's.
// The error is an [*Error]: a ClassFormatError, or a NoClassDefFoundError if c declares a module.
func (c *Class) Check() error {
	if c.Major >= Java9 && c.Flags.Has(ModuleInfo) {
		return Errorf(NoClassDefFoundError, "%s is not a class because access_flag ACC_MODULE is set", c.Name)
	}
	k := checker{Class: c, pool: &c.Pool}
	k.checkPool()
	k.checkHeader()
	k.checkFields()
	k.checkMethods()
	k.checkClassAttributes()
	if k.err != nil {
		return k.err
	}
	return nil
}

// checker holds the first fault that was found.
type checker struct {
	*Class
	pool *Pool
	err  *Error
}

// failf records a fault. The message is completed with the name of the class.
func (k *checker) failf(format string, args ...any) {
	if k.err == nil {
		k.err = formatError(format+" in class file %s", append(args, k.Name)...)
	}
}

func (k *checker) checkHeader() {
	k.checkClassFlags(k.Flags)
	switch {
	case k.Name[0] == '[':
		k.failf("Bad class name")
	case k.Super == "" && k.Name != "java/lang/Object":
		k.failf("Invalid superclass index 0")
	case k.Super != "" && k.Super[0] == '[':
		k.failf("Bad superclass name")
	case k.Flags.Has(Interface) && k.Super != "java/lang/Object":
		k.failf("Interfaces must have java.lang.Object as superclass")
	}
	seen := make(map[string]bool, len(k.Interfaces))
	for _, name := range k.Interfaces {
		if name[0] == '[' {
			k.failf("Bad interface name")
		}
		if seen[name] {
			k.failf("Duplicate interface name %q", name)
		}
		seen[name] = true
	}
}

// checkClassFlags applies to the class and to each entry of InnerClasses (JVMS 4.1).
func (k *checker) checkClassFlags(f Flags) {
	var illegal bool
	if f.Has(Interface) {
		illegal = f.Has(Final) || !f.Has(Abstract) && k.Major >= Java6 || f.Has(Super|Enum) && k.Major >= Java5
	} else {
		illegal = f.Has(Abstract) && f.Has(Final) || f.Has(Annotation) && k.Major >= Java5
	}
	if illegal || f.Has(ModuleInfo) && k.Major >= Java9 {
		k.failf("Illegal class modifiers 0x%X", uint16(f))
	}
}

func hasConflictingAccess(f Flags) bool {
	return bits.OnesCount16(uint16(f&(Public|Protected|Private))) > 1
}

type memberKey struct{ name, desc string }

func (k *checker) checkFields() {
	seen := make(map[memberKey]bool, len(k.Fields))
	for i := range k.Fields {
		f := &k.Fields[i]
		if !k.legalFieldFlags(f.Flags) {
			k.failf("Illegal modifiers 0x%X for field %q", uint16(f.Flags), f.Name)
		}
		k.checkField(f.Name, f.Desc)
		k.checkFieldAttributes(f)
		if seen[memberKey{f.Name, f.Desc}] {
			k.failf("Duplicate field name %q with signature %q", f.Name, f.Desc)
		}
		seen[memberKey{f.Name, f.Desc}] = true
	}
}

// legalFieldFlags follows JVMS 4.5.
func (k *checker) legalFieldFlags(f Flags) bool {
	if !k.Flags.Has(Interface) {
		return !hasConflictingAccess(f) && f&(Final|Volatile) != Final|Volatile
	}
	const required = Public | Static | Final
	return f&required == required && !f.Has(Private|Protected|Volatile|Transient) && (k.Major < Java5 || !f.Has(Enum))
}

func (k *checker) checkMethods() {
	seen := make(map[memberKey]bool, len(k.Methods))
	for i := range k.Methods {
		m := &k.Methods[i]
		k.checkMethod(m.Name, m.Desc)
		k.checkInitializerDesc(m.Name, m.Desc)
		if !k.legalMethodFlags(m) {
			k.failf("Method %s has illegal modifiers 0x%X", m.Name, uint16(m.Flags))
		}
		if m.argumentSlots() > maxParamSlots {
			k.failf("Too many arguments in method signature")
		}
		k.checkMethodAttributes(m)
		if seen[memberKey{m.Name, m.Desc}] {
			k.failf("Duplicate method name %q with signature %q", m.Name, m.Desc)
		}
		seen[memberKey{m.Name, m.Desc}] = true
	}
}

func (m *Method) argumentSlots() int {
	if m.Flags.Has(Static) {
		return ParamSlots(m.Desc)
	}
	return ParamSlots(m.Desc) + 1
}

// legalMethodFlags follows JVMS 4.6.
func (k *checker) legalMethodFlags(m *Method) bool {
	f := m.Flags
	if k.Major >= Java17 {
		f &^= Strict
	}
	switch {
	case m.Name == "<clinit>":
		return f.Has(Static)
	case k.Flags.Has(Interface):
		return m.Name != "<init>" && k.legalInterfaceMethodFlags(f)
	case hasConflictingAccess(f):
		return false
	case m.Name == "<init>":
		return !f.Has(Static|Final|Synchronized|Native|Abstract) && (k.Major < Java5 || !f.Has(Bridge))
	case f.Has(Abstract):
		return !f.Has(Final|Native|Private|Static) && (k.Major < Java5 || !f.Has(Synchronized|Strict))
	}
	return true
}

func (k *checker) legalInterfaceMethodFlags(f Flags) bool {
	if f.Has(Final | Native) {
		return false
	}
	if k.Major >= Java8 {
		return f.Has(Public) != f.Has(Private) && !f.Has(Protected|Synchronized) && (!f.Has(Abstract) || !f.Has(Private|Static|Strict))
	}
	return f.Has(Public) && f.Has(Abstract) && !f.Has(Static) && (k.Major < Java5 || !f.Has(Private|Protected|Synchronized|Strict))
}
