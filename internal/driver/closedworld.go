// Choosing the JDK's class files that --closed-world keeps.

package driver

import (
	"strings"

	"j2go/analyze"
	"j2go/jvm/classfile"
	"j2go/jvm/link"
)

// A keeper finds the classes of compiled code, and those of the little that is
// sure to be interpreted: class initialisers, and methods too large to compile.
type keeper struct {
	reach   *analyze.Reach
	kept    map[string]bool
	created map[*link.Class]bool
	scanned map[*link.Method]bool
	queue   []*link.Method
}

// neededClassFiles returns a test for the classes whose files a program needs, reflection apart.
func neededClassFiles(reach *analyze.Reach, modules []string) func(class string) bool {
	k := &keeper{reach: reach, kept: map[string]bool{}, created: map[*link.Class]bool{}, scanned: map[*link.Method]bool{}}
	for c := range reach.Classes {
		k.keep(c)
	}
	for m := range reach.Funcs {
		k.run(m)
	}
	for _, module := range modules {
		for _, name := range reach.World.Set.JDK.Classes(module) {
			if isLoadedByName(name, module) {
				k.instantiate(k.load(name))
			}
		}
	}
	for i := 0; i < len(k.queue); i++ {
		k.scan(k.queue[i])
	}
	return func(class string) bool { return k.kept[class] }
}

// isLoadedByName reports whether the JDK finds a class by a name that it puts
// together at run time, whatever the locale: formatting any number or date needs some.
func isLoadedByName(class, module string) bool {
	switch pkg := classfile.PackageOf(class); module {
	case "java.base":
		return strings.HasPrefix(pkg, "sun/text/resources") || strings.HasPrefix(pkg, "sun/util/resources") ||
			strings.HasPrefix(class, "sun/util/locale/provider/") && strings.HasSuffix(class, "Adapter")
	case "jdk.localedata":
		return strings.HasSuffix(pkg, "/provider")
	}
	return false
}

// load returns nil for a class that does not load, as it will not at run time.
func (k *keeper) load(name string) *link.Class {
	c, err := k.reach.World.Class(name)
	if err != nil {
		return nil
	}
	k.keep(c)
	return c
}

func (k *keeper) keep(c *link.Class) {
	if c == nil || k.kept[c.Name] {
		return
	}
	k.kept[c.Name] = true
	for _, related := range append([]*link.Class{c.Super, c.Host, c.Element}, c.Interfaces...) {
		k.keep(related)
	}
	if !c.IsArray() {
		// Access checks and Class.getSimpleName look at the enclosing classes.
		if dollar := strings.LastIndexByte(c.Name, '$'); dollar > 0 {
			k.load(c.Name[:dollar])
		}
		k.run(c.Initializer())
	}
}

// run notes that a method may be called.
func (k *keeper) run(m *link.Method) {
	if f := k.reach.Funcs[m]; m != nil && (f == nil || f.Stub) && !k.scanned[m] {
		k.scanned[m] = true
		k.queue = append(k.queue, m)
	}
}

// instantiate notes that a class's overriding methods may be called, and its constructor by reflection.
func (k *keeper) instantiate(c *link.Class) {
	if c == nil || k.created[c] {
		return
	}
	k.created[c] = true
	k.run(c.Method("<init>", "()V"))
	for dispatched := range k.reach.Dispatched {
		if c.IsSubtypeOf(dispatched.Class) {
			if selected, err := c.Select(dispatched); err == nil {
				k.run(selected)
			}
		}
	}
}

// scan keeps what an interpreted method names.
func (k *keeper) scan(m *link.Method) {
	file := m.Class.File
	code := file.Methods[m.Index].Code()
	if code == nil {
		return
	}
	for _, handler := range code.Handlers {
		if handler.CatchType != 0 {
			k.load(file.Pool.Class(handler.CatchType))
		}
	}
	for in := range code.Instructions() {
		switch in.Op {
		case classfile.OpNew:
			k.instantiate(k.load(file.Pool.Class(in.Index)))
		case classfile.OpLdc, classfile.OpAnewarray, classfile.OpMultianewarray, classfile.OpCheckcast, classfile.OpInstanceof:
			if file.Pool.Tag(in.Index) == classfile.TagClass {
				k.load(file.Pool.Class(in.Index))
			}
		case classfile.OpGetstatic, classfile.OpPutstatic, classfile.OpGetfield, classfile.OpPutfield,
			classfile.OpInvokevirtual, classfile.OpInvokespecial, classfile.OpInvokestatic, classfile.OpInvokeinterface:
			member := file.Pool.Member(in.Index)
			if c := k.load(member.Class); c != nil && in.Op.IsInvoke() {
				k.run(c.FindMethod(member.Name, member.Desc))
			}
		}
	}
}
