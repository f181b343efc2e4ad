// This file checks the attributes of classes, fields and methods (JVMS 4.7).

package classfile

import (
	"slices"
	"strings"
)

// verdict is what a check makes of an attribute.
type verdict uint8

const (
	ignored    verdict = iota // not defined here: any content, any number of times
	repeatable                // the check has read it, and must have read all of it
	unique                    // as repeatable, but it may appear only once
)

// checkAttributes applies check to each attribute, and returns the names of the unique ones.
func (k *checker) checkAttributes(attrs Attributes, check func(name string, r *Reader) verdict) (found []string) {
	var r Reader
	for index, body := range attrs.entries {
		k.expect(index, TagUtf8, "an attribute name")
		name := k.pool.Utf8(index)
		r = NewReader(body)
		v := check(name, &r)
		if v != ignored && !r.Done() {
			k.failf("Wrong %s attribute length %d", name, len(body))
		}
		if v == unique {
			if slices.Contains(found, name) {
				k.failf("Multiple '%s' attributes", name)
			}
			found = append(found, name)
		}
		if k.err != nil {
			break
		}
	}
	return found
}

// each calls item once for every entry of a table with a two-byte count.
func each(r *Reader, item func()) {
	for count := r.U2(); count > 0 && !r.Truncated(); count-- {
		item()
	}
}

// opaque skips an attribute whose content is checked only when it is used.
func opaque(r *Reader) verdict {
	r.Bytes(r.Len())
	return unique
}

// checkMetadata handles the attributes that classes, members and record components share.
func (k *checker) checkMetadata(name string, r *Reader) verdict {
	if k.Major < Java5 {
		return ignored
	}
	switch name {
	case "Signature":
		k.expect(r.U2(), TagUtf8, "a generic signature")
		return unique
	case "RuntimeVisibleAnnotations", "RuntimeInvisibleAnnotations", "RuntimeVisibleTypeAnnotations", "RuntimeInvisibleTypeAnnotations":
		return opaque(r)
	}
	return ignored
}

// checkDeclaration handles the attributes that classes and members share.
func (k *checker) checkDeclaration(name string, r *Reader) verdict {
	if name == "Synthetic" || name == "Deprecated" {
		return repeatable
	}
	return k.checkMetadata(name, r)
}

func (k *checker) checkFieldAttributes(f *Field) {
	k.checkAttributes(f.Attributes, func(name string, r *Reader) verdict {
		if name != "ConstantValue" || !f.Flags.Has(Static) {
			return k.checkDeclaration(name, r)
		}
		if tag := constantValueTag(f.Desc); tag == TagNone || k.pool.Tag(r.U2()) != tag {
			k.failf("Inconsistent constant value type for field %q", f.Name)
		}
		return unique
	})
}

func constantValueTag(desc string) Tag {
	switch desc {
	case "Z", "B", "C", "S", "I":
		return TagInteger
	case "J":
		return TagLong
	case "F":
		return TagFloat
	case "D":
		return TagDouble
	case "Ljava/lang/String;":
		return TagString
	}
	return TagNone
}

func (k *checker) checkMethodAttributes(m *Method) {
	found := k.checkAttributes(m.Attributes, func(name string, r *Reader) verdict {
		switch name {
		case "Code":
			k.checkCode(m, readCode(r, k.pool))
			return unique
		case "Exceptions":
			k.checkClassList(r, "a thrown exception")
			return repeatable
		case "MethodParameters":
			r.Bytes(4 * int(r.U1()))
			return unique
		case "AnnotationDefault", "RuntimeVisibleParameterAnnotations", "RuntimeInvisibleParameterAnnotations":
			if k.Major >= Java5 {
				return opaque(r)
			}
		}
		return k.checkDeclaration(name, r)
	})
	switch hasCode, bodiless := slices.Contains(found, "Code"), m.Flags.Has(Native|Abstract); {
	case hasCode && bodiless:
		k.failf("Code attribute in native or abstract methods")
	case !hasCode && !bodiless:
		k.failf("Absent Code attribute in method that is not native or abstract")
	}
}

func (k *checker) checkClassList(r *Reader, role string) {
	each(r, func() { k.expect(r.U2(), TagClass, role) })
}

func (k *checker) checkClassAttributes() {
	found := k.checkAttributes(k.Attributes, k.checkClassAttribute)
	if slices.Contains(found, "NestHost") && slices.Contains(found, "NestMembers") {
		k.failf("Conflicting NestHost and NestMembers attributes")
	}
	if slices.Contains(found, "PermittedSubclasses") && k.Flags.Has(Final) {
		k.failf("PermittedSubclasses attribute in final class")
	}
	r := k.since(Java7).reader("BootstrapMethods")
	count := r.U2()
	for i := range k.pool.Len() {
		if tag := k.pool.Tag(uint16(i)); (tag == TagDynamic || tag == TagInvokeDynamic) && k.pool.first(uint16(i)) >= count {
			k.failf("Missing bootstrap method for constant pool index %d", i)
		}
	}
}

func (k *checker) checkClassAttribute(name string, r *Reader) verdict {
	switch {
	case name == "SourceFile":
		k.expect(r.U2(), TagUtf8, "the source file")
	case name == "SourceDebugExtension":
		return opaque(r)
	case name == "InnerClasses":
		k.checkInnerClasses(r)
	case name == "EnclosingMethod" && k.Major >= Java5:
		k.expect(r.U2(), TagClass, "the enclosing class")
		k.expectOptional(r.U2(), TagNameAndType, "the enclosing method")
	case name == "BootstrapMethods" && k.Major >= Java7:
		each(r, func() { k.checkBootstrapMethod(readBootstrapMethod(r)) })
	case name == "NestHost" && k.Major >= Java11:
		k.expect(r.U2(), TagClass, "the nest host")
	case name == "NestMembers" && k.Major >= Java11:
		k.checkClassList(r, "a nest member")
	case name == "Record" && k.Major >= Java16:
		each(r, func() {
			k.checkField(k.pool.Utf8(r.U2()), k.pool.Utf8(r.U2()))
			k.checkAttributes(readAttributes(r, k.pool), k.checkMetadata)
		})
	case name == "PermittedSubclasses" && k.Major >= Java17:
		k.checkClassList(r, "a permitted subclass")
	default:
		return k.checkDeclaration(name, r)
	}
	return unique
}

func (k *checker) checkInnerClasses(r *Reader) {
	const recognizedFlags = Public | Private | Protected | Static | Final | Super | Interface | Abstract | Synthetic | Annotation | Enum
	seen := make(map[[4]uint16]bool)
	each(r, func() {
		inner, outer, name, flags := r.U2(), r.U2(), r.U2(), Flags(r.U2())
		k.expect(inner, TagClass, "an inner class")
		k.expectOptional(outer, TagClass, "an outer class")
		k.expectOptional(name, TagUtf8, "the name of an inner class")
		k.checkClassFlags(flags)
		entry := [4]uint16{inner, outer, name, uint16(flags & recognizedFlags)}
		switch {
		case strings.HasPrefix(k.pool.Class(outer), "["):
			k.failf("Outer class is an array class in InnerClasses attribute")
		case inner == outer:
			k.failf("Class is both outer and inner class")
		case seen[entry] && k.Major >= Java5:
			k.failf("Duplicate entry in InnerClasses attribute")
		}
		seen[entry] = true
	})
	if k.Major < Java5 {
		r.Bytes(r.Len())
	}
}

func (k *checker) checkBootstrapMethod(b BootstrapMethod) {
	k.expect(b.Handle, TagMethodHandle, "a bootstrap method")
	for _, arg := range b.Args {
		if k.pool.ConstantDesc(arg) == "" {
			k.failf("Invalid constant pool index %d for a bootstrap argument", arg)
		}
	}
}
