package analyze

// What each function of a shard refers to. It is cached beside the shard's code,
// so that finding what a program reaches needs no lowering.

import (
	"slices"
	"strings"

	"j2go/jvm/classfile"
	"j2go/jvm/link"
	"j2go/lower/ir"
)

// A ClassIndex is a position in Summary.Classes.
type ClassIndex int32

// A MethodIndex names a method by its class, above 16 bits that give its place in the class file.
type MethodIndex int64

// A Summary describes a translated shard.
type Summary struct {
	Classes    []string
	Own        []ClassIndex // the shard's own classes
	Unverified []ClassIndex // those of them that may not pass verification
	Funcs      []FuncSummary
}

// A FuncSummary describes the function of one method.
type FuncSummary struct {
	Method MethodIndex
	Name   string // of the Go function
	Body   string // of the Go function that has the sites, if that is another
	Stub   bool   // it only enters the interpreter
	Sites  []byte
	Owners []ClassIndex // the classes that Sites refers to

	Calls        []MethodIndex // directly
	Dispatches   []MethodIndex // through a slot or a selector
	Natives      []MethodIndex // native methods, inlined or not
	Instantiates []ClassIndex
	Initializes  []ClassIndex
	Mirrors      []ClassIndex // named by class literals
	Variables    []ClassIndex // whose rt.Statics the code refers to
	Named        []ClassIndex // JDK classes that string constants name
	GoPackages   []string     // the packages of the runtime that it calls into
	AccessModes  []string     // the methods of VarHandle that it calls through the runtime

	// Usual says how much of the start of each list belongs to code that runs when nothing fails.
	Usual Counts
}

// Counts holds a length for some of the lists of a FuncSummary.
type Counts struct{ Calls, Dispatches, Instantiates, Initializes int }

// usual returns f without what only a failure leads to, and without its calls into the runtime.
func (f FuncSummary) usual() *FuncSummary {
	f.Calls, f.Dispatches = f.Calls[:f.Usual.Calls], f.Dispatches[:f.Usual.Dispatches]
	f.Instantiates, f.Initializes = f.Instantiates[:f.Usual.Instantiates], f.Initializes[:f.Usual.Initializes]
	f.GoPackages = nil
	return &f
}

// A Summarizer builds a Summary.
type Summarizer struct {
	Summary
	world *World
	index map[string]ClassIndex
}

// NewSummarizer starts a summary.
func (w *World) NewSummarizer() *Summarizer {
	return &Summarizer{world: w, index: map[string]ClassIndex{}}
}

func (s *Summarizer) class(name string) ClassIndex {
	i, ok := s.index[name]
	if !ok {
		i = ClassIndex(len(s.Classes))
		s.index[name] = i
		s.Classes = append(s.Classes, name)
	}
	return i
}

// Indexes returns the indexes of classes.
func (s *Summarizer) Indexes(classes ...*link.Class) []ClassIndex {
	indexes := make([]ClassIndex, len(classes))
	for i, c := range classes {
		indexes[i] = s.class(c.Name)
	}
	return indexes
}

func (s *Summarizer) method(m *link.Method) MethodIndex {
	return MethodIndex(s.class(m.Class.Name))<<16 | MethodIndex(m.Index)
}

// invokePackage holds the entry point of an ir.Dynamic.
const invokePackage = "j2go/rt/invoke"

// Describe returns the references of a method's code, which may be nil if it has none.
// The caller fills in what the code generator knows.
func (s *Summarizer) Describe(m *link.Method, code *ir.Func) FuncSummary {
	f := FuncSummary{Method: s.method(m)}
	if code == nil {
		return f
	}
	runsOnce := code.Entry().Cold
	describe := func(onFailure bool) {
		for _, b := range code.Blocks {
			if (b.Cold && !runsOnce || b.Kind == ir.Throw) == onFailure {
				for _, v := range b.Values {
					s.describeValue(&f, v)
				}
			}
		}
		f.Calls, f.Dispatches, f.Natives, f.Mirrors = unique(f.Calls), unique(f.Dispatches), unique(f.Natives), unique(f.Mirrors)
		f.Instantiates, f.Initializes, f.Named = unique(f.Instantiates), unique(f.Initializes), unique(f.Named)
		f.GoPackages, f.AccessModes = unique(f.GoPackages), unique(f.AccessModes)
	}
	describe(false)
	f.Usual = Counts{len(f.Calls), len(f.Dispatches), len(f.Instantiates), len(f.Initializes)}
	describe(true)
	return f
}

// unique drops repeats, and keeps the order.
func unique[T comparable](items []T) []T {
	if len(items) < 2 {
		return items
	}
	seen := make(map[T]bool, len(items))
	return slices.DeleteFunc(items, func(item T) bool {
		repeated := seen[item]
		seen[item] = true
		return repeated
	})
}

func (s *Summarizer) describeValue(f *FuncSummary, v *ir.Value) {
	if v.Site != nil && (v.Site.Method.Flags.Has(classfile.Native) || v.Op == ir.CallGo && initializesArgument(v.Site.Method)) {
		f.Natives = append(f.Natives, s.method(v.Site.Method))
	}
	switch v.Op {
	case ir.Call:
		f.Calls = append(f.Calls, s.method(v.Method()))
	case ir.CallVirtual, ir.CallInterface, ir.Selects:
		f.Dispatches = append(f.Dispatches, s.method(v.Method()))
	case ir.CallGo:
		f.GoPackages = append(f.GoPackages, v.Text()[:strings.LastIndexByte(v.Text(), '.')])
	case ir.Dynamic:
		f.GoPackages = append(f.GoPackages, invokePackage)
		if call, _ := classfile.Decode(v.Site.Method.Code().Bytes, v.Site.BCI); call.Op == classfile.OpInvokevirtual {
			if ref := v.Site.Method.Class.File.Pool.Member(call.Index); ref.Class == "java/lang/invoke/VarHandle" {
				f.AccessModes = append(f.AccessModes, ref.Name)
			}
		}
	case ir.New:
		f.Instantiates = append(f.Instantiates, s.class(v.Class().Name))
	case ir.InitClass:
		f.Initializes = append(f.Initializes, s.class(v.Class().Name))
	case ir.ConstClass:
		f.Mirrors = append(f.Mirrors, s.class(v.Class().Name))
	case ir.ConstString:
		if name, ok := s.world.classNamedBy(v.Text()); ok {
			f.Named = append(f.Named, s.class(name))
		}
	}
}

// classNamedBy returns the JDK class whose binary name is a string constant.
func (w *World) classNamedBy(text string) (name string, ok bool) {
	if strings.Count(text, ".") >= 2 && !strings.ContainsAny(text, " /") {
		name = classfile.InternalName(text)
		_, _, ok = w.Set.JDK.Class(name)
	}
	return name, ok
}
