package classfile_test

import (
	"errors"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	cf "j2go/jvm/classfile"
	"j2go/jvm/classfile/asm"
	"j2go/jvm/classpath"
)

func jdkClass(t testing.TB, name string) *cf.Class {
	jdk, err := classpath.DefaultJDK()
	if err != nil {
		t.Fatal(err)
	}
	data, _, _ := jdk.Class(name)
	c, err := cf.Parse(data)
	if err != nil {
		t.Fatalf("%s: %v", name, err)
	}
	return c
}

func equal[T any](t *testing.T, what string, got, want T) {
	t.Helper()
	if diff := cmp.Diff(want, got); diff != "" {
		t.Errorf("%s (-want +got):\n%s", what, diff)
	}
}

func TestReadsTheJDK(t *testing.T) {
	entry := jdkClass(t, "java/util/Map$Entry")
	equal(t, "nest host", entry.NestHost(), "java/util/Map")
	equal(t, "source file", entry.SourceFile(), "Map.java")
	equal(t, "signature", entry.Attributes.Signature(), "<K:Ljava/lang/Object;V:Ljava/lang/Object;>Ljava/lang/Object;")
	equal(t, "inner class", slices.Contains(entry.InnerClasses(),
		cf.InnerClass{Inner: entry.Name, Outer: "java/util/Map", Name: "Entry", Flags: cf.Public | cf.Static | cf.Interface | cf.Abstract}), true)
	equal(t, "bootstrap method", entry.Pool.MethodHandle(entry.BootstrapMethod(1).Handle).Name, "altMetafactory")
	equal(t, "bootstrap methods", entry.BootstrapMethods()[1], entry.BootstrapMethod(1))

	long := jdkClass(t, "java/lang/Long")
	equal(t, "constant", long.Pool.Long(long.Field("MIN_VALUE", "J").ConstantValue()), -1<<63)
	parse := long.Method("parseLong", "(Ljava/lang/String;)J")
	equal(t, "throws", parse.Exceptions(), []string{"java/lang/NumberFormatException"})
	equal(t, "has a line", parse.Code().LineAt(1) > 0, true)
	equal(t, "deprecated", long.HasAnnotation(long.Method("<init>", "(J)V").Attributes, "Ljava/lang/Deprecated;"), true)
	equal(t, "not deprecated", long.HasAnnotation(parse.Attributes, "Ljava/lang/Deprecated;"), false)

	components, _ := jdkClass(t, "jdk/net/UnixDomainPrincipal").Record()
	equal(t, "components", []string{components[0].Name, components[1].Name}, []string{"user", "group"})
	equal(t, "sealed", slices.Contains(jdkClass(t, "java/lang/constant/ConstantDesc").PermittedSubclasses(), "java/lang/String"), true)
}

func TestDescriptors(t *testing.T) {
	const desc = "(I[[JLa)b;D)[La)b;"
	params, result := cf.SplitMethodDesc(desc)
	equal(t, "parameters", params, []string{"I", "[[J", "La)b;", "D"})
	equal(t, "result", result, "[La)b;")
	equal(t, "joined", cf.MethodDesc(params, result), desc)
	equal(t, "slots", cf.ParamSlots(desc), 5)
	equal(t, "source", cf.SourceMethod("p/C", "m", "([[ZLp/D$E;)V"), "void p.C.m(boolean[][], p.D$E)")
}

func TestModifiedUTF8(t *testing.T) {
	const text, modified = "a\x00é€😀", "a\xc0\x80\xc3\xa9\xe2\x82\xac\xed\xa0\xbd\xed\xb8\x80"
	equal(t, "encoded", cf.FromUTF8(text), modified)
	equal(t, "decoded", cf.ToUTF8(modified), text)
	units := make([]uint16, 1<<16)
	for i := range units {
		units[i] = uint16(i)
	}
	equal(t, "every unit survives", slices.Equal(cf.ToUTF16(cf.FromUTF16(units)), units), true)
}

func TestDecode(t *testing.T) {
	type summary struct {
		Op           cf.Opcode
		Next         int
		Index, Value int
		Targets      []int
	}
	for code, want := range map[string]summary{
		"\x02":                     {Op: cf.OpIconstM1, Next: 1, Value: -1},
		"\x2d":                     {Op: cf.OpAload, Next: 1, Index: 3},
		"\x48":                     {Op: cf.OpDstore, Next: 1, Index: 1},
		"\x11\xff\xfe":             {Op: cf.OpSipush, Next: 3, Value: -2},
		"\x13\x01\x00":             {Op: cf.OpLdc, Next: 3, Index: 256},
		"\xc4\x84\x01\x00\xff\x00": {Op: cf.OpIinc, Next: 6, Index: 256, Value: -256},
		"\xc9\xff\xff\xff\xfb":     {Op: cf.OpJsr, Next: 5, Targets: []int{-5}},
		"\xaa...\x00\x00\x00\x09\xff\xff\xff\xff\x00\x00\x00\x00\x00\x00\x00\x07\x00\x00\x00\x08": {Op: cf.OpTableswitch, Next: 24, Targets: []int{9, 7, 8}},
	} {
		in, ok := cf.Decode(code, 0)
		equal(t, "decodes", ok, true)
		equal(t, in.Op.String(), summary{in.Op, in.Next, int(in.Index), int(in.Value), slices.Collect(in.Targets)}, want)
		_, ok = cf.Decode(code[:len(code)-1], 0)
		equal(t, "decodes when cut short", ok, false)
	}
}

func TestCheckVersion(t *testing.T) {
	for _, test := range []struct {
		version string // minor and major
		preview bool
		want    string
	}{
		{"\x00\x03\x00\x2d", false, ""},
		{"\x00\x00\x00\x3d", false, ""},
		{"\x00\x00\x00\x3e", false, "more recent version"},
		{"\x00\x01\x00\x3d", false, "non-zero minor"},
		{"\xff\xff\x00\x3d", false, "--enable-preview"},
		{"\xff\xff\x00\x3d", true, ""},
		{"\xff\xff\x00\x3c", true, "preview features that are unsupported"},
	} {
		expectError(t, cf.CheckVersion("\xca\xfe\xba\xbe"+test.version, "T", 17, test.preview), cf.UnsupportedClassVersionError, test.want)
	}
}

// expectError fails unless err is nil and text is empty, or err is a throwable of the class that mentions text.
func expectError(t *testing.T, err error, class, text string) {
	t.Helper()
	var thrown *cf.Error
	if err == nil && text == "" || text != "" && errors.As(err, &thrown) && thrown.Class == class && strings.Contains(thrown.Message, text) {
		return
	}
	t.Errorf("got %v, want %q", err, text)
}

func TestCheck(t *testing.T) {
	field := func(flags cf.Flags, name, desc string) func(*asm.Class) {
		return func(c *asm.Class) { c.Field(flags, name, desc) }
	}
	method := func(flags cf.Flags, name, desc string) func(*asm.Class) {
		return func(c *asm.Class) { c.Method(flags|cf.Native, name, desc) }
	}
	for _, test := range []struct {
		major uint16
		add   func(*asm.Class)
		want  string
	}{
		{cf.Java5, field(0, "a b\n", "I"), ""},
		{cf.Java1, field(0, "a b", "I"), "Illegal field name"},
		{cf.Java8, field(0, "a.b", "I"), "Illegal field name"},
		{cf.Java8, field(0, "\xc1\x81", "I"), "Illegal UTF8"},
		{cf.Java8, field(0, "a", "V"), "illegal signature"},
		{cf.Java8, field(0, "a", "La//b;"), "illegal signature"},
		{cf.Java8, field(0, "a", strings.Repeat("[", 255)+"I"), ""},
		{cf.Java8, field(0, "a", strings.Repeat("[", 256)+"I"), "illegal signature"},
		{cf.Java8, field(cf.Final|cf.Volatile, "a", "I"), "Illegal modifiers"},
		{cf.Java8, field(0, "taken", "I"), "Duplicate field"},
		{cf.Java8, field(0, "taken", "J"), ""},
		{cf.Java8, method(0, "<a>", "()V"), "Illegal method name"},
		{cf.Java8, method(0, "a", "(V)V"), "illegal signature"},
		{cf.Java8, method(0, "<init>", "()V"), "illegal modifiers"},
		{cf.Java8, method(cf.Public|cf.Private, "a", "()V"), "illegal modifiers"},
		{cf.Java8, method(cf.Static, "a", "("+strings.Repeat("I", 255)+")V"), ""},
		{cf.Java8, method(0, "a", "("+strings.Repeat("I", 255)+")V"), "Too many arguments"},
		{cf.Java8, func(c *asm.Class) { c.Method(0, "a", "()V") }, "Invalid method Code length 0"},
	} {
		c := asm.NewClass(test.major, cf.Public, "T", "java/lang/Object")
		c.Field(0, "taken", "I")
		test.add(c)
		data, err := c.Bytes()
		if err != nil {
			t.Fatal(err)
		}
		file, err := cf.Parse(data)
		if err != nil {
			t.Fatal(err)
		}
		expectError(t, file.Check(), cf.ClassFormatError, test.want)
	}
}

func TestEveryPrefixIsTruncated(t *testing.T) {
	data := jdkClass(t, "java/util/Map$Entry").Data()
	for size := range len(data) {
		_, err := cf.Parse(data[:size])
		expectError(t, err, cf.ClassFormatError, "Truncated")
	}
	_, err := cf.Parse(data + "\x00")
	expectError(t, err, cf.ClassFormatError, "Extra bytes")
}

// FuzzParse uses every accessor on classes that have not been checked.
func FuzzParse(f *testing.F) {
	for _, name := range []string{"java/util/Map$Entry", "jdk/net/UnixDomainPrincipal", "java/lang/Deprecated", "java/time/Month"} {
		f.Add(jdkClass(f, name).Data())
	}
	f.Fuzz(func(t *testing.T, data string) {
		c, err := cf.Parse(data)
		if err != nil {
			return
		}
		valid := c.Check() == nil
		c.InnerClasses()
		c.EnclosingMethod()
		c.BootstrapMethods()
		c.Record()
		c.Module()
		c.HasAnnotation(c.Attributes, "LA;")
		for i := range c.Pool.Len() {
			c.Pool.MethodHandle(uint16(i))
			cf.ToUTF8(c.Pool.Utf8(uint16(i)))
		}
		for _, m := range c.Methods {
			m.Parameters()
			if params, result := cf.SplitMethodDesc(m.Desc); valid && cf.MethodDesc(params, result) != m.Desc {
				t.Errorf("the valid descriptor %q splits into %q and %q", m.Desc, params, result)
			}
			if code := m.Code(); code != nil {
				code.Lines()
				code.Locals()
				for in := range code.Instructions() {
					if in.Next <= in.PC || in.Next > len(code.Bytes) {
						t.Errorf("the instruction at %d ends at %d", in.PC, in.Next)
					}
				}
			}
		}
	})
}
