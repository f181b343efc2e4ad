// This file replaces the call sites of java.lang.runtime.SwitchBootstraps. Such a site takes a selector and the
// label to start from. It returns the index of the first matching label, their number if none matches, or -1 for null.

package desugar

import (
	"strings"

	"j2go/jvm/classfile"
	"j2go/jvm/classfile/asm"
)

const (
	switchBootstraps = "java/lang/runtime/SwitchBootstraps"

	// maxLabels keeps every jump of the generated method within a 16-bit offset.
	maxLabels = 500

	selectorSlot = 0
	restartSlot  = 1
)

// matcher emits code that falls through if the selector, which is not null, matches a label, and jumps otherwise.
type matcher func(m *asm.Method, mismatch *asm.Label)

func (s *site) patternSwitch() body {
	params, result := classfile.SplitMethodDesc(s.Desc)
	if len(params) != 2 || !classfile.IsReference(params[0]) || params[1] != "I" || result != "I" || len(s.args) > maxLabels {
		return nil
	}
	var matcherOf func(label uint16) matcher
	switch {
	case s.bootstrappedBy(switchBootstraps, "typeSwitch", variadicRest):
		matcherOf = s.typeLabel
	case s.bootstrappedBy(switchBootstraps, "enumSwitch", variadicRest):
		matcherOf = func(label uint16) matcher { return s.enumLabel(classfile.ClassOfDesc(params[0]), label) }
	default:
		return nil
	}
	matchers := make([]matcher, len(s.args))
	for i, label := range s.args {
		if matchers[i] = matcherOf(label); matchers[i] == nil {
			return nil
		}
	}
	return func(m *asm.Method) { emitSwitch(m, matchers) }
}

func emitSwitch(m *asm.Method, matchers []matcher) {
	// The last entry is where no label has matched.
	entries := make([]*asm.Label, len(matchers)+1)
	for i := range entries {
		entries[i] = new(asm.Label)
	}
	var null, restart asm.Label
	m.Load("I", restartSlot)
	m.Jump(classfile.OpIfne, &restart)
	m.Load(objectDesc, selectorSlot)
	m.Jump(classfile.OpIfnull, &null)
	for i, entry := range entries {
		m.Bind(entry)
		if i < len(matchers) {
			matchers[i](m, entries[i+1])
		}
		m.Int(int32(i))
		m.Return()
	}

	// A guard has failed. This is kept apart so that the first attempt has no jump table.
	m.Bind(&restart)
	m.Load("I", restartSlot)
	m.Int(int32(len(entries)))
	m.Invoke(classfile.OpInvokestatic, objectsClass, "checkIndex", "(II)I")
	m.Op(classfile.OpPop)
	m.Load(objectDesc, selectorSlot)
	m.Jump(classfile.OpIfnull, &null)
	m.Load("I", restartSlot)
	m.TableSwitch(0, entries, entries[len(matchers)])

	m.Bind(&null)
	m.Int(-1)
	m.Return()
}

func (s *site) typeLabel(label uint16) matcher {
	switch s.pool.Tag(label) {
	case classfile.TagClass:
		return isInstance(s.pool.Class(label))
	case classfile.TagString:
		return isString(s.pool.String(label))
	case classfile.TagInteger:
		return isInteger(s.pool.Int(label))
	}
	// A qualified enum constant is EnumDesc.of(ClassDesc.of("binary.Name"), "CONSTANT").
	enumArgs := s.invokedConstant(label, "java/lang/Enum$EnumDesc")
	if len(enumArgs) != 2 || s.pool.Tag(enumArgs[1]) != classfile.TagString {
		return nil
	}
	classArgs := s.invokedConstant(enumArgs[0], "java/lang/constant/ClassDesc")
	if len(classArgs) != 1 {
		return nil
	}
	class := s.pool.String(classArgs[0])
	if class == "" || strings.ContainsAny(class, "/;[") {
		return nil
	}
	return isEnumConstant(classfile.InternalName(class), s.pool.String(enumArgs[1]))
}

func (s *site) enumLabel(enum string, label uint16) matcher {
	switch {
	case s.pool.Tag(label) == classfile.TagString:
		return isEnumConstant(enum, s.pool.String(label))
	case s.pool.Class(label) == enum:
		return isInstance(enum)
	}
	return nil
}

// invokedConstant returns the arguments of a dynamic constant that is computed by the static method "of" of a class.
func (s *site) invokedConstant(index uint16, class string) []uint16 {
	if s.pool.Tag(index) != classfile.TagDynamic {
		return nil
	}
	bootstrap := s.host.BootstrapMethod(s.pool.Dynamic(index).Bootstrap)
	factory := s.pool.MethodHandle(bootstrap.Handle)
	if factory.Class != "java/lang/invoke/ConstantBootstraps" || factory.Name != "invoke" || len(bootstrap.Args) == 0 {
		return nil
	}
	if of := s.pool.MethodHandle(bootstrap.Args[0]); of.Kind != classfile.RefInvokeStatic || of.Class != class || of.Name != "of" {
		return nil
	}
	return bootstrap.Args[1:]
}

func isInstance(class string) matcher {
	return func(m *asm.Method, mismatch *asm.Label) {
		m.Load(objectDesc, selectorSlot)
		m.Type(classfile.OpInstanceof, class)
		m.Jump(classfile.OpIfeq, mismatch)
	}
}

// callOnSelector pushes the result of a method without parameters, called on the selector as an instance of class.
func callOnSelector(m *asm.Method, class, name, result string) {
	m.Load(objectDesc, selectorSlot)
	m.Type(classfile.OpCheckcast, class)
	m.Invoke(classfile.OpInvokevirtual, class, name, "()"+result)
}

func jumpUnlessStringEquals(m *asm.Method, mismatch *asm.Label) {
	m.Invoke(classfile.OpInvokevirtual, stringClass, "equals", "("+objectDesc+")Z")
	m.Jump(classfile.OpIfeq, mismatch)
}

func isString(text string) matcher {
	return func(m *asm.Method, mismatch *asm.Label) {
		m.String(text)
		m.Load(objectDesc, selectorSlot)
		jumpUnlessStringEquals(m, mismatch)
	}
}

// isEnumConstant compares names, because the constant may have left the enum since the host was compiled.
func isEnumConstant(enum, name string) matcher {
	return func(m *asm.Method, mismatch *asm.Label) {
		isInstance(enum)(m, mismatch)
		m.String(name)
		callOnSelector(m, "java/lang/Enum", "name", stringDesc)
		jumpUnlessStringEquals(m, mismatch)
	}
}

func isInteger(value int32) matcher {
	const characterClass = "java/lang/Character"
	return func(m *asm.Method, mismatch *asm.Label) {
		var notNumber, compare asm.Label
		isInstance(numberClass)(m, &notNumber)
		callOnSelector(m, numberClass, "intValue", "I")
		m.Jump(classfile.OpGoto, &compare)
		m.Bind(&notNumber)
		isInstance(characterClass)(m, mismatch)
		callOnSelector(m, characterClass, "charValue", "C")
		m.Bind(&compare)
		m.Int(value)
		m.Jump(classfile.OpIfIcmpne, mismatch)
	}
}
