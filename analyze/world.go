// Package analyze sees a jar set and its JDK as one closed world. It loads and verifies classes,
// cuts them into shards, answers lowering's questions, and finds the methods that a program reaches.
// What it finds decides only what is compiled: the runtime interprets the rest.
package analyze

import (
	"errors"
	"slices"
	"sync"

	"j2go/jvm/abi"
	"j2go/jvm/classfile"
	"j2go/jvm/classpath"
	"j2go/jvm/desugar"
	"j2go/jvm/link"
	"j2go/rt/natives/catalog"
)

// Config describes a world.
type Config struct {
	Set         *classpath.Set
	PointerSize int
	Preview     bool
	// Exports lists the JDK packages that options open to the application, in internal form.
	Exports []string
	// Natives holds the Go implementations of methods.
	Natives catalog.Table
}

// A World loads each class once. It is safe for concurrent use.
type World struct {
	Config
	classes     memo[string, loaded]
	digests     memo[string, Digest]
	packages    memo[string, map[Group]*packageShards]
	hierarchies memo[container, hierarchy]
	exports     memo[string, map[string]bool]
}

type loaded struct {
	class *link.Class
	err   error
}

// origin is the Peer of a class that has a class file.
type origin struct {
	classpath.Class // of a desugared class, its host's

	verifyOnce  sync.Once
	verifyErr   error
	verifyLoads []string
}

func originOf(c *link.Class) *origin { return c.Peer.(*origin) }

// appLoader stands for the application loader. All JDK classes share the nil loader.
type appLoader struct{}

// NewWorld returns a world in which nothing is loaded yet.
func NewWorld(config Config) *World { return &World{Config: config} }

// Module returns the JDK module of a class, or "" for an application class or an array.
func Module(c *link.Class) string {
	if c.IsArray() {
		return ""
	}
	return originOf(c).Module
}

// Entry returns the jar or folder of an application class, or nil for a JDK class or an array.
func Entry(c *link.Class) *classpath.Entry {
	if c.IsArray() {
		return nil
	}
	return originOf(c).Entry
}

// Class returns the class or array class that the application loader gives for a name.
func (w *World) Class(name string) (*link.Class, error) { return w.load(name, nil) }

// load defines a class; subtypes holds the classes that are waiting for it.
func (w *World) load(name string, subtypes []string) (*link.Class, error) {
	if slices.Contains(subtypes, name) {
		return nil, &classfile.Error{Class: classfile.ClassCircularityError, Message: name}
	}
	// Racing goroutines may both define the class, where waiting could deadlock on a cycle. One result wins.
	result := w.classes.race(name, func() (l loaded) {
		l.class, l.err = w.define(name, append(slices.Clip(subtypes), name))
		return l
	})
	return result.class, result.err
}

func notFound(name string) error {
	return &classfile.Error{Class: classfile.NoClassDefFoundError, Message: name}
}

func (w *World) define(name string, subtypes []string) (*link.Class, error) {
	if name == "" {
		return nil, notFound(name)
	}
	if name[0] == '[' {
		return w.defineArray(name)
	}
	definition, err := w.read(name)
	if err != nil {
		return nil, err
	}
	if super := definition.File.Super; super != "" {
		if definition.Super, err = w.load(super, subtypes); err != nil {
			return nil, err
		}
	}
	for _, name := range definition.File.Interfaces {
		i, err := w.load(name, subtypes)
		if err != nil {
			return nil, err
		}
		definition.Interfaces = append(definition.Interfaces, i)
	}
	c, err := link.Define(definition)
	if err == nil && c.Loader != nil {
		err = w.NewEnv().resolver.CheckSupertypes(c)
		if errors.Is(err, ErrRunTimeAccess) {
			err = nil // the runtime decides when it loads the class
		}
	}
	if err != nil {
		return nil, err
	}
	return c, nil
}

// read finds or generates a class file, and checks its format unless it is the JDK's.
func (w *World) read(name string) (link.Definition, error) {
	d := link.Definition{PointerSize: w.PointerSize}
	found, ok := w.Set.Find(name)
	if !ok {
		return w.generate(name)
	}
	data, err := found.Read()
	if err != nil {
		return d, notFound(name)
	}
	d.Peer = &origin{Class: found}
	if found.Entry == nil {
		d.File, err = classfile.Parse(data)
		return d, err
	}
	d.Loader = appLoader{}
	if err := classfile.CheckVersion(data, name, w.Set.JDK.Release, w.Preview); err != nil {
		return d, err
	}
	if d.File, err = classfile.Parse(data); err != nil {
		return d, err
	}
	if d.File.Name != name {
		return d, notFound(name + " (wrong name: " + d.File.Name + ")")
	}
	return d, d.File.Check()
}

func (w *World) generate(name string) (link.Definition, error) {
	if hostName, ok := desugar.HostOf(name); ok {
		if host, err := w.Class(hostName); err == nil && host.File != nil {
			if data := desugar.Generate(host.File, name); data != "" {
				file, err := classfile.Parse(data)
				return link.Definition{
					File: file, Loader: host.Loader, Host: host, Peer: &origin{Class: originOf(host).Class}, PointerSize: w.PointerSize,
				}, err
			}
		}
	}
	return link.Definition{}, notFound(name)
}

func (w *World) defineArray(name string) (*link.Class, error) {
	var supertypes [3]*link.Class
	var element *link.Class
	var err error
	for i, name := range [...]string{"java/lang/Object", "java/lang/Cloneable", "java/io/Serializable"} {
		if supertypes[i], err = w.Class(name); err != nil {
			return nil, err
		}
	}
	kind := abi.KindOf(name[1:])
	if kind == abi.Ref {
		if element, err = w.Class(classfile.ClassOfDesc(name[1:])); err != nil {
			return nil, err
		}
	}
	return link.DefineArray(kind, element, supertypes[0], supertypes[1:], nil), nil
}
