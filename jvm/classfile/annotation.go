// This file finds annotations (JVMS 4.7.16). The class library decodes their values.

package classfile

// maxAnnotationDepth bounds the recursion through nested element values. Annotations are not
// part of the format check, so any bytes may stand here.
const maxAnnotationDepth = 256

// HasAnnotation reports whether attrs, the attributes of c or of one of its members, hold a
// run-time visible annotation of the type with descriptor desc.
func (c *Class) HasAnnotation(attrs Attributes, desc string) bool {
	r := attrs.reader("RuntimeVisibleAnnotations")
	for count := r.U2(); count > 0 && !r.Truncated(); count-- {
		if c.Pool.Utf8(r.U2()) == desc {
			return true
		}
		skipElementPairs(&r, 0)
	}
	return false
}

func skipElementPairs(r *Reader, depth int) {
	for count := r.U2(); count > 0 && !r.Truncated(); count-- {
		r.U2()
		skipElementValue(r, depth)
	}
}

func skipElementValue(r *Reader, depth int) {
	if depth > maxAnnotationDepth {
		r.Bytes(r.Len() + 1)
		return
	}
	switch r.U1() {
	case 'e':
		r.U4()
	case '@':
		r.U2()
		skipElementPairs(r, depth+1)
	case '[':
		for count := r.U2(); count > 0 && !r.Truncated(); count-- {
			skipElementValue(r, depth+1)
		}
	default:
		r.U2()
	}
}
