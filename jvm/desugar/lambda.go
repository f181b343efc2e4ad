// This file recognises the call sites of java.lang.invoke.LambdaMetafactory.

package desugar

import (
	"slices"

	"j2go/jvm/classfile"
)

const (
	lambdaMetafactory = "java/lang/invoke/LambdaMetafactory"
	metafactoryRest   = "Ljava/lang/invoke/MethodType;Ljava/lang/invoke/MethodType;Ljava/lang/invoke/MethodHandle;" +
		"Ljava/lang/invoke/MethodType;)Ljava/lang/invoke/CallSite;"
	// variadicRest ends the descriptor of a bootstrap method that takes any static arguments.
	variadicRest = "Ljava/lang/invoke/MethodType;[Ljava/lang/Object;)Ljava/lang/invoke/CallSite;"

	serializable = "java/io/Serializable"
)

// The flags of altMetafactory.
const (
	flagSerializable = 1 << iota
	flagMarkers
	flagBridges
)

// maxCapturedSlots leaves room for the receiver of the constructor (JVMS 4.3.3).
const maxCapturedSlots = 254

// lambda describes the objects that a call site makes.
type lambda struct {
	*site
	interfaces   []string // the functional interface first
	methodDescs  []string // of the interface method, then of its bridges
	instantiated string   // the descriptor that is enforced on a call
	impl         classfile.HandleRef
	serializable bool

	captured   []variable
	implParams []string // with any receiver first
	implResult string
}

func (s *site) lambda() (*lambda, bool) {
	const commonArgs = 3
	plain := s.bootstrappedBy(lambdaMetafactory, "metafactory", metafactoryRest) && len(s.args) == commonArgs
	alternative := s.bootstrappedBy(lambdaMetafactory, "altMetafactory", variadicRest) && len(s.args) > commonArgs
	result := classfile.Result(s.Desc)
	if !plain && !alternative || result == "" || result[0] != 'L' {
		return nil, false
	}
	l := &lambda{
		site:         s,
		interfaces:   []string{classfile.ClassOfDesc(result)},
		methodDescs:  []string{s.pool.MethodType(s.args[0])},
		impl:         s.pool.MethodHandle(s.args[1]),
		instantiated: s.pool.MethodType(s.args[2]),
		captured:     parameters(s.Desc, 0),
	}
	if alternative && !l.readOptions(s.args[commonArgs:]) {
		return nil, false
	}
	return l, l.readImpl() && l.adaptable()
}

// readOptions reads the flags, marker interfaces and bridges of altMetafactory.
func (l *lambda) readOptions(args []uint16) bool {
	ok := true
	next := func(tag classfile.Tag) uint16 {
		if len(args) == 0 || l.pool.Tag(args[0]) != tag {
			ok = false
			return 0
		}
		index := args[0]
		args = args[1:]
		return index
	}
	list := func(tag classfile.Tag, add func(index uint16)) {
		count := l.pool.Int(next(classfile.TagInteger))
		for ok = ok && count >= 0; ok && count > 0; count-- {
			add(next(tag))
		}
	}
	flags := l.pool.Int(next(classfile.TagInteger))
	if flags&flagMarkers != 0 {
		list(classfile.TagClass, func(index uint16) { l.interfaces = appendNew(l.interfaces, l.pool.Class(index)) })
	}
	if flags&flagBridges != 0 {
		list(classfile.TagMethodType, func(index uint16) { l.methodDescs = appendNew(l.methodDescs, l.pool.MethodType(index)) })
	}
	if l.serializable = flags&flagSerializable != 0; l.serializable {
		l.interfaces = appendNew(l.interfaces, serializable)
	}
	return ok && len(args) == 0
}

func appendNew(list []string, item string) []string {
	if slices.Contains(list, item) {
		return list
	}
	return append(list, item)
}

// readImpl finds the type of the implementation handle, and reports whether another class can make its call.
func (l *lambda) readImpl() bool {
	l.implParams, l.implResult = classfile.SplitMethodDesc(l.impl.Desc)
	owner := classfile.DescOfClass(l.impl.Class)
	switch l.impl.Kind {
	case classfile.RefInvokeStatic:
	case classfile.RefNewInvokeSpecial:
		l.implResult = owner
	case classfile.RefInvokeSpecial:
		// A virtual call of a private method does the same. Only the host itself can make a super call.
		m := l.host.Method(l.impl.Name, l.impl.Desc)
		if l.impl.Class != l.host.Name || m == nil || !m.Flags.Has(classfile.Private) {
			return false
		}
		fallthrough
	case classfile.RefInvokeVirtual, classfile.RefInvokeInterface:
		l.implParams = slices.Insert(l.implParams, 0, owner)
	default:
		return false
	}
	return true
}

func (l *lambda) hasReceiver() bool {
	return l.impl.Kind != classfile.RefInvokeStatic && l.impl.Kind != classfile.RefNewInvokeSpecial
}

// adaptable applies the metafactory's rules as far as descriptors can tell. What depends on the class
// hierarchy is left to the casts in the generated code.
func (l *lambda) adaptable() bool {
	params, result := classfile.SplitMethodDesc(l.instantiated)
	if result == "" || len(l.captured)+len(params) != len(l.implParams) || classfile.ParamSlots(l.Desc) > maxCapturedSlots {
		return false
	}
	for i, v := range l.captured {
		isReceiver := i == 0 && l.hasReceiver() && classfile.IsReference(v.desc)
		if !isReceiver && v.desc != l.implParams[i] {
			return false
		}
	}
	for i, param := range params {
		if !convertible(param, l.implParams[len(l.captured)+i], true) {
			return false
		}
	}
	if result != "V" && !convertible(l.implResult, result, false) {
		return false
	}
	return !slices.ContainsFunc(l.methodDescs, func(desc string) bool {
		erasedParams, erasedResult := classfile.SplitMethodDesc(desc)
		return !slices.EqualFunc(erasedParams, params, erases) || !erases(erasedResult, result)
	})
}

// erases reports whether general can be the erasure of specific.
func erases(general, specific string) bool {
	return general == specific || classfile.IsReference(general) && classfile.IsReference(specific)
}

func (l *lambda) implOpcode() classfile.Opcode {
	switch {
	case l.impl.Kind == classfile.RefInvokeStatic:
		return classfile.OpInvokestatic
	case l.impl.Kind == classfile.RefNewInvokeSpecial:
		return classfile.OpInvokespecial
	case l.impl.Tag == classfile.TagInterfaceMethodref:
		return classfile.OpInvokeinterface
	}
	return classfile.OpInvokevirtual
}
