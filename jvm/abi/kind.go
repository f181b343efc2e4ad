package abi

// A Kind is a JVM type with all references merged, written as its descriptor letter.
type Kind byte

// The kinds.
const (
	Boolean Kind = 'Z'
	Byte    Kind = 'B'
	Char    Kind = 'C'
	Short   Kind = 'S'
	Int     Kind = 'I'
	Long    Kind = 'J'
	Float   Kind = 'F'
	Double  Kind = 'D'
	Ref     Kind = 'L'
	Void    Kind = 'V'
)

// KindOf returns the kind of a well-formed field descriptor, or of "V".
func KindOf(desc string) Kind {
	if desc[0] == '[' {
		return Ref
	}
	return Kind(desc[0])
}

// Erased returns the kind that k has on the operand stack and in calls (JVMS 2.11.1).
func (k Kind) Erased() Kind {
	switch k {
	case Boolean, Byte, Char, Short:
		return Int
	}
	return k
}

// Wide reports whether k takes two local variables or stack slots.
func (k Kind) Wide() bool { return k == Long || k == Double }

// Size returns the bytes that a field or array element of kind k takes.
func (k Kind) Size(pointerSize int) int {
	switch k {
	case Boolean, Byte:
		return 1
	case Char, Short:
		return 2
	case Int, Float:
		return 4
	case Long, Double:
		return 8
	case Ref:
		return pointerSize
	}
	return 0
}

// String returns the Java keyword for k.
func (k Kind) String() string {
	switch k {
	case Boolean:
		return "boolean"
	case Byte:
		return "byte"
	case Char:
		return "char"
	case Short:
		return "short"
	case Int:
		return "int"
	case Long:
		return "long"
	case Float:
		return "float"
	case Double:
		return "double"
	case Void:
		return "void"
	}
	return "reference"
}

// A Signature is a method's erased parameter kinds, receiver first, followed by its erased
// result kind: "LIL" for List.get. Methods with equal signatures have the same Go type.
type Signature string

// SignatureOf erases a well-formed method descriptor.
func SignatureOf(desc string, hasReceiver bool) Signature {
	kinds := make([]byte, 0, 16)
	if hasReceiver {
		kinds = append(kinds, byte(Ref))
	}
	for i := 1; i < len(desc); i++ {
		if desc[i] == ')' {
			continue
		}
		kinds = append(kinds, byte(KindOf(desc[i:]).Erased()))
		for desc[i] == '[' {
			i++
		}
		if desc[i] == 'L' {
			for desc[i] != ';' {
				i++
			}
		}
	}
	return Signature(kinds)
}

// NumParams returns the number of parameters, the receiver included.
func (s Signature) NumParams() int { return len(s) - 1 }

// Param returns the kind of parameter i.
func (s Signature) Param(i int) Kind { return Kind(s[i]) }

// Result returns the kind of the result.
func (s Signature) Result() Kind { return Kind(s[len(s)-1]) }
