package loader

// This file answers what the command line says about assertions.

import (
	"slices"
	"strings"
)

// An Assertion is one -ea or -da option with an argument.
type Assertion struct {
	Name    string // dotted; empty for the unnamed package
	Package bool   // the option ended in "..."
	Enabled bool
}

// Assertions returns the options with an argument, in order, and the default for other classes.
func Assertions() (options []Assertion, enabled bool) { return config.Assertions, config.AssertAll }

// AssertionsEnabled reports whether the command line enables assertions in c.
// The last option for the class wins, then the last for its innermost package.
func (c *Class) AssertionsEnabled() bool {
	if len(config.Assertions) > 0 {
		name := c.JavaName()
		for isPackage := false; ; isPackage = true {
			for _, option := range slices.Backward(config.Assertions) {
				if option.Package == isPackage && option.Name == name {
					return option.Enabled
				}
			}
			dot := strings.LastIndexByte(name, '.')
			if dot < 0 && isPackage {
				break
			}
			name = name[:max(dot, 0)]
		}
	}
	if c.Loader == Boot() {
		return config.AssertSystem
	}
	return config.AssertAll
}
