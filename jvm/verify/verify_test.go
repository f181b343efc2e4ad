package verify_test

import (
	"errors"
	"slices"
	"strings"
	"testing"

	cf "j2go/jvm/classfile"
	"j2go/jvm/classfile/asm"
	"j2go/jvm/verify"
)

const (
	object = "java/lang/Object"
	ref    = "Ljava/lang/Object;"
)

// sample is a class T with one method.
type sample struct {
	title      string
	major      uint16 // 0: both 49 and 55, which needs code without jumps
	name, desc string // a static method f()V if empty; any other name is an instance method's
	code       func(m *asm.Method)
	cause      string // how the cause of the failure starts; empty if it verifies
}

func (s sample) build(t testing.TB, major uint16) string {
	name, desc, flags := "f", "()V", cf.Static
	if s.name != "" {
		name, flags = s.name, cf.Public
	}
	if s.desc != "" {
		desc = s.desc
	}
	c := asm.NewClass(major, cf.Public|cf.Super, "T", object)
	c.Field(0, "own", "I")
	s.code(c.Method(flags, name, desc))
	data, err := c.Bytes()
	if err != nil {
		t.Fatal(err)
	}
	return data
}

func (s sample) versions() []uint16 {
	if s.major != 0 {
		return []uint16{s.major}
	}
	return []uint16{cf.Java5, cf.Java11}
}

func ops(list ...cf.Opcode) func(*asm.Method) {
	return func(m *asm.Method) {
		for _, op := range list {
			m.Op(op)
		}
	}
}

// returnsArgument is a method that returns its argument, of type from, as one of type to.
func returnsArgument(from, to, cause string) sample {
	return sample{title: from + " as " + to, desc: "(" + from + ")" + to, code: ops(cf.OpAload0, cf.OpAreturn), cause: cause}
}

// callsClone calls Object's protected clone on an argument.
func callsClone(receiver, cause string) sample {
	return sample{title: "clone of " + receiver, desc: "(" + receiver + ")" + ref, cause: cause, code: func(m *asm.Method) {
		m.Op(cf.OpAload0)
		m.Invoke(cf.OpInvokevirtual, object, "clone", "()"+ref)
		m.Return()
	}}
}

// constructor runs before, and then the constructor of a class, on this.
func constructor(title, class string, before func(*asm.Method), cause string) sample {
	return sample{title: title, name: "<init>", cause: cause, code: func(m *asm.Method) {
		before(m)
		m.Op(cf.OpAload0)
		m.Invoke(cf.OpInvokespecial, class, "<init>", "()V")
		m.Return()
	}}
}

// joins returns one of its two arguments, of types a and b, as one of type to.
func joins(major uint16, a, b, to, cause string) sample {
	return sample{title: "join of " + a + b, major: major, desc: "(" + a + b + ")" + to, cause: cause, code: func(m *asm.Method) {
		var done asm.Label
		ops(cf.OpAload0, cf.OpDup)(m)
		m.Jump(cf.OpIfnonnull, &done)
		ops(cf.OpPop, cf.OpAload1)(m)
		m.Bind(&done)
		m.Return()
	}}
}

// callsSubroutine calls one subroutine with an int, and then a float, in slot 0, and reads each afterwards.
func callsSubroutine(title string, major uint16, body func(m *asm.Method, entry *asm.Label), cause string) sample {
	return sample{title: title, major: major, desc: "(III)V", cause: cause, code: func(m *asm.Method) {
		var entry asm.Label
		m.Jump(cf.OpJsr, &entry)
		ops(cf.OpIload0, cf.OpI2f, cf.OpFstore0)(m)
		m.Jump(cf.OpJsr, &entry)
		ops(cf.OpFload0, cf.OpReturn)(m)
		m.Bind(&entry)
		m.Op(cf.OpAstore1)
		body(m, &entry)
		m.Ret(1)
	}}
}

func subroutineOf(list ...cf.Opcode) func(*asm.Method, *asm.Label) {
	return func(m *asm.Method, _ *asm.Label) { ops(list...)(m) }
}

func setsField(name string) func(*asm.Method) {
	return func(m *asm.Method) {
		ops(cf.OpAload0, cf.OpIconst1)(m)
		m.Field(cf.OpPutfield, "T", name, "I")
	}
}

const (
	badStack  = "Bad type on operand stack"
	badLocal  = "Bad local variable type"
	badReturn = "Bad return type"
)

var samples = []sample{
	{title: "underflow", code: ops(cf.OpPop, cf.OpReturn), cause: "Operand stack underflow"},
	{title: "half of a long", code: ops(cf.OpLconst0, cf.OpPop, cf.OpReturn), cause: badStack},
	{title: "dup2 across a long", code: ops(cf.OpLconst0, cf.OpIconst0, cf.OpDup2, cf.OpReturn), cause: badStack},
	{title: "dup2_x2 of mixed sizes", code: ops(cf.OpIconst0, cf.OpFconst0, cf.OpDconst0, cf.OpDup2X2, cf.OpD2i, cf.OpPop, cf.OpFneg, cf.OpReturn)},
	{title: "long overwritten", desc: "(J)V", code: ops(cf.OpIconst0, cf.OpIstore1, cf.OpLload0, cf.OpReturn), cause: badLocal},
	{title: "slot out of range", code: ops(cf.OpIconst0, cf.OpIstore0, cf.OpReturn), cause: "Illegal local variable number"},
	{title: "wrong array", desc: "([I)V", code: ops(cf.OpAload0, cf.OpIconst0, cf.OpFaload, cf.OpReturn), cause: badStack},
	{title: "baload of booleans", desc: "([Z)V", code: ops(cf.OpAload0, cf.OpIconst0, cf.OpBaload, cf.OpReturn)},
	{title: "off the end, checked", major: cf.Java8, code: ops(cf.OpNop), cause: "Control flow falls through code end"},
	{title: "off the end, inferred", major: cf.Java5, code: ops(cf.OpNop), cause: "Falling off the end"},
	{title: "dead code, checked", major: cf.Java8, code: ops(cf.OpReturn, cf.OpPop), cause: "Expecting a stack map frame"},
	{title: "dead code, inferred", major: cf.Java5, code: ops(cf.OpReturn, cf.OpPop)},

	returnsArgument("Ljava/lang/Integer;", "Ljava/lang/Number;", ""),
	returnsArgument("Ljava/lang/Number;", "Ljava/lang/Integer;", badReturn),
	returnsArgument(ref, "Ljava/lang/Runnable;", ""),
	returnsArgument("[I", "Ljava/lang/Cloneable;", ""),
	returnsArgument("[I", "Ljava/lang/Runnable;", badReturn),
	returnsArgument("[[I", "["+ref, ""),
	returnsArgument("[I", "["+ref, badReturn),
	returnsArgument("[B", "[Z", badReturn),

	callsClone("LT;", ""),
	callsClone("[I", ""),
	callsClone("Ljava/lang/String;", "Bad access to protected data"),

	constructor("super()", object, ops(), ""),
	constructor("constructor of a stranger", "java/lang/String", ops(), "Bad <init> method call"),
	constructor("own field before super()", object, setsField("own"), ""),
	constructor("inherited field before super()", object, setsField("inherited"), badStack),
	constructor("this thrown before super()", object, ops(cf.OpAload0, cf.OpAthrow), badStack),
	{title: "no super()", name: "<init>", code: ops(cf.OpReturn), cause: "Constructor must call super()"},

	joins(cf.Java5, "Ljava/lang/Integer;", "Ljava/lang/Long;", "Ljava/lang/Number;", ""),
	joins(cf.Java5, "Ljava/lang/Integer;", "Ljava/lang/String;", "Ljava/lang/Number;", badReturn),
	joins(cf.Java5, "[Ljava/lang/Integer;", "[Ljava/lang/Long;", "[Ljava/lang/Number;", ""),
	joins(cf.Java6, "[I", "[J", ref, ""),
	joins(cf.Java7, "[I", "[J", ref, "Expecting a stackmap frame at branch target"),

	callsSubroutine("subroutine keeps the caller's types", cf.Java5, subroutineOf(cf.OpIconst0, cf.OpIstore2), ""),
	callsSubroutine("subroutine in version 50", cf.Java6, subroutineOf(), ""),
	callsSubroutine("subroutine in version 51", cf.Java7, subroutineOf(), "Bad instruction"),
	callsSubroutine("subroutine changes a type", cf.Java5, subroutineOf(cf.OpIconst0, cf.OpIstore0), badLocal),
	callsSubroutine("subroutine loads its address", cf.Java5, subroutineOf(cf.OpAload1, cf.OpPop), badLocal),
	callsSubroutine("subroutine loses its address", cf.Java5, subroutineOf(cf.OpIconst0, cf.OpIstore1), badLocal),
	callsSubroutine("recursive subroutine", cf.Java5, func(m *asm.Method, entry *asm.Label) { m.Jump(cf.OpJsr, entry) }, "Recursive call"),
}

func TestSamples(t *testing.T) {
	h := defaultHierarchy(t)
	for _, s := range samples {
		for _, major := range s.versions() {
			err := h.verify(s.build(t, major))
			var fault *verify.Error
			var thrown *cf.Error
			switch {
			case s.cause == "" && err == nil:
			case s.cause == "" || !errors.As(err, &fault) || !strings.HasPrefix(fault.Cause, s.cause):
				t.Errorf("%s, version %d: got %v, want %q", s.title, major, err, s.cause)
			case !errors.As(err, &thrown) || thrown.Class != cf.VerifyError:
				t.Errorf("%s, version %d: throws %v, want a VerifyError", s.title, major, thrown)
			}
		}
	}
}

func TestErrorNamesThePlace(t *testing.T) {
	s := sample{desc: "(F)I", code: ops(cf.OpNop, cf.OpFload0, cf.OpIneg, cf.OpIreturn)}
	err := defaultHierarchy(t).verify(s.build(t, cf.Java11))
	const want = "f(F)I at offset 2: Bad type on operand stack: Type float is not assignable to integer"
	if err == nil || err.Error() != want {
		t.Errorf("got %v, want %s", err, want)
	}
}

func TestLoadsOnlyWhatNamesCannotSettle(t *testing.T) {
	h := defaultHierarchy(t)
	for _, test := range []struct {
		from, to string
		loads    []string
	}{
		{"LAbsent;", "LAbsent;", nil},
		{"LAbsent;", ref, nil},
		{"[[LAbsent;", "[" + ref, nil},
		{"LAbsent;", "Ljava/util/List;", []string{"java/util/List"}},
		{"LAbsent;", "Ljava/lang/Number;", []string{"java/lang/Number", "Absent"}},
	} {
		err := h.verify(returnsArgument(test.from, test.to, "").build(t, cf.Java11))
		var want error
		if slices.Contains(test.loads, "Absent") {
			_, want = h.Class("Absent")
		}
		if !slices.Equal(h.loaded, test.loads) || !errors.Is(err, want) {
			t.Errorf("%s as %s: loaded %q and got %v, want %q and %v", test.from, test.to, h.loaded, err, test.loads, want)
		}
	}
}

func TestRefusesMethodsBeyondTheLimits(t *testing.T) {
	for title, jumps := range map[string]func(m *asm.Method){
		"many frames": func(m *asm.Method) {
			for range 20_000 {
				var next asm.Label
				m.Jump(cf.OpGoto, &next)
				m.Bind(&next)
			}
		},
		"many jumps to one frame": func(m *asm.Method) {
			var next asm.Label
			m.Int(0)
			m.TableSwitch(0, slices.Repeat([]*asm.Label{&next}, 16_000), &next)
			m.Bind(&next)
		},
	} {
		s := sample{code: func(m *asm.Method) {
			for range 60_000 {
				m.NewLocal("I")
			}
			m.Int(0)
			m.Store("I", m.NewLocal("I"))
			jumps(m)
			m.Return()
		}}
		if err := defaultHierarchy(t).verify(s.build(t, cf.Java5)); err == nil || !strings.Contains(err.Error(), "too complex") {
			t.Errorf("%s: got %v, want a refusal", title, err)
		}
	}
}

func FuzzClass(f *testing.F) {
	h := defaultHierarchy(f)
	for _, s := range samples {
		for _, major := range s.versions() {
			f.Add(s.build(f, major))
		}
	}
	for _, name := range []string{"java/util/StringJoiner", "java/util/Optional", "java/util/concurrent/CountDownLatch$Sync"} {
		data, _, _ := h.Set.JDK.Class(name)
		f.Add(data)
	}
	f.Fuzz(func(t *testing.T, data string) {
		var thrown *cf.Error
		if err := h.verify(data); err != nil && !errors.As(err, &thrown) {
			t.Errorf("%v stands for no throwable", err)
		}
	})
}
