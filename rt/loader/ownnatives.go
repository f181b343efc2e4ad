package loader

// This file recognises the application's classes whose native methods were written in Go.

import (
	"slices"
	"strings"

	"j2go/rt"
)

// HasOwnNatives reports whether c is a class of the application with a native
// method that `j2go build --natives` bound. Its JNI library then counts as loaded.
func (c *Class) HasOwnNatives() bool {
	prefix := c.Name + "."
	return !c.IsJDK() && slices.ContainsFunc(config.Bindings, func(table []rt.Binding) bool {
		return slices.ContainsFunc(table, func(b rt.Binding) bool { return strings.HasPrefix(b.Name, prefix) })
	})
}
