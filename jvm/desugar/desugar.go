// Package desugar replaces the invokedynamic instructions that Java compilers emit with calls of plain bytecode:
// lambdas and method references, string concatenation, the methods of records, and pattern switches.
//
// Each such instruction becomes an invokestatic of a synthetic class. The classes depend on nothing but their
// host, the class that holds the instruction, so the compiler and the runtime each generate them and agree.
// They are not verified, and they run with the access rights of the host, and with access to
// java/lang/StringConcatHelper.
//
// A site that is malformed or unusual is left alone. It then links through java.lang.invoke, which
// gives it the exact behaviour or error.
package desugar

import (
	"slices"
	"strconv"
	"strings"

	"j2go/jvm/classfile"
	"j2go/jvm/classfile/asm"
	"j2go/jvm/link"
)

// A lambda's class is named Host$$Lambda$method$pc: as on HotSpot, every instruction has its own.
// Other sites are methods of Host$$Indy$group, named after their constant pool entry.
const (
	lambdaInfix = "$$Lambda$"
	helperInfix = "$$Indy$"
)

// bootstrapsPerHelper keeps the constant pool of a helper class small however large the host is.
const bootstrapsPerHelper = 64

const (
	objectClass = "java/lang/Object"
	stringClass = "java/lang/String"
	objectDesc  = "Ljava/lang/Object;"
	stringDesc  = "Ljava/lang/String;"

	// bootstrapParams opens the descriptor of every bootstrap method.
	bootstrapParams = "(Ljava/lang/invoke/MethodHandles$Lookup;Ljava/lang/String;"

	syntheticClassFlags = classfile.Final | classfile.Super | classfile.Synthetic
	entryFlags          = classfile.Static | classfile.Synthetic
)

// Target is the static method that replaces an invokedynamic. It has the descriptor of the call site.
type Target struct {
	Class, Name, Desc string
	// Referent is the method of another class that a method reference names, or nil. Linking the site
	// resolves it from the host, so that a bad reference fails where it is evaluated, not where it is called.
	Referent *classfile.MemberRef
	Invoke   link.Invoke // how Referent is called
}

// Site returns the replacement of the invokedynamic at offset pc of host.Methods[method], if it has one.
func Site(host *classfile.Class, method, pc int) (Target, bool) {
	s, ok := siteAt(host, method, pc)
	if !ok {
		return Target{}, false
	}
	return s.target(method, pc)
}

// Classes returns the names of the synthetic classes of host.
func Classes(host *classfile.Class) []string {
	if _, ok := host.Attributes.Find("BootstrapMethods"); !ok {
		return nil
	}
	var names []string
	for method := range host.Methods {
		code := host.Methods[method].Code()
		if code == nil {
			continue
		}
		for in := range code.Instructions() {
			if in.Op != classfile.OpInvokedynamic {
				continue
			}
			if target, ok := newSite(host, in.Index).target(method, in.PC); ok {
				names = append(names, target.Class)
			}
		}
	}
	slices.Sort(names)
	return slices.Compact(names)
}

// HostOf returns the name of the host if class has the form of a synthetic class's name.
func HostOf(class string) (host string, ok bool) {
	name, ok := parseName(class)
	return name.host, ok
}

// Generate returns the class file of one of [Classes](host). For any other name it returns "".
func Generate(host *classfile.Class, class string) string {
	name, ok := parseName(class)
	if !ok || name.host != host.Name {
		return ""
	}
	var c *asm.Class
	if name.isLambda {
		c = lambdaClass(host, class, name.method, name.pc)
	} else {
		c = helperClass(host, class, name.group)
	}
	if c == nil {
		return ""
	}
	// Sites are accepted only within sizes that fit a method. What is left is a host whose own
	// constant pool is full, or whose name is as long as a name can be.
	data, err := c.Bytes()
	if err != nil {
		return ""
	}
	return data
}

// syntheticName is the name of a synthetic class, taken apart.
type syntheticName struct {
	host       string
	isLambda   bool
	method, pc int // of a lambda
	group      int // of a helper
}

func parseName(class string) (syntheticName, bool) {
	rest, last, ok := cutNumber(class)
	if !ok {
		return syntheticName{}, false
	}
	if host, ok := strings.CutSuffix(rest, helperInfix); ok {
		return syntheticName{host: host, group: last}, true
	}
	rest, method, ok := cutNumber(rest[:len(rest)-1])
	if host, isLambda := strings.CutSuffix(rest, lambdaInfix); ok && isLambda {
		return syntheticName{host: host, isLambda: true, method: method, pc: last}, true
	}
	return syntheticName{}, false
}

// cutNumber splits s after its last dollar sign, if a number in canonical form follows that.
func cutNumber(s string) (rest string, number int, ok bool) {
	start := strings.LastIndexByte(s, '$') + 1
	if start == 0 || start == len(s) || s[start] < '0' || s[start] > '9' {
		return "", 0, false
	}
	number, err := strconv.Atoi(s[start:])
	return s[:start], number, err == nil && strconv.Itoa(number) == s[start:]
}

// site is a CONSTANT_InvokeDynamic with its bootstrap method.
type site struct {
	classfile.DynamicRef
	host    *classfile.Class
	pool    *classfile.Pool
	index   uint16
	factory classfile.HandleRef
	args    []uint16
}

func newSite(host *classfile.Class, index uint16) *site {
	s := &site{DynamicRef: host.Pool.Dynamic(index), host: host, pool: &host.Pool, index: index}
	if host.Pool.Tag(index) == classfile.TagInvokeDynamic {
		bootstrap := host.BootstrapMethod(s.Bootstrap)
		s.factory, s.args = host.Pool.MethodHandle(bootstrap.Handle), bootstrap.Args
	}
	return s
}

func siteAt(host *classfile.Class, method, pc int) (*site, bool) {
	if method >= len(host.Methods) {
		return nil, false
	}
	code := host.Methods[method].Code()
	if code == nil {
		return nil, false
	}
	in, ok := classfile.Decode(code.Bytes, pc)
	if !ok || in.Op != classfile.OpInvokedynamic {
		return nil, false
	}
	return newSite(host, in.Index), true
}

// bootstrappedBy reports whether the bootstrap method of s is this one. rest is its descriptor after [bootstrapParams].
func (s *site) bootstrappedBy(class, name, rest string) bool {
	f := s.factory
	return f.Kind == classfile.RefInvokeStatic && f.Tag == classfile.TagMethodref &&
		f.Class == class && f.Name == name && strings.HasPrefix(f.Desc, bootstrapParams) && f.Desc[len(bootstrapParams):] == rest
}

func (s *site) target(method, pc int) (Target, bool) {
	if l, ok := s.lambda(); ok {
		class := s.host.Name + lambdaInfix + strconv.Itoa(method) + "$" + strconv.Itoa(pc)
		target := Target{Class: class, Name: lambdaFactory, Desc: s.Desc}
		if l.impl.Class != s.host.Name {
			target.Referent, target.Invoke = &l.impl.MemberRef, link.InvokeOf(l.implOpcode())
		}
		return target, true
	}
	if s.body() != nil {
		class := s.host.Name + helperInfix + strconv.Itoa(groupOf(s.DynamicRef))
		return Target{Class: class, Name: s.helperName(), Desc: s.Desc}, true
	}
	return Target{}, false
}

// groupOf returns the number of the helper class that serves a call site.
func groupOf(ref classfile.DynamicRef) int { return int(ref.Bootstrap) / bootstrapsPerHelper }

func (s *site) helperName() string { return s.factory.Name + "$" + strconv.Itoa(int(s.index)) }

// body emits the code of a helper method, whose parameters are the arguments of the call site.
type body func(m *asm.Method)

// body returns the code that replaces s, or nil if s is a lambda or is left alone.
func (s *site) body() body {
	switch s.factory.Class {
	case concatFactory:
		return s.concat()
	case objectMethods:
		return s.recordMethod()
	case switchBootstraps:
		return s.patternSwitch()
	}
	return nil
}

func helperClass(host *classfile.Class, name string, group int) *asm.Class {
	var c *asm.Class
	for i := range host.Pool.Len() {
		index := uint16(i)
		if host.Pool.Tag(index) != classfile.TagInvokeDynamic || groupOf(host.Pool.Dynamic(index)) != group {
			continue
		}
		s := newSite(host, index)
		emit := s.body()
		if emit == nil {
			continue
		}
		if c == nil {
			c = newClass(name)
		}
		emit(c.Method(entryFlags, s.helperName(), s.Desc))
	}
	return c
}

func newClass(name string, interfaces ...string) *asm.Class {
	return asm.NewClass(classfile.Java8, syntheticClassFlags, name, objectClass, interfaces...)
}

// variable is a parameter or local variable of a generated method.
type variable struct {
	desc string
	slot int
}

func (v variable) load(m *asm.Method) { m.Load(v.desc, v.slot) }

// storeNew pops a value of type desc into a new local variable.
func storeNew(m *asm.Method, desc string) variable {
	v := variable{desc, m.NewLocal(desc)}
	m.Store(desc, v.slot)
	return v
}

// parameters returns the parameters of a method, the first of which is in the given slot.
func parameters(desc string, slot int) []variable {
	var params []variable
	for param := range classfile.Params(desc) {
		params = append(params, variable{param, slot})
		slot += classfile.Slots(param)
	}
	return params
}
