package analyze

// The subtypes of a class within its own jar or JDK module. Looking no further
// keeps a library's shards the same in every program that uses it.

import (
	"slices"

	"j2go/jvm/classfile"
	"j2go/jvm/classpath"
	"j2go/jvm/link"
)

// A container is a JDK module, or else a jar or folder.
type container struct {
	module string
	entry  *classpath.Entry
}

// A hierarchy lists the direct subtypes of each class name.
type hierarchy map[string][]string

func (w *World) readHierarchy(in container) hierarchy {
	var names []string
	if in.entry != nil {
		names = in.entry.Classes()
	} else {
		names = w.Set.JDK.Classes(in.module)
	}
	h := hierarchy{}
	for _, name := range names {
		file := w.header(name, in)
		if file == nil {
			continue
		}
		h[file.Super] = append(h[file.Super], name)
		for _, i := range file.Interfaces {
			h[i] = append(h[i], name)
		}
	}
	return h
}

// header returns a class file, or nil. Application classes all get loaded anyway, and most JDK classes never do.
func (w *World) header(name string, in container) *classfile.Class {
	if in.entry == nil {
		data, _, _ := w.Set.JDK.Class(name)
		file, _ := classfile.Parse(data)
		return file
	}
	if c, err := w.Class(name); err == nil && Entry(c) == in.entry {
		return c.File
	}
	return nil
}

// subtypes returns the name of c, then those of the classes below it, nearest first.
func (w *World) subtypes(c *link.Class) []string {
	in := container{Module(c), Entry(c)}
	h := w.hierarchies.once(in, func() hierarchy { return w.readHierarchy(in) })
	names := slices.Grow([]string{c.Name}, len(h[c.Name]))
	seen := map[string]bool{c.Name: true}
	for i := 0; i < len(names); i++ {
		for _, sub := range h[names[i]] {
			if !seen[sub] {
				seen[sub] = true
				names = append(names, sub)
			}
		}
	}
	return names
}
