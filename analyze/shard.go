package analyze

// Cutting packages into shards. A class's shard follows from its name and the size of its package,
// so adding or changing one class seldom moves another.

import (
	"math/bits"
	"slices"
	"strings"

	"j2go/jvm/abi"
	"j2go/jvm/classfile"
	"j2go/jvm/desugar"
	"j2go/jvm/link"
)

// classesPerShard is the most that a package's shards hold on average. Go's compiler needs
// memory in proportion to a package's size, and each run of it has a fixed cost.
const (
	classesPerShard        = 48
	startUpClassesPerShard = 16 // these are among the largest
)

// A Group is the classes of a package that start-up loads, or its other classes.
// The first kind lie together in an executable, so that starting it touches few pages.
type Group struct {
	Package string
	StartUp bool
}

func groupOf(class, module string) Group {
	return Group{classfile.PackageOf(class), module != "" && startUpClasses()[class]}
}

// A Shard names some classes of one group that are compiled together.
type Shard struct {
	Module string // "" in the application
	Group
	Index int
}

type packageShards struct {
	members [][]string // the class names in each shard, sorted
}

// index keeps nested classes with their outermost class, since they call each other most.
func (p *packageShards) index(class string) int {
	simple := class[strings.LastIndexByte(class, '/')+1:]
	outermost, _, _ := strings.Cut(simple, "$")
	return int(abi.Hash(outermost)) & (len(p.members) - 1)
}

// shardsOf cuts up the packages of a JDK module, or for "" those of the application.
func (w *World) shardsOf(module string) map[Group]*packageShards {
	return w.packages.once(module, func() map[Group]*packageShards {
		byGroup := map[Group][]string{}
		for _, name := range w.classNames(module) {
			group := groupOf(name, module)
			byGroup[group] = append(byGroup[group], name)
		}
		packages := make(map[Group]*packageShards, len(byGroup))
		for group, names := range byGroup {
			size := classesPerShard
			if group.StartUp {
				size = startUpClassesPerShard
			}
			p := &packageShards{members: make([][]string, 1<<bits.Len(uint((len(names)-1)/size)))}
			for _, name := range names {
				i := p.index(name)
				p.members[i] = append(p.members[i], name)
			}
			packages[group] = p
		}
		return packages
	})
}

func (w *World) classNames(module string) []string {
	if module != "" {
		return w.Set.JDK.Classes(module)
	}
	var names []string
	for _, entry := range w.Set.Entries {
		for _, name := range entry.Classes() {
			if found, ok := w.Set.Find(name); ok && found.Entry == entry {
				names = append(names, name)
			}
		}
	}
	slices.Sort(names)
	return slices.Compact(names)
}

func (w *World) shardOf(class, module string) Shard {
	shard := Shard{Module: module, Group: groupOf(class, module)}
	if p := w.shardsOf(module)[shard.Group]; p != nil {
		shard.Index = p.index(class)
	}
	return shard
}

// ShardOf returns the shard that holds a class's methods. A desugared class goes with its host.
func (w *World) ShardOf(c *link.Class) Shard {
	o := originOf(c)
	return w.shardOf(o.Name, o.Module)
}

// Shards lists the shards of a JDK module, or for "" those of the application.
func (w *World) Shards(module string) []Shard {
	var shards []Shard
	for group, p := range w.shardsOf(module) {
		for i, members := range p.members {
			if len(members) > 0 {
				shards = append(shards, Shard{module, group, i})
			}
		}
	}
	slices.SortFunc(shards, Shard.Compare)
	return shards
}

// Compare orders shards by name.
func (s Shard) Compare(other Shard) int {
	if order := strings.Compare(s.Package, other.Package); order != 0 {
		return order
	}
	if s.StartUp == other.StartUp {
		return s.Index - other.Index
	}
	if s.StartUp {
		return -1
	}
	return 1
}

// Members returns the names of a shard's class files.
func (w *World) Members(s Shard) []string { return w.shardsOf(s.Module)[s.Group].members[s.Index] }

// Classes returns the classes of a shard that load, each followed by those desugared from it.
func (e *Env) Classes(s Shard) []*link.Class {
	var classes []*link.Class
	for _, name := range e.world.Members(s) {
		host, err := e.Class(name)
		if err != nil {
			continue
		}
		classes = append(classes, host)
		for _, name := range desugar.Classes(host.File) {
			if c, err := e.Class(name); err == nil && c.Host == host {
				classes = append(classes, c)
			}
		}
	}
	return classes
}
