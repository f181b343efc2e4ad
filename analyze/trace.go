package analyze

// Rapid type analysis (Bacon and Sweeney, 1996) over the summaries of shards.

import (
	"fmt"
	"maps"
	"slices"

	"j2go/jvm/abi"
	"j2go/jvm/link"
)

// Summaries translates shards, or finds them in a cache, in parallel.
type Summaries func([]Shard) ([]*Summary, error)

type shardState struct {
	summary *Summary
	world   *World
	classes []*link.Class // by ClassIndex; loaded on demand
	funcs   map[methodKey]*FuncSummary
}

type methodKey struct {
	class string
	index int
}

func (s *shardState) class(i ClassIndex) *link.Class {
	if s.classes[i] == nil {
		c, err := s.world.Class(s.summary.Classes[i])
		if err != nil {
			panic(fmt.Sprintf("analyze: a shard names %q, which does not load: %v", s.summary.Classes[i], err))
		}
		s.classes[i] = c
	}
	return s.classes[i]
}

func (s *shardState) method(i MethodIndex) *link.Method {
	return s.class(ClassIndex(i >> 16)).Methods[i&0xffff]
}

type request struct {
	method *link.Method
	reason Reason
}

// A search is what the traces of one program share.
type search struct {
	world     *World
	modules   []string
	summaries Summaries
	shards    map[Shard]*shardState

	usesCrypto bool
}

type tracer struct {
	Reach
	*search
	isBuilt func(*link.Class) bool // whether a class's shard is part of the program
	roots   roots
	core    bool
	// assumed returns instances that exist, for a call of a method, though the trace has not seen them made.
	assumed func(*link.Method) []*link.Class
	// hopeful is set to pass over the JDK's code that only a failure runs.
	hopeful bool

	visited     map[Shard]bool
	queue       []request
	requested   map[*link.Method]bool
	initialized map[*link.Class]bool
	instances   map[*link.Class][]*link.Class       // the instantiated classes at or below a type
	calledOn    map[*link.Class][]*link.Method      // the dispatched methods that a type declares
	watchers    map[*link.Class][]func(*link.Class) // see eachInstance
}

// Trace finds what a program reaches: all of the application, and what that and the runtime use of the JDK's modules.
func (w *World) Trace(modules []string, summaries Summaries) (*Reach, error) {
	s := w.newSearch(modules, summaries)
	full := s.newTracer(func(c *link.Class) bool { return !s.inRarePackage(c) })
	if err := full.traceProgram(); err != nil {
		return nil, err
	}
	lean, err := s.prune(full)
	if err != nil {
		return nil, err
	}
	lean.CoreSignatures = full.CoreSignatures
	return lean.finish(), nil
}

func (w *World) newSearch(modules []string, summaries Summaries) *search {
	usesCrypto := w.applicationNames(slices.Concat(cryptoPrefixes, cryptoSigns))
	return &search{world: w, modules: modules, summaries: summaries, shards: map[Shard]*shardState{}, usesCrypto: usesCrypto}
}

func (t *tracer) finish() *Reach {
	t.Shards = slices.SortedFunc(maps.Keys(t.visited), Shard.Compare)
	return &t.Reach
}

func (s *search) newTracer(isBuilt func(*link.Class) bool) *tracer {
	return &tracer{
		Reach: Reach{
			World: s.world, Funcs: map[*link.Method]*Func{}, Classes: map[*link.Class]Reached{}, Dispatched: map[*link.Method]Reached{},
			Natives: map[*link.Method]Reached{}, Unverified: map[*link.Class]bool{}, Instantiated: map[*link.Class]bool{},
		},
		search: s, isBuilt: isBuilt, roots: newRoots(s.world, s.modules), visited: map[Shard]bool{}, requested: map[*link.Method]bool{},
		initialized: map[*link.Class]bool{}, instances: map[*link.Class][]*link.Class{},
		calledOn: map[*link.Class][]*link.Method{}, watchers: map[*link.Class][]func(*link.Class){},
	}
}

// traceProgram traces from the runtime first, so that the core is the same in most programs.
func (t *tracer) traceProgram() error {
	t.core = true
	t.addRuntimeRoots()
	if err := t.run(); err != nil {
		return err
	}
	t.core, t.CoreSignatures = false, map[abi.Signature]bool{}
	for m := range t.Funcs {
		t.CoreSignatures[m.Signature()] = true
	}
	for m := range t.Dispatched {
		t.CoreSignatures[m.Signature()] = true
	}
	return t.traceApplication()
}

// run empties the queue. It goes as far as it can with the shards it has, then asks for
// all that it lacks at once, so the outcome does not depend on timing.
func (t *tracer) run() error {
	for len(t.queue) > 0 {
		var waiting []request
		lacking := map[Shard]bool{}
		for i := 0; i < len(t.queue); i++ {
			r := t.queue[i]
			if shard := t.World.ShardOf(r.method.Class); t.shards[shard] != nil {
				t.visit(r, shard)
			} else {
				waiting, lacking[shard] = append(waiting, r), true
			}
		}
		t.queue = waiting
		if err := t.fetch(slices.SortedFunc(maps.Keys(lacking), Shard.Compare)); err != nil {
			return err
		}
	}
	return nil
}

func (t *tracer) fetch(shards []Shard) error {
	shards = slices.DeleteFunc(slices.Clone(shards), func(shard Shard) bool { return t.shards[shard] != nil })
	summaries, err := t.summaries(shards)
	for i, summary := range summaries {
		if err != nil {
			break
		}
		s := &shardState{summary, t.World, make([]*link.Class, len(summary.Classes)), make(map[methodKey]*FuncSummary, len(summary.Funcs))}
		for j := range summary.Funcs {
			f := &summary.Funcs[j]
			s.funcs[methodKey{summary.Classes[f.Method>>16], int(f.Method & 0xffff)}] = f
		}
		t.shards[shards[i]] = s
	}
	return err
}

func (t *tracer) reach(m *link.Method, reason Reason) {
	if m != nil && !m.IsAbstract() && !t.requested[m] {
		t.requested[m] = true
		if t.isBuilt(m.Class) {
			t.queue = append(t.queue, request{m, reason})
		}
	}
}

// call reaches a method whose symbol compiled code refers to, and which must therefore have a function.
func (t *tracer) call(m *link.Method, reason Reason) {
	t.reach(m, reason)
	if t.Funcs[m] == nil && !t.isBuilt(m.Class) {
		t.need(m.Class, reason)
		t.Funcs[m] = &Func{FuncSummary: &FuncSummary{Stub: true}, Method: m, Shard: t.World.ShardOf(m.Class), Reason: reason, Core: t.core, Unbuilt: true}
	}
}

func (t *tracer) visit(r request, shard Shard) {
	s := t.shards[shard]
	summary := s.funcs[methodKey{r.method.Class.Name, r.method.Index}]
	if summary == nil || t.hopeful && slices.Contains(incidentalClasses, r.method.Class.Name) {
		return
	}
	if t.hopeful && shard.Module != "" {
		summary = summary.usual()
	}
	f := &Func{FuncSummary: summary, Method: r.method, Shard: shard, Reason: r.reason, Core: t.core, from: s}
	t.Funcs[r.method], t.visited[shard] = f, true
	t.need(r.method.Class, r.reason)
	reason := Reason{Caller: f}
	for _, m := range f.Calls {
		t.call(s.method(m), reason)
	}
	for _, m := range f.Dispatches {
		t.dispatch(s.method(m), reason)
	}
	for _, i := range f.Natives {
		if m := s.method(i); t.Natives[m] == (Reached{}) {
			t.Natives[m] = Reached{reason, t.core}
		}
	}
	each := func(classes []ClassIndex, do func(*link.Class, Reason)) {
		for _, c := range classes {
			do(s.class(c), reason)
		}
	}
	each(f.Variables, t.need)
	each(f.Owners, t.need)
	each(f.Instantiates, t.instantiate)
	each(f.Initializes, t.initialize)
	each(f.Mirrors, t.addProviders)
	if !t.core && shard.Module != "" {
		each(f.Mirrors, t.addDefaultInstance)
	}
	if len(f.Mirrors) > 0 && slices.ContainsFunc(slices.Concat(f.Calls, f.Natives), func(m MethodIndex) bool { return initializesArgument(s.method(m)) }) {
		each(f.Mirrors, t.initialize)
	}
	if !t.core && slices.ContainsFunc(f.Calls, func(m MethodIndex) bool { return findsMethod(s.method(m)) }) {
		for _, c := range slices.Concat(f.Mirrors, f.Named, []ClassIndex{ClassIndex(summary.Method >> 16)}) {
			t.addNamedMethods(s.summary.Classes[c], &r.method.Class.File.Pool, reason)
		}
	}
	for _, c := range f.Named {
		t.construct(s.summary.Classes[c], reason)
	}
	for _, name := range f.AccessModes {
		t.addAccessMode(name, reason)
	}
	for _, pkg := range f.GoPackages {
		t.addUpcalls(pkg, reason)
	}
}

// need gives a class a record, along with the classes that its record refers to.
func (t *tracer) need(c *link.Class, reason Reason) {
	if _, ok := t.Classes[c]; ok || c == nil {
		return
	}
	t.Classes[c] = Reached{reason, t.core}
	t.need(c.Super, reason)
	t.need(c.Host, reason)
	t.need(c.Element, reason)
	for _, i := range c.Interfaces {
		t.need(i, reason)
	}
}

func (t *tracer) initialize(c *link.Class, reason Reason) {
	if c == nil || t.initialized[c] || c.IsArray() {
		return
	}
	t.initialized[c] = true
	t.need(c, reason)
	if !t.hopeful || !hasIncidentalInitializer(c) {
		t.reach(c.Initializer(), reason)
	}
	if c.IsInterface() {
		return
	}
	t.initialize(c.Super, reason)
	for _, i := range c.AllInterfaces() {
		if i.DeclaresDefaults() {
			t.initialize(i, reason)
		}
	}
	if c.Super != nil && c.Super.Name == "java/lang/Enum" { // valueOf, EnumSet and EnumMap call it by reflection
		t.reach(c.Method("values", "()"+link.ArrayName(c.Name)), reason)
	}
}

func (t *tracer) instantiate(c *link.Class, reason Reason) {
	if t.Instantiated[c] || !c.IsConcrete() || t.isRare(c) {
		return
	}
	t.Instantiated[c] = true
	t.initialize(c, reason)
	for _, super := range c.Supertypes() {
		t.instances[super] = append(t.instances[super], c)
		for _, m := range t.calledOn[super] {
			t.selectOn(c, m, reason)
		}
		for _, visit := range t.watchers[super] {
			visit(c)
		}
	}
}

func (t *tracer) dispatch(m *link.Method, reason Reason) {
	if _, ok := t.Dispatched[m]; ok {
		return
	}
	t.Dispatched[m] = Reached{reason, t.core}
	t.need(m.Class, reason)
	t.calledOn[m.Class] = append(t.calledOn[m.Class], m)
	for _, c := range t.instances[m.Class] {
		t.selectOn(c, m, reason)
	}
	if t.assumed != nil {
		for _, c := range t.assumed(m) {
			t.selectOn(c, m, reason)
		}
	}
}

// invoke follows a call instruction whose method may be absent.
func (t *tracer) invoke(m *link.Method, special bool, reason Reason) {
	switch {
	case m == nil:
	case m.IsStatic():
		t.initialize(m.Class, reason)
		t.reach(m, reason)
	case m.IsOverridable() && !special:
		t.dispatch(m, reason)
	default:
		t.reach(m, reason)
	}
}

func (t *tracer) selectOn(c *link.Class, m *link.Method, reason Reason) {
	if selected, err := c.Select(m); err == nil {
		t.reach(selected, reason)
	}
}
