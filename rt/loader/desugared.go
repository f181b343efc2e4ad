package loader

// This file loads the classes that jvm/desugar makes out of invokedynamic instructions.

import (
	"strings"

	"j2go/jvm/desugar"
	"j2go/rt"
)

// Desugared returns the static method that stands for the invokedynamic at
// an offset in m, or nil if that has to link through java.lang.invoke.
func (m *Method) Desugared(t *rt.Thread, pc int) *Method {
	c := m.Class
	target, ok := desugar.Site(c.File(t), m.Index, pc)
	if !ok {
		return nil
	}
	if target.Referent != nil {
		c.ResolveMethod(t, *target.Referent, target.Invoke)
	}
	return c.desugaredClass(t, target.Class).Method(t, target.Name, target.Desc)
}

func (c *Class) desugaredClass(t *rt.Thread, name string) *Class {
	if c.precompiled {
		if id, ok := findPrecompiled(name); ok && isDesugared(config.Program.Class(id)) {
			return Precompiled(t, id)
		}
	}
	host := c.linked(t)
	defineLock.Lock()
	known := host.desugared[name]
	defineLock.Unlock()
	if known != nil {
		return known
	}
	desugared := &Class{Name: name}
	desugared.adoptHost(c)
	return derive(t, desugared, c.generate(t, name), Definition{})
}

// adoptHost makes c a desugared class, which shares all of its host's fate.
func (c *Class) adoptHost(host *Class) {
	c.host, c.hidden = host, true
	c.Loader, c.module, c.unloadable, c.origin, c.entry = host.Loader, host.module, host.unloadable, host.origin, host.entry
}

func (c *Class) generate(t *rt.Thread, name string) string { return desugar.Generate(c.File(t), name) }

// lambdaName shortens Host$$Lambda$method$pc to HotSpot's form, which has one number or none.
func lambdaName(name string) string {
	const marker = "$$Lambda"
	end := strings.LastIndex(name, marker) + len(marker)
	switch {
	case end < len(marker):
		return name
	case release >= 21:
		return name[:end]
	}
	return name[:end] + "$" + strings.ReplaceAll(name[end:], "$", "")
}
