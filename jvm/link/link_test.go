package link_test

import (
	"errors"
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"j2go/jvm/abi"
	"j2go/jvm/classfile"
	"j2go/jvm/link"
)

const (
	public    = classfile.Public
	packaged  = classfile.Flags(0)
	iface     = classfile.Public | classfile.Interface | classfile.Abstract
	abstract  = classfile.Public | classfile.Abstract
	rootClass = "java/lang/Object"
)

// world holds classes whose methods are all named m.
type world struct {
	*testing.T
	pointerSize int
	classes     map[string]*link.Class
}

func newWorld(t *testing.T, pointerSize int) *world {
	w := &world{t, pointerSize, map[string]*link.Class{}}
	w.define(&classfile.Class{Name: rootClass, Flags: public})
	return w
}

func (w *world) Load(_ *link.Class, name string) (*link.Class, error) { return w.classes[name], nil }
func (w *world) CheckModuleAccess(_, _ *link.Class) error             { return nil }
func (w *world) Locate(_, _ *link.Class) string                       { return "here" }

func (w *world) tryDefine(file *classfile.Class) (*link.Class, error) {
	d := link.Definition{File: file, Super: w.classes[file.Super], PointerSize: w.pointerSize}
	for _, name := range file.Interfaces {
		d.Interfaces = append(d.Interfaces, w.classes[name])
	}
	return link.Define(d)
}

func (w *world) define(file *classfile.Class) *link.Class {
	w.Helper()
	c, err := w.tryDefine(file)
	if err != nil {
		w.Fatal(err)
	}
	w.classes[c.Name] = c
	return c
}

func declare(flags classfile.Flags, name, super string, interfaces []string, method ...classfile.Flags) *classfile.Class {
	file := &classfile.Class{Name: name, Flags: flags, Super: super, Interfaces: interfaces}
	for _, flags := range method {
		file.Methods = append(file.Methods, classfile.Method{Flags: flags, Name: "m", Desc: "()V"})
	}
	return file
}

// outcome is the class whose method is selected, or the simple name of the error.
func outcome(m *link.Method, err error) string {
	var failure *classfile.Error
	if errors.As(err, &failure) {
		return strings.TrimPrefix(failure.Class, "java/lang/")
	}
	return m.Class.Name
}

func (w *world) expectSelection(receiver, resolved, want string) {
	w.Helper()
	if got := outcome(w.classes[receiver].Select(w.classes[resolved].Methods[0])); got != want {
		w.Errorf("%s.m on a %s selects %s, want %s", resolved, receiver, got, want)
	}
}

func TestPackagePrivateOverriding(t *testing.T) {
	w := newWorld(t, 8)
	w.define(declare(public, "p/A", rootClass, nil, packaged))
	w.define(declare(public, "q/B", "p/A", nil, public))   // cannot see A.m
	w.define(declare(public, "p/C", "q/B", nil, public))   // overrides both
	w.define(declare(public, "r/D", "p/C", nil, public))   // overrides A.m through C.m
	w.define(declare(public, "r/E", "q/B", nil, packaged)) // overrides B.m alone
	w.expectSelection("q/B", "p/A", "p/A")
	w.expectSelection("p/C", "p/A", "p/C")
	w.expectSelection("p/C", "q/B", "p/C")
	w.expectSelection("r/D", "p/A", "r/D")
	w.expectSelection("r/D", "q/B", "r/D")
	w.expectSelection("r/E", "p/A", "p/A")
	w.expectSelection("r/E", "q/B", "r/E")
}

func TestDefaultMethods(t *testing.T) {
	w := newWorld(t, 8)
	w.define(declare(iface, "I", rootClass, nil, public))
	w.define(declare(iface, "Refines", rootClass, []string{"I"}, public))
	w.define(declare(iface, "Withdraws", rootClass, []string{"I"}, abstract))
	w.define(declare(iface, "Rival", rootClass, nil, public))
	w.define(declare(public, "Specific", rootClass, []string{"I", "Refines"}))
	w.define(declare(public, "Lacking", rootClass, []string{"Withdraws"}))
	w.define(declare(public, "Torn", rootClass, []string{"I", "Rival"}))
	w.define(declare(public, "Hiding", rootClass, []string{"I"}, packaged))
	w.expectSelection("Specific", "I", "Refines")
	w.expectSelection("Lacking", "I", "AbstractMethodError")
	w.expectSelection("Torn", "I", "IncompatibleClassChangeError")
	w.expectSelection("Hiding", "I", "IllegalAccessError")
}

func TestIllegalSupertypes(t *testing.T) {
	w := newWorld(t, 8)
	w.define(declare(public|classfile.Final, "Final", rootClass, nil))
	w.define(declare(public, "Sealed", rootClass, nil, public|classfile.Final))
	w.define(declare(iface, "I", rootClass, nil))
	for want, file := range map[string]*classfile.Class{
		"cannot inherit from final class": declare(public, "X", "Final", nil),
		"overrides final method":          declare(public, "X", "Sealed", nil, public),
		"has interface I as super class":  declare(public, "X", "I", nil),
		"it is not an interface":          declare(public, "X", rootClass, []string{"Final"}),
	} {
		if _, err := w.tryDefine(file); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %q", err, want)
		}
	}
}

func TestMethodResolution(t *testing.T) {
	w := newWorld(t, 8)
	w.define(declare(public, "p/Base", rootClass, nil, classfile.Protected))
	w.define(declare(public, "q/Sub", "p/Base", nil))
	w.define(declare(public, "q/Sibling", "p/Base", nil))
	w.define(declare(packaged, "p/Secret", rootClass, nil, public))
	for _, test := range []struct {
		class, name string
		invoke      link.Invoke
		want        string
	}{
		{"q/Sub", "m", link.Virtual, "p/Base"},
		{"p/Base", "m", link.Special, "p/Base"},
		{"q/Sibling", "m", link.Virtual, "IllegalAccessError"},
		{"p/Secret", "m", link.Virtual, "IllegalAccessError"},
		{"q/Sub", "m", link.Static, "IncompatibleClassChangeError"},
		{"q/Sub", "gone", link.Virtual, "NoSuchMethodError"},
	} {
		ref := classfile.MemberRef{Tag: classfile.TagMethodref, Class: test.class, Name: test.name, Desc: "()V"}
		call, err := link.Resolver{World: w, Release: 17}.ResolveMethod(w.classes["q/Sub"], ref, test.invoke)
		if got := outcome(call.Method, err); got != test.want {
			t.Errorf("%+v: got %s", test, got)
		}
	}
}

func TestRandomLayoutsAreAlignedAndDisjoint(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	descs := []string{"Z", "B", "C", "S", "I", "J", "F", "D", "[I"}
	for round := range 500 {
		w := newWorld(t, 4<<(round%2))
		var fields []*link.Field
		c := w.classes[rootClass]
		for depth := range 4 {
			file := declare(public, fmt.Sprint("C", depth), c.Name, nil)
			for i := range random.IntN(7) {
				file.Fields = append(file.Fields, classfile.Field{Name: fmt.Sprint("f", i), Desc: descs[random.IntN(len(descs))]})
			}
			c = w.define(file)
			fields = append(fields, c.Fields...)
		}
		slices.SortFunc(fields, func(a, b *link.Field) int { return a.Offset - b.Offset })
		shape, end := c.Instance.Shape(w.pointerSize), abi.HeaderSize
		for _, f := range fields {
			size := f.Kind.Size(w.pointerSize)
			isPointer := shape[f.Offset/w.pointerSize] == link.PointerWord
			if f.Offset < end || f.Offset%size != 0 || isPointer != (f.Kind == abi.Ref) {
				t.Fatalf("round %d: %s of kind %s is at %d, after %d, in shape %s", round, f, f.Kind, f.Offset, end, shape)
			}
			end = f.Offset + size
		}
	}
}
