package program

// Reading class records.

import "iter"

// Traits are the facts about a class that loading it depends on.
type Traits uint32

// The traits.
const (
	HasInitializer   Traits = 1 << iota // it declares <clinit>
	DeclaresDefaults                    // an interface that is initialised with its implementers
	HasFinalizer                        // it declares or inherits a finalize that is not empty
	// HasVariableConstants marks a class with a ConstantValue on a static that is not final.
	// Compiled code folds the final ones, so those need storing only once the class file is read.
	HasVariableConstants
	// Verified marks a class that passed verification at build time, or needs none.
	Verified
	IsNested         // it has an InnerClasses entry for itself, or an EnclosingMethod
	HasClassMetadata // it has a Signature or RuntimeVisibleAnnotations attribute
)

// A Class is the record of a class or array class. Its supertypes, host and element have records too.
type Class struct {
	p      *Program
	record uint32
}

// FindClass returns the class that the application loader, or one of its parents, gives for a name.
// It also finds desugared classes, which have a Host.
func (p *Program) FindClass(name string) (ClassID, bool) {
	id, ok := p.find(classIndex, hashOf(name))
	return ClassID(id), ok && p.Class(ClassID(id)).Name() == name
}

// Class returns the record of a class.
func (p *Program) Class(id ClassID) Class {
	part := p.word(p.section(classRecords) + 4 + 4*uint32(id>>indexBits))
	return Class{p, p.word(part + 4 + 4*uint32(id%MaxPartSize))}
}

func (c Class) word(n uint32) uint32 { return c.p.word(c.record + 4*n) }

// Name returns the name in internal form.
func (c Class) Name() string { return c.p.text(c.word(className)) }

// Flags returns the access flags of the class file.
func (c Class) Flags() uint16 { return uint16(c.word(classFlags)) }

// Modifiers returns the value of Class.getModifiers.
func (c Class) Modifiers() uint16 { return uint16(c.word(classFlags) >> 16) }

// Has reports whether the class has a trait.
func (c Class) Has(trait Traits) bool { return Traits(c.word(classTraits))&trait != 0 }

// Module returns the JDK module that holds the class, or "" for an application class or an array.
func (c Class) Module() string { return c.p.text(c.word(classModule)) }

// Entry returns the position of an application class's jar or folder among the source's entries.
func (c Class) Entry() int { return int(c.word(classEntry)) }

// Super returns the superclass, or NoClass for Object.
func (c Class) Super() ClassID { return ClassID(c.word(classSuper)) }

// Host returns the class that this one was desugared from, or NoClass.
func (c Class) Host() ClassID { return ClassID(c.word(classHost)) }

// Element returns the element class of an array of references, or NoClass.
func (c Class) Element() ClassID { return ClassID(c.word(classElement)) }

// Shape returns the link.Shape of an instance.
func (c Class) Shape() string { return c.p.text(c.word(classShape)) }

// VTableSize returns the number of virtual slots.
func (c Class) VTableSize() int { return int(c.word(classVTableSize)) }

// Initializer returns the compiled <clinit>. It is NoFunc if there is none, or it is left to the interpreter.
func (c Class) Initializer() FuncID { return FuncID(c.word(classInitializer)) }

// NumInterfaces returns the number of direct superinterfaces.
func (c Class) NumInterfaces() int { return int(c.p.word(c.word(classInterfaces))) }

// Interface returns direct superinterface i.
func (c Class) Interface(i int) ClassID {
	return ClassID(c.p.word(c.word(classInterfaces) + 4 + 4*uint32(i)))
}

// A Slot is a virtual slot whose content differs from the superclass's.
type Slot struct {
	Slot      int
	Func      FuncID // NoFunc if calls must go through the runtime
	Signature SignatureID
}

// Slots yields what to store over a copy of the superclass's slots. It covers each slot that this
// class overrides or adds, unless no compiled code dispatches on its signature.
func (c Class) Slots() iter.Seq[Slot] {
	return func(yield func(Slot) bool) {
		list := c.word(classSlots)
		for i := range c.p.word(list) {
			item := list + 4 + 8*i
			packed := c.p.word(item)
			if !yield(Slot{int(packed & 0xffff), FuncID(c.p.word(item + 4)), SignatureID(packed >> 16)}) {
				return
			}
		}
	}
}

// Select returns the function that the class selects for an interface method. It is NoFunc
// if that is not compiled, or selection fails; the caller must then select from class files.
func (c Class) Select(selector SelectorID) FuncID {
	for {
		if item, ok := c.p.search(c.word(classSelections), 2, uint32(selector)); ok {
			return FuncID(c.p.word(item + 4))
		}
		if c.Super() == NoClass {
			return NoFunc
		}
		c = c.p.Class(c.Super())
	}
}

// Method returns the compiled function of a method, by its index in the class file, or NoFunc.
func (c Class) Method(index int) (FuncID, SignatureID) {
	item, ok := c.p.search(c.word(classMethods), 3, uint32(index))
	if !ok {
		return NoFunc, 0
	}
	return FuncID(c.p.word(item + 4)), SignatureID(c.p.word(item + 8))
}

// Selector returns the interface method that a selector stands for.
func (p *Program) Selector(id SelectorID) (declaring ClassID, method int) {
	item := p.section(selectorList) + 4 + 8*uint32(id)
	return ClassID(p.word(item)), int(p.word(item + 4))
}

// FindSelector returns the selector of an interface method, if compiled code calls it.
// It searches every selector, so callers should remember the answer.
func (p *Program) FindSelector(declaring ClassID, method int) (SelectorID, bool) {
	for id := range SelectorID(p.word(p.section(selectorList))) {
		if class, index := p.Selector(id); class == declaring && index == method {
			return id, true
		}
	}
	return 0, false
}

// A Member is a field or method that natives name, resolved at build time.
type Member struct {
	Class ClassID // the class that declares it
	Index int     // in the class file
	Flags uint16
	Kind  byte // the abi.Kind of a field
	// Place is a field's offset, or a method's virtual slot or link.NoSlot.
	Place int
}

// FindMember returns a member that natives name. The descriptor of a field is empty.
func (p *Program) FindMember(class, name, desc string) (Member, bool) {
	record, ok := p.find(memberIndex, hashOf(class, name, desc))
	if !ok {
		return Member{}, false
	}
	packed := p.word(record + 4)
	return Member{
		Class: ClassID(p.word(record)), Index: int(packed & 0xffff), Flags: uint16(packed >> 16),
		Place: int(int32(p.word(record + 8))), Kind: byte(p.word(record + 12)),
	}, true
}
