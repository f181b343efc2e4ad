// Finding ways from main. The analysis's own reasons stop at the first method
// of the application, because each of those is a root, and they skip inlined
// calls. So this search reads the bytecode, within what the analysis reached.

package explain

import (
	"slices"
	"strings"

	"j2go/analyze"
	"j2go/jvm/classfile"
	"j2go/jvm/link"
)

const (
	// fewReceivers is how many classes a virtual call may have as its receiver for each to be a likely one.
	fewReceivers = 4
	// maxInlineDepth is how many methods in a row, none with a function of its own, are taken to be inlined.
	maxInlineDepth = 4
)

// A step is a method that the search has met.
type step struct {
	method *link.Method
	caller *step // nil at the start
	depth  int   // of inlining
}

type virtualCall struct {
	method *link.Method
	caller *step
}

type search struct {
	reach     *analyze.Reach
	receivers map[*link.Class][]*link.Class // the concrete classes at or below a type
	ownMaking map[*link.Class]bool          // the application's classes, and those it instantiates
	met       map[*link.Method]*step
	direct    []*step
	virtual   []virtualCall
	followed  map[*link.Method]bool
}

// searchFromMain searches breadth first. Virtual calls may not happen, so they
// are followed only when direct ones run out, and only to likely receivers.
func searchFromMain(mainClass string, reach *analyze.Reach) map[*link.Method]*step {
	s := &search{reach: reach, receivers: map[*link.Class][]*link.Class{}, ownMaking: map[*link.Class]bool{},
		met: map[*link.Method]*step{}, followed: map[*link.Method]bool{}}
	s.indexReceivers()
	if main, err := reach.World.Class(mainClass); err == nil {
		s.meet(main.FindMethod("main", "([Ljava/lang/String;)V"), nil)
		s.meet(main.FindMethod("main", "()V"), nil)
		s.meet(main.Initializer(), nil)
	}
	for direct, virtual := 0, 0; direct < len(s.direct) || virtual < len(s.virtual); {
		if direct < len(s.direct) {
			s.scan(s.direct[direct])
			direct++
		} else {
			s.dispatch(s.virtual[virtual])
			virtual++
		}
	}
	return s.met
}

func (s *search) indexReceivers() {
	for c := range s.reach.Classes {
		if !c.IsConcrete() {
			continue
		}
		for _, super := range c.Supertypes() {
			s.receivers[super] = append(s.receivers[super], c)
		}
	}
	for _, classes := range s.receivers {
		slices.SortFunc(classes, func(a, b *link.Class) int { return strings.Compare(a.Name, b.Name) })
	}
	for _, f := range s.reach.Funcs {
		if f.Shard.Module == "" {
			s.ownMaking[f.Method.Class] = true
			for _, c := range f.Instantiates {
				s.ownMaking[f.Class(c)] = true
			}
		}
	}
}

func (s *search) meet(m *link.Method, caller *step) {
	if m == nil || s.met[m] != nil {
		return
	}
	next := &step{method: m, caller: caller}
	if s.reach.Funcs[m] == nil && caller != nil {
		_, classIsReached := s.reach.Classes[m.Class]
		if next.depth = caller.depth + 1; next.depth > maxInlineDepth || !classIsReached && caller.depth > 0 {
			return
		}
	}
	s.met[m] = next
	s.direct = append(s.direct, next)
}

func (s *search) scan(from *step) {
	file := from.method.Class.File
	code := file.Methods[from.method.Index].Code()
	if code == nil {
		return
	}
	for in := range code.Instructions() {
		switch {
		case in.Op == classfile.OpInvokedynamic:
			// The body of a lambda is a method handle among the bootstrap arguments.
			for _, arg := range file.BootstrapMethod(file.Pool.Dynamic(in.Index).Bootstrap).Args {
				if file.Pool.Tag(arg) == classfile.TagMethodHandle {
					s.use(file.Pool.Member(file.Pool.MethodHandle(arg).Index), from)
				}
			}
		case in.Op.IsInvoke(), in.Op == classfile.OpGetstatic, in.Op == classfile.OpPutstatic:
			s.use(file.Pool.Member(in.Index), from)
		}
	}
}

func (s *search) use(member classfile.MemberRef, from *step) {
	c, err := s.reach.World.Class(member.Class)
	if err != nil || c.IsArray() {
		return
	}
	if initializer := c.Initializer(); s.reach.Funcs[initializer] != nil {
		s.meet(initializer, from)
	}
	m := c.FindMethod(member.Name, member.Desc)
	s.meet(m, from)
	if m != nil && m.IsOverridable() && !s.followed[m] {
		s.followed[m] = true
		s.virtual = append(s.virtual, virtualCall{m, from})
	}
}

func (s *search) dispatch(call virtualCall) {
	receivers := s.receivers[call.method.Class]
	for _, c := range receivers {
		if s.ownMaking[c] || len(receivers) <= fewReceivers {
			if selected, err := c.Select(call.method); err == nil && s.reach.Funcs[selected] != nil {
				s.meet(selected, call.caller)
			}
		}
	}
}
