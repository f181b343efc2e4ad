// This file checks the constant pool (JVMS 4.4).

package classfile

import "strings"

func (k *checker) checkPool() {
	for i := 1; i < k.pool.Len() && k.err == nil; i++ {
		k.checkConstant(uint16(i))
	}
}

// expect fails unless a pool index refers to an entry with this tag.
func (k *checker) expect(index uint16, tag Tag, role string) {
	if k.pool.Tag(index) != tag {
		k.failf("Invalid constant pool index %d for %s", index, role)
	}
}

// expectOptional is [checker.expect] for an index that may be 0.
func (k *checker) expectOptional(index uint16, tag Tag, role string) {
	if index != 0 {
		k.expect(index, tag, role)
	}
}

func (k *checker) checkConstant(i uint16) {
	pool := k.pool
	tag := pool.Tag(i)
	switch {
	case tag == TagModule || tag == TagPackage:
		k.failf("Unknown constant tag %d", tag)
	case tag == TagDynamic && k.Major < Java11, tag >= TagMethodHandle && k.Major < Java7:
		k.failf("Class file version does not support constant tag %d", tag)
	}
	switch tag {
	case TagUtf8:
		if !k.legalUtf8(pool.Utf8(i)) {
			k.failf("Illegal UTF8 string in constant pool")
		}
	case TagString:
		k.expect(pool.first(i), TagUtf8, "a string")
	case TagClass:
		k.expect(pool.first(i), TagUtf8, "a class name")
		if name := pool.Class(i); !k.legalClassName(name) && (!strings.HasPrefix(name, "[") || !k.legalFieldDesc(name)) {
			k.failf("Illegal class name %q", name)
		}
	case TagNameAndType:
		k.expect(pool.first(i), TagUtf8, "a name")
		k.expect(pool.second(i), TagUtf8, "a signature")
		if name, desc := pool.NameAndType(i); isMethodDesc(desc) {
			k.checkMethod(name, desc)
			k.checkInitializerDesc(name, desc)
		} else {
			k.checkField(name, desc)
		}
	case TagFieldref, TagMethodref, TagInterfaceMethodref:
		k.expect(pool.first(i), TagClass, "the class of a member")
		k.checkUseOfNameAndType(pool.second(i), tag != TagFieldref)
		if tag == TagMethodref && pool.Member(i).Name == "<clinit>" {
			k.failf("Bad method name at constant pool index %d", i)
		}
	case TagDynamic, TagInvokeDynamic:
		k.checkUseOfNameAndType(pool.second(i), tag == TagInvokeDynamic)
	case TagMethodType:
		k.expect(pool.first(i), TagUtf8, "a method type")
		if desc := pool.MethodType(i); !k.legalMethodDesc(desc) {
			k.failf("Method type has illegal signature %q", desc)
		}
	case TagMethodHandle:
		if !k.legalHandle(pool.MethodHandle(i)) {
			k.failf("Bad method handle at constant pool index %d", i)
		}
	}
}

func isMethodDesc(desc string) bool { return strings.HasPrefix(desc, "(") }

func (k *checker) checkUseOfNameAndType(index uint16, asMethod bool) {
	k.expect(index, TagNameAndType, "a name and type")
	if name, desc := k.pool.NameAndType(index); isMethodDesc(desc) != asMethod {
		k.failf("Member %q has illegal signature %q", name, desc)
	}
}

// legalHandle follows JVMS 4.4.8.
func (k *checker) legalHandle(h HandleRef) bool {
	switch h.Kind {
	case RefGetField, RefGetStatic, RefPutField, RefPutStatic:
		return h.Tag == TagFieldref
	case RefInvokeVirtual, RefNewInvokeSpecial:
		return h.Tag == TagMethodref && (h.Name == "<init>") == (h.Kind == RefNewInvokeSpecial)
	case RefInvokeStatic, RefInvokeSpecial:
		return (h.Tag == TagMethodref || h.Tag == TagInterfaceMethodref && k.Major >= Java8) && h.Name != "<init>"
	case RefInvokeInterface:
		return h.Tag == TagInterfaceMethodref && h.Name != "<init>"
	}
	return false
}
