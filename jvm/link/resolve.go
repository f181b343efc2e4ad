package link

// Resolution of symbolic references (JVMS 5.4.3), with the checks that each instruction adds.

import "j2go/jvm/classfile"

// A World supplies what linking cannot know: loaders and modules.
type World interface {
	// Load returns the class, or array class, that from's loader gives for name.
	Load(from *Class, name string) (*Class, error)
	// CheckModuleAccess fails unless from's module may use the public class to.
	CheckModuleAccess(from, to *Class) error
	// Locate says where two classes are, as in "A and B are in unnamed module of loader 'app'".
	Locate(a, b *Class) string
}

// A Resolver resolves references. It keeps no state: callers cache what they need.
// Its errors are *classfile.Error, or come from the World.
type Resolver struct {
	World   World
	Release int // of the JDK, whose messages are followed
}

// ResolveClass resolves a class name used in from.
func (r Resolver) ResolveClass(from *Class, name string) (*Class, error) {
	if name == from.Name {
		return from, nil // a hidden class cannot be loaded by name
	}
	if from.Host != nil && name == from.Host.Name {
		return from.Host, nil
	}
	c, err := r.World.Load(from, name)
	if err != nil {
		return nil, err
	}
	if err := r.CheckClassAccess(from, c); err != nil {
		return nil, err
	}
	return c, nil
}

// ResolveNew resolves the operand of a new instruction.
func (r Resolver) ResolveNew(from *Class, name string) (*Class, error) {
	c, err := r.ResolveClass(from, name)
	if err == nil && !c.IsConcrete() {
		return nil, classfile.Errorf(classfile.InstantiationError, "%s", classfile.BinaryName(c.Name))
	}
	return c, err
}

// FindField looks a field up in c and its supertypes (JVMS 5.4.3.2). It returns nil if there is none.
func (c *Class) FindField(name, desc string) *Field {
	for ; c != nil; c = c.Super {
		if f := c.Field(name, desc); f != nil {
			return f
		}
		for _, i := range c.Interfaces {
			if f := i.FindField(name, desc); f != nil {
				return f
			}
		}
	}
	return nil
}

// ResolveField resolves the operand of a getfield, putfield, getstatic or putstatic in the method from.
func (r Resolver) ResolveField(from *Method, ref classfile.MemberRef, static, write bool) (*Field, error) {
	named, err := r.ResolveClass(from.Class, ref.Class)
	if err != nil {
		return nil, err
	}
	f := named.FindField(ref.Name, ref.Desc)
	switch {
	case f == nil && r.Release < 21:
		return nil, classfile.Errorf(classfile.NoSuchFieldError, "%s", ref.Name)
	case f == nil:
		return nil, classfile.Errorf(classfile.NoSuchFieldError, "Class %s does not have member field '%s %s'", classfile.BinaryName(named.Name), classfile.SourceType(ref.Desc), ref.Name)
	case !r.CanAccessMember(from.Class, named, f.Class, f.Flags):
		return nil, illegalAccess("class %s tried to access %sfield %s (%s)",
			classfile.BinaryName(from.Class.Name), accessName(f.Flags), classfile.BinaryName(f.String()), r.World.Locate(from.Class, f.Class))
	case f.IsStatic() != static:
		return nil, incompatible("Expected %s field %s.%s", staticName(static), classfile.BinaryName(named.Name), f.Name)
	case write && f.Flags.Has(classfile.Final) && !from.Class.Trusted:
		if err := checkFinalWrite(from, f); err != nil {
			return nil, err
		}
	}
	return f, nil
}

func checkFinalWrite(from *Method, f *Field) error {
	initializer := "<init>"
	if f.IsStatic() {
		initializer = "<clinit>"
	}
	switch {
	case from.Class != f.Class:
		return illegalAccess("Update to %s final field %s attempted from a different class (%s) than the field's declaring class",
			staticName(f.IsStatic()), classfile.BinaryName(f.String()), classfile.BinaryName(from.Class.Name))
	case from.Name != initializer && f.Class.File.Major >= 53:
		return illegalAccess("Update to %s final field %s attempted from a different method (%s) than the initializer method %s ",
			staticName(f.IsStatic()), classfile.BinaryName(f.String()), from.Name, initializer)
	}
	return nil
}

func staticName(static bool) string {
	if static {
		return "static"
	}
	return "non-static"
}

// FindMethod looks a method up in c and its supertypes (JVMS 5.4.3.3, 5.4.3.4). It returns nil if there is none.
func (c *Class) FindMethod(name, desc string) *Method {
	for owner := c; owner != nil; owner = owner.Super {
		if owner.hasPolymorphicMethods() {
			for _, m := range owner.Methods {
				if m.Name == name && m.IsPolymorphic() {
					return m
				}
			}
		}
		m := owner.Method(name, desc)
		if m != nil && (owner == c || !c.IsInterface() || m.Flags.Has(classfile.Public) && !m.IsStatic()) {
			return m
		}
	}
	candidates := c.maximallySpecific(name, desc)
	for _, m := range candidates {
		if !m.IsAbstract() {
			return m
		}
	}
	if len(candidates) > 0 {
		return candidates[0]
	}
	return nil
}

// An Invoke is the kind of an invocation instruction.
type Invoke uint8

// The kinds of invocation, in opcode order.
const (
	Virtual Invoke = iota
	Special
	Static
	Interface
)

// InvokeOf returns the kind of an invocation instruction other than invokedynamic.
func InvokeOf(op classfile.Opcode) Invoke { return Invoke(op - classfile.OpInvokevirtual) }

// A Call is a resolved invocation.
type Call struct {
	// Method is the resolved method, or for invokespecial the selected one. If it is
	// polymorphic, the call's own descriptor gives the types.
	Method *Method
	// Named is the class in the reference. The receiver of an invokeinterface must implement it.
	Named *Class
}

// ResolveMethod resolves the operand of an invocation in the class from.
func (r Resolver) ResolveMethod(from *Class, ref classfile.MemberRef, invoke Invoke) (Call, error) {
	named, err := r.ResolveClass(from, ref.Class)
	if err != nil {
		return Call{}, err
	}
	if err := checkReferenceKind(named, ref, invoke); err != nil {
		return Call{}, err
	}
	m := named.FindMethod(ref.Name, ref.Desc)
	switch {
	case m == nil || ref.Name == "<init>" && m.Class != named:
		return Call{}, classfile.Errorf(classfile.NoSuchMethodError, "'%s'", classfile.SourceMethod(named.Name, ref.Name, ref.Desc))
	case (!named.IsArray() || m.Name != "clone") && !r.CanAccessMember(from, named, m.Class, m.Flags):
		return Call{}, illegalAccess("class %s tried to access %smethod '%s' (%s)", classfile.BinaryName(from.Name),
			accessName(m.Flags), classfile.SourceMethod(m.Class.Name, m.Name, m.Desc), r.World.Locate(from, m.Class))
	case m.IsStatic() != (invoke == Static):
		verb := "Expected"
		if invoke == Virtual {
			verb = "Expecting"
		}
		return Call{}, incompatible("%s %s method '%s'", verb, staticName(invoke == Static), classfile.SourceMethod(named.Name, m.Name, m.Desc))
	case invoke == Special:
		if m, err = selectSpecial(from.accessor(), named, m); err != nil {
			return Call{}, err
		}
	}
	return Call{Method: m, Named: named}, nil
}

func checkReferenceKind(named *Class, ref classfile.MemberRef, invoke Invoke) error {
	switch {
	case named.IsInterface() == (ref.Tag == classfile.TagInterfaceMethodref):
		return nil
	case invoke == Virtual:
		return incompatible("Found interface %s, but class was expected", classfile.BinaryName(named.Name))
	case invoke == Interface:
		return incompatible("Found class %s, but interface was expected", classfile.BinaryName(named.Name))
	}
	constant := "Methodref"
	if named.IsInterface() {
		constant = "InterfaceMethodref"
	}
	return incompatible("Method '%s' must be %s constant", classfile.SourceMethod(named.Name, ref.Name, ref.Desc), constant)
}
