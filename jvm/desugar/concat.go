// This file replaces the call sites of java.lang.invoke.StringConcatFactory.
//
// The code works as the JDK's own method handles do, on the helpers that every supported release has:
// it adds up the length and coder of the result, allocates its bytes once, and fills them from the end.

package desugar

import (
	"math"
	"slices"
	"strconv"
	"strings"

	"j2go/jvm/classfile"
	"j2go/jvm/classfile/asm"
)

const (
	concatFactory = "java/lang/invoke/StringConcatFactory"
	concatHelper  = "java/lang/StringConcatHelper"

	makeConcatRest          = "Ljava/lang/invoke/MethodType;)Ljava/lang/invoke/CallSite;"
	makeConcatConstantsRest = "Ljava/lang/invoke/MethodType;Ljava/lang/String;[Ljava/lang/Object;)Ljava/lang/invoke/CallSite;"

	// In a recipe, these stand for the next argument and for the next constant.
	recipeArgument = "\x01"
	recipeConstant = "\x02"

	maxConcatSlots = 200

	// utf16Coder is the bit that marks a result that Latin-1 cannot hold, in the helpers' length-and-coder word.
	utf16Coder = 1 << 32
)

// template is a string with holes: texts[0], a value, texts[1], and so on.
type template struct{ texts []string }

func (s *site) concat() body {
	values := parameters(s.Desc, 0)
	var t template
	switch {
	case classfile.Result(s.Desc) != stringDesc || classfile.ParamSlots(s.Desc) > maxConcatSlots:
		return nil
	case s.bootstrappedBy(concatFactory, "makeConcat", makeConcatRest) && len(s.args) == 0:
		t.texts = make([]string, len(values)+1)
	case s.bootstrappedBy(concatFactory, "makeConcatWithConstants", makeConcatConstantsRest) &&
		len(s.args) > 0 && s.pool.Tag(s.args[0]) == classfile.TagString:
		t = s.parseRecipe(s.pool.String(s.args[0]), s.args[1:])
	}
	if len(t.texts) != len(values)+1 || !t.fits() {
		return nil
	}
	return func(m *asm.Method) {
		t.emit(m, values)
		m.Return()
	}
}

// parseRecipe returns the empty template unless the constants are as many as the recipe needs, and easy to print.
func (s *site) parseRecipe(recipe string, constants []uint16) template {
	if strings.Count(recipe, recipeConstant) != len(constants) {
		return template{}
	}
	texts := strings.Split(recipe, recipeArgument)
	for i, text := range texts {
		var expanded strings.Builder
		for {
			before, after, found := strings.Cut(text, recipeConstant)
			if expanded.WriteString(before); !found {
				break
			}
			constant, ok := s.constantText(constants[0])
			if !ok || expanded.Len() > math.MaxUint16 {
				return template{}
			}
			expanded.WriteString(constant)
			text, constants = after, constants[1:]
		}
		texts[i] = expanded.String()
	}
	return template{texts}
}

func (s *site) constantText(index uint16) (string, bool) {
	switch s.pool.Tag(index) {
	case classfile.TagString:
		return s.pool.String(index), true
	case classfile.TagInteger:
		return strconv.Itoa(int(s.pool.Int(index))), true
	case classfile.TagLong:
		return strconv.FormatInt(s.pool.Long(index), 10), true
	}
	return "", false
}

// fits reports whether each text can be a constant.
func (t template) fits() bool {
	return !slices.ContainsFunc(t.texts, func(text string) bool { return len(text) > math.MaxUint16 })
}

// emit pushes a new string, made of t with values in its holes.
func (t template) emit(m *asm.Method, values []variable) {
	if t.emitPair(m, values) {
		return
	}
	values = slices.Clone(values)
	for i, v := range values {
		values[i] = stringify(m, v)
	}

	m.Long(t.initialLengthCoder())
	for _, v := range values {
		v.load(m)
		m.Invoke(classfile.OpInvokestatic, concatHelper, "mix", "(J"+v.desc+")J")
	}
	lengthCoder := storeNew(m, "J")

	if suffix := t.texts[len(values)]; suffix == "" {
		lengthCoder.load(m)
		m.Invoke(classfile.OpInvokestatic, concatHelper, "newArray", "(J)[B")
	} else {
		m.String(suffix)
		lengthCoder.load(m)
		m.Invoke(classfile.OpInvokestatic, concatHelper, "newArrayWithSuffix", "("+stringDesc+"J)[B")
	}
	bytes := storeNew(m, "[B")

	bytes.load(m)
	lengthCoder.load(m)
	for i, v := range slices.Backward(values) {
		bytes.load(m)
		v.load(m)
		m.String(t.texts[i])
		m.Invoke(classfile.OpInvokestatic, concatHelper, "prepend", "(J[B"+v.desc+stringDesc+")J")
	}
	m.Invoke(classfile.OpInvokestatic, concatHelper, "newString", "([BJ)"+stringDesc)
}

// emitPair handles the commonest case, two parts that are objects or texts, with one call.
func (t template) emitPair(m *asm.Method, values []variable) bool {
	parts := len(values)
	for _, text := range t.texts {
		if text != "" {
			parts++
		}
	}
	if parts != 2 || slices.ContainsFunc(values, func(v variable) bool { return !classfile.IsReference(v.desc) }) {
		return false
	}
	for i, text := range t.texts {
		if text != "" {
			m.String(text)
		}
		if i < len(values) {
			values[i].load(m)
		}
	}
	m.Invoke(classfile.OpInvokestatic, concatHelper, "simpleConcat", "("+objectDesc+objectDesc+")"+stringDesc)
	return true
}

// initialLengthCoder returns the length of the texts other than the last, which newArrayWithSuffix adds itself,
// and the coder of them all.
func (t template) initialLengthCoder() int64 {
	var length, coder int64
	for i, text := range t.texts {
		units := classfile.ToUTF16(text)
		if i < len(t.texts)-1 {
			length += int64(len(units))
		}
		if slices.ContainsFunc(units, func(unit uint16) bool { return unit > math.MaxUint8 }) {
			coder = utf16Coder
		}
	}
	return length | coder
}

// stringify returns v as one of the types that the helpers take: boolean, char, int, long or a String that is not null.
func stringify(m *asm.Method, v variable) variable {
	switch v.desc {
	case "Z", "C", "I", "J":
		return v
	case "B", "S":
		return variable{"I", v.slot}
	case "F", "D":
		v.load(m)
		m.Invoke(classfile.OpInvokestatic, stringClass, "valueOf", "("+v.desc+")"+stringDesc)
	default:
		v.load(m)
		m.Invoke(classfile.OpInvokestatic, concatHelper, "stringOf", "("+objectDesc+")"+stringDesc)
	}
	return storeNew(m, stringDesc)
}
