package link

// Orders that are the same in every build.

import "strings"

// Compare orders classes by name.
func (c *Class) Compare(other *Class) int { return strings.Compare(c.Name, other.Name) }

// Compare orders methods by their classes, and then as in the class file.
func (m *Method) Compare(other *Method) int {
	if m.Class == other.Class {
		return m.Index - other.Index
	}
	return m.Class.Compare(other.Class)
}
