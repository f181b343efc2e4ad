package loader

// This file keeps loading constraints (JVMS 5.3.4): two loaders that exchange
// objects must mean the same class by each name in the descriptors they share.

import (
	"cmp"
	"strings"
	"sync"
	"weak"

	"j2go/jvm/classfile"
	"j2go/jvm/link"
	"j2go/rt"
)

// A constraint is a set of loaders that must agree on one name, as a node of a union-find
// forest. It refers to no loader and only weakly to the class, so it never prevents unloading.
type constraint struct {
	merged *constraint
	class  weak.Pointer[Class] // of a root, once one of the loaders has it
}

var constraintLock sync.Mutex

// constraintOn returns the root of l's constraint for a name, or nil. It needs constraintLock.
func (l *Loader) constraintOn(name string) *constraint {
	root := l.constraints[name]
	if root == nil || root.merged == nil {
		return root
	}
	for root.merged != nil {
		root = root.merged
	}
	l.constraints[name] = root
	return root
}

// setConstraint needs constraintLock.
func (l *Loader) setConstraint(name string, root *constraint) {
	if l.constraints == nil {
		l.constraints = map[string]*constraint{}
	}
	l.constraints[strings.Clone(name)] = root
}

// meaning returns the class that l is known to give for a name, or nil. The built-in loaders
// have no choice, and loading with them runs none of the program's code, so they are asked now.
func (l *Loader) meaning(t *rt.Thread, name string) (c *Class) {
	if !l.IsBuiltin() {
		return l.Loaded(name)
	}
	if catch(t, func() { c = l.findBuiltin(t, name) }) != nil {
		return nil
	}
	return c
}

// constrain requires a and b to agree on a name, and reports whether they do so far.
func constrain(t *rt.Thread, a, b *Loader, name string) bool {
	if strings.HasPrefix(name, "java/") {
		return true // only the JDK's own loaders may define these
	}
	loaders := [...]*Loader{a, b}
	classes := [...]*Class{a.meaning(t, name), b.meaning(t, name)}
	if classes[0] != nil && classes[1] != nil {
		return classes[0] == classes[1]
	}

	constraintLock.Lock()
	defer constraintLock.Unlock()
	var roots [2]*constraint
	for i, l := range loaders {
		if roots[i] = l.constraintOn(name); roots[i] != nil && classes[i] == nil {
			classes[i] = roots[i].class.Value()
		}
	}
	if classes[0] != nil && classes[1] != nil && classes[0] != classes[1] {
		return false
	}
	root := cmp.Or(roots[0], roots[1], new(constraint))
	if class := cmp.Or(classes[0], classes[1]); class != nil {
		root.class = weak.Make(class)
	}
	for i, l := range loaders {
		if roots[i] == nil {
			l.setConstraint(name, root)
		} else if roots[i] != root {
			roots[i].merged = root
		}
	}
	return true
}

// checkConstraint throws LinkageError if l may not give c for its name, and otherwise binds it to that.
func (l *Loader) checkConstraint(t *rt.Thread, c *Class) {
	if c.origin != fromProgram && c.Loader == l {
		return // meaning has asked already
	}
	constraintLock.Lock()
	var other *Class
	if root := l.constraintOn(c.Name); root != nil {
		if other = root.class.Value(); other == nil {
			root.class = weak.Make(c)
		}
	}
	constraintLock.Unlock()
	if other != nil && other != c && other.Loader != l {
		panic(NewError(t, classfile.LinkageError, "loader constraint violation: loader "+l.describe(t)+" wants to load "+
			link.KindName(c.Flags)+" "+c.JavaName()+". A different "+link.KindName(other.Flags)+" with the same name was previously loaded by "+
			other.Loader.describe(t)+". ("+other.describePlaceAndParent(t)+")"))
	}
}

// disagreement constrains the loaders of a and b on each class in a field or method
// descriptor. It returns the first name on which they differ, or "".
func disagreement(t *rt.Thread, a, b *Class, desc string) string {
	if a.Loader == b.Loader || a.Loader.IsBuiltin() && b.Loader.IsBuiltin() {
		return ""
	}
	types := []string{desc}
	if desc[0] == '(' {
		params, result := classfile.SplitMethodDesc(desc)
		types = append(params, result)
	}
	for _, typ := range types {
		element := strings.TrimLeft(typ, "[")
		if name := classfile.ClassOfDesc(element); element[0] == 'L' && !constrain(t, a.Loader, b.Loader, name) {
			return name
		}
	}
	return ""
}

func describeParties(t *rt.Thread, a, b *Class) string {
	return " (" + a.describePlaceAndParent(t) + "; " + b.describePlaceAndParent(t) + ")"
}

func (c *Class) constrainField(t *rt.Thread, f *Field) {
	if name := disagreement(t, c, f.Class, f.Desc); name != "" {
		panic(NewError(t, classfile.LinkageError, `loader constraint violation: when resolving field "`+f.Name+`" of type `+
			classfile.BinaryName(name)+", the class loader "+c.Loader.describe(t)+" of the current class, "+c.JavaName()+
			", and the class loader "+f.Class.Loader.describe(t)+" for the field's defining "+link.KindName(f.Class.Flags)+", "+
			f.Class.JavaName()+", have different Class objects for type "+classfile.BinaryName(name)+describeParties(t, c, f.Class)))
	}
}

func (c *Class) constrainMethod(t *rt.Thread, m *Method) {
	name := disagreement(t, c, m.Class, m.Desc)
	if name == "" {
		return
	}
	kind := "method "
	if m.Class.IsInterface() {
		kind = "interface method "
	}
	panic(NewError(t, classfile.LinkageError, "loader constraint violation: when resolving "+kind+m.quoted()+
		" the class loader "+c.Loader.describe(t)+" of the current class, "+c.Name+", and the class loader "+
		m.Class.Loader.describe(t)+" for the method's defining class, "+m.Class.Name+
		", have different Class objects for the type "+name+" used in the signature"+describeParties(t, c, m.Class)))
}

// constrainOverrides imposes the constraints of preparation (JVMS 5.4.2).
func (c *Class) constrainOverrides(t *rt.Thread) {
	if c.Loader.IsBuiltin() || c.IsInterface() {
		return
	}
	all := c.linked(t)
	for slot, overridden := range c.Super.linked(t).vtable {
		m := all.vtable[slot]
		if m == overridden {
			continue
		}
		if name := disagreement(t, c, overridden.Class, m.Desc); name != "" {
			panic(NewError(t, classfile.LinkageError, "loader constraint violation for class "+c.JavaName()+
				": when selecting overriding method "+m.quoted()+" the class loader "+c.Loader.describe(t)+
				" of the selected method's type "+c.JavaName()+", and the class loader "+overridden.Class.Loader.describe(t)+
				" for its super type "+overridden.Class.JavaName()+" have different Class objects for the type "+
				classfile.BinaryName(name)+" used in the signature"+describeParties(t, c, overridden.Class)))
		}
	}
	for _, implemented := range all.link.AllInterfaces() {
		// The superclass has imposed the constraints of what c merely inherits.
		inherited := c.Super.IsSubtypeOf(ClassOfLink(implemented))
		for _, declared := range implemented.Methods {
			if !inherited || all.link.Method(declared.Name, declared.Desc) != nil {
				c.constrainImplementation(t, declared)
			}
		}
	}
}

func (c *Class) constrainImplementation(t *rt.Thread, declared *link.Method) {
	if !declared.IsVirtual() {
		return
	}
	selected := c.Link(t).FindMethod(declared.Name, declared.Desc)
	implemented, m := ClassOfLink(declared.Class), MethodOfLink(t, selected)
	if name := disagreement(t, implemented, m.Class, m.Desc); name != "" {
		panic(NewError(t, classfile.LinkageError, "loader constraint violation in interface itable initialization for class "+
			c.JavaName()+": when selecting method "+MethodOfLink(t, declared).quoted()+" the class loader "+implemented.Loader.describe(t)+
			" for super interface "+implemented.JavaName()+", and the class loader "+m.Class.Loader.describe(t)+
			" of the selected method's "+link.KindName(m.Class.Flags)+", "+m.Class.JavaName()+" have different Class objects for the type "+
			classfile.BinaryName(name)+" used in the signature"+describeParties(t, implemented, m.Class)))
	}
}
