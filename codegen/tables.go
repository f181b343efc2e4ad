package codegen

// Filling rt/program's tables.

import (
	"slices"

	"j2go/analyze"
	"j2go/jvm/classfile"
	"j2go/jvm/link"
	"j2go/rt/natives/catalog"
	"j2go/rt/program"
)

type tableWriter struct {
	*numbering
	*program.Builder
	selectorsOf map[*link.Class][]*link.Method
	throwable   *link.Class
}

func (n *numbering) tables() []byte {
	var sizes []int
	for _, p := range n.parts {
		sizes = append(sizes, len(p.classes))
	}
	w := &tableWriter{numbering: n, Builder: program.NewBuilder(sizes), selectorsOf: map[*link.Class][]*link.Method{}}
	w.throwable, _ = n.World.Class("java/lang/Throwable")
	for _, p := range n.parts {
		for _, m := range p.selectors {
			w.selectorsOf[m.Class] = append(w.selectorsOf[m.Class], m)
			w.AddSelector(n.class(m.Class), m.Index)
		}
	}
	for _, s := range n.signatures {
		w.AddSignature(string(s.Signature))
	}
	w.addMembers()
	for _, p := range n.parts {
		for _, c := range p.classes {
			w.AddClass(w.record(c))
		}
	}
	for _, p := range n.parts {
		for _, f := range p.funcs {
			w.addSites(f)
		}
	}
	return w.Finish()
}

func (w *tableWriter) record(c *link.Class) *program.ClassRecord {
	r := &program.ClassRecord{
		ID: w.class(c), Name: c.Name, Module: analyze.Module(c), Flags: uint16(c.Flags), Modifiers: uint16(c.Flags),
		Super: w.class(c.Super), Host: w.class(c.Host), Element: w.class(c.Element),
		VTableSize: len(c.VTable), Initializer: program.NoFunc,
	}
	for _, i := range c.Interfaces {
		r.Interfaces = append(r.Interfaces, w.class(i))
	}
	if c.IsArray() {
		return r
	}
	r.Modifiers = uint16(link.Modifiers(c.File))
	r.Entry = max(slices.Index(w.World.Set.Entries, analyze.Entry(c)), 0)
	r.Shape = string(c.Instance.Shape(w.World.PointerSize))
	r.Traits = w.traits(c)
	r.Initializer = w.function(c.Initializer())
	r.Slots, r.Selections = w.slots(c), w.selections(c)
	for _, m := range c.Methods {
		if f := w.function(m); f != program.NoFunc {
			r.Methods = append(r.Methods, program.CompiledMethod{Index: m.Index, Func: f, Signature: w.signatureID[m.Signature()]})
		}
		if m.Name == "main" && c.Loader != nil {
			w.addMethod(c.Name, m)
		}
	}
	if c.Loader == nil && c.IsSubtypeOf(w.throwable) {
		for _, desc := range analyze.ThrowableConstructors {
			if m := c.Method("<init>", desc); w.function(m) != program.NoFunc {
				w.addMethod(c.Name, m)
			}
		}
	}
	return r
}

func (w *tableWriter) traits(c *link.Class) (traits program.Traits) {
	add := func(trait program.Traits, has bool) {
		if has {
			traits |= trait
		}
	}
	add(program.HasInitializer, c.Initializer() != nil)
	add(program.DeclaresDefaults, c.DeclaresDefaults())
	add(program.HasFinalizer, c.HasFinalizer())
	add(program.Verified, !w.Unverified[c])
	add(program.HasVariableConstants, slices.ContainsFunc(c.Fields, func(f *link.Field) bool {
		return f.IsStatic() && !f.Flags.Has(classfile.Final) && f.ConstantValue() != 0
	}))
	has := func(attribute string) bool { _, ok := c.File.Attributes.Find(attribute); return ok }
	add(program.IsNested, has("EnclosingMethod") ||
		slices.ContainsFunc(c.File.InnerClasses(), func(inner classfile.InnerClass) bool { return inner.Inner == c.Name }))
	add(program.HasClassMetadata, has("Signature") || has("RuntimeVisibleAnnotations"))
	return traits
}

// slots returns the slots that c fills and that compiled code calls through.
func (w *tableWriter) slots(c *link.Class) (slots []program.Slot) {
	for slot, m := range c.VTable {
		if m.Class != c || !w.isDispatched(c, slot) {
			continue
		}
		slots = append(slots, program.Slot{Slot: slot, Func: w.function(m), Signature: w.signatureID[m.Signature()]})
	}
	return slots
}

func (w *tableWriter) isDispatched(c *link.Class, slot int) bool {
	for ; c != nil && slot < len(c.VTable); c = c.Super {
		if _, ok := w.Dispatched[c.VTable[slot]]; ok {
			return true
		}
	}
	return false
}

// selections returns the interface methods for which c has another function than its superclass.
func (w *tableWriter) selections(c *link.Class) (selections []program.Selection) {
	if c.IsInterface() {
		return nil
	}
	selected := func(c *link.Class, m *link.Method) program.FuncID {
		target, _ := c.Select(m)
		return w.function(target)
	}
	for _, i := range c.AllInterfaces() {
		inherits := c.Super.IsSubtypeOf(i)
		for _, m := range w.selectorsOf[i] {
			inherited := program.NoFunc
			if inherits {
				inherited = selected(c.Super, m)
			}
			if f := selected(c, m); f != inherited {
				selections = append(selections, program.Selection{Selector: w.selectorID[m], Func: f})
			}
		}
	}
	return selections
}

// addMembers resolves what natives name, so that start-up parses no class file.
func (w *tableWriter) addMembers() {
	recorded := func(name string) *link.Class {
		if c, _ := w.World.Class(name); w.class(c) != program.NoClass {
			return c
		}
		return nil
	}
	for _, ref := range catalog.Methods {
		if c := recorded(ref.Class); c != nil {
			w.addMethod(ref.Class, c.FindMethod(ref.Name, ref.Desc))
		}
	}
	for _, ref := range catalog.Fields {
		// A constant is stored only when its class file is read.
		if f := recorded(ref.Class).FindField(ref.Name, ""); f != nil && (!f.IsStatic() || f.ConstantValue() == 0) {
			w.AddMember(ref.Class, ref.Name, "", program.Member{
				Class: w.class(f.Class), Index: f.Index, Flags: uint16(f.Flags), Kind: byte(f.Kind), Place: f.Offset,
			})
		}
	}
}

func (w *tableWriter) addMethod(named string, m *link.Method) {
	if m != nil {
		w.AddMember(named, m.Name, m.Desc, program.Member{Class: w.class(m.Class), Index: m.Index, Flags: uint16(m.Flags), Place: m.Slot})
	}
}

func (w *tableWriter) addSites(f *analyze.Func) {
	if len(f.Owners) == 0 {
		return
	}
	owners := make([]program.ClassID, len(f.Owners))
	for i, owner := range f.Owners {
		owners[i] = w.class(f.Class(owner))
	}
	name := f.Name
	if f.Body != "" {
		name = f.Body
	}
	w.AddSites(w.shardPaths[f.Shard]+"."+name, owners, f.Sites)
}
