package asm_test

import (
	"errors"
	"slices"
	"strings"
	"testing"

	"j2go/jvm/classfile"
	"j2go/jvm/classfile/asm"
)

func assemble(emit func(m *asm.Method)) (string, error) {
	c := asm.NewClass(classfile.Java5, classfile.Public, "T", "java/lang/Object")
	emit(c.Method(classfile.Static, "f", "(J)J"))
	return c.Bytes()
}

func TestResolvesLabelsAndSizes(t *testing.T) {
	data, err := assemble(func(m *asm.Method) {
		var handler asm.Label
		start := m.Here()
		m.Load("J", 0)
		m.Int(-3)
		m.Jump(classfile.OpIfeq, start)
		m.Catch(start, m.Here(), &handler, "")
		m.Return()
		m.Bind(&handler)
		m.Store("LT;", m.NewLocal("LT;"))
		m.Jump(classfile.OpGoto, start)
	})
	if err != nil {
		t.Fatal(err)
	}
	c, err := classfile.Parse(data)
	if err != nil {
		t.Fatal(err)
	}
	const want = "\x16\x00" + "\x10\xfd" + "\x99\xff\xfc" + "\xad" + "\x3a\x02" + "\xa7\xff\xf6"
	code := c.Methods[0].Code()
	if code.Bytes != want || code.MaxStack != 3 || code.MaxLocals != 3 || !slices.Equal(code.Handlers, []classfile.Handler{{End: 7, Target: 8}}) {
		t.Errorf("got code %q, stack %d, locals %d, handlers %v", code.Bytes, code.MaxStack, code.MaxLocals, code.Handlers)
	}
}

func TestRefusals(t *testing.T) {
	for title, test := range map[string]struct {
		emit func(m *asm.Method)
		want error
	}{
		"unbound label": {func(m *asm.Method) { m.Jump(classfile.OpGoto, new(asm.Label)) }, asm.ErrUnboundLabel},
		"long string":   {func(m *asm.Method) { m.String(strings.Repeat("x", 1<<16)) }, asm.ErrTooLarge},
		"long jump": {func(m *asm.Method) {
			start := m.Here()
			for range 1<<15 + 1 {
				m.Op(classfile.OpNop)
			}
			m.Jump(classfile.OpGoto, start)
		}, asm.ErrTooLarge},
	} {
		if _, err := assemble(test.emit); !errors.Is(err, test.want) {
			t.Errorf("%s: got %v, want %v", title, err, test.want)
		}
	}
}
