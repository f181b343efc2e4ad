// This file reads the attributes of module-info.class (JVMS 4.7.25 to 4.7.27).

package classfile

// Flags of a module and of its requires directives.
const (
	OpenModule  Flags = 0x0020
	Transitive  Flags = 0x0020
	StaticPhase Flags = 0x0040
)

// Module is a module declaration. Packages and classes are in internal form.
type Module struct {
	Name      string
	Flags     Flags
	Version   string
	Requires  []Requires
	Exports   []Exports
	Opens     []Exports
	Uses      []string
	Provides  []Provides
	Packages  []string // from ModulePackages
	MainClass string   // from ModuleMainClass
}

// Requires is a requires directive.
type Requires struct {
	Module  string
	Flags   Flags
	Version string
}

// Exports is an exports or opens directive.
type Exports struct {
	Package string
	Flags   Flags
	To      []string // module names; empty if the directive is unqualified
}

// Provides is a provides directive.
type Provides struct {
	Service string
	With    []string
}

// Module returns the module that c declares, or nil if it has no well-formed Module attribute.
func (c *Class) Module() *Module {
	pool := &c.Pool
	r := c.Attributes.reader("Module")
	module := func() string { return pool.Module(r.U2()) }
	class := func() string { return pool.Class(r.U2()) }
	exports := func() Exports {
		return Exports{Package: pool.Package(r.U2()), Flags: Flags(r.U2()), To: table(&r, module)}
	}
	m := &Module{Name: module(), Flags: Flags(r.U2()), Version: pool.Utf8(r.U2())}
	m.Requires = table(&r, func() Requires {
		return Requires{Module: module(), Flags: Flags(r.U2()), Version: pool.Utf8(r.U2())}
	})
	m.Exports = table(&r, exports)
	m.Opens = table(&r, exports)
	m.Uses = table(&r, class)
	m.Provides = table(&r, func() Provides { return Provides{Service: class(), With: table(&r, class)} })
	if !r.Done() {
		return nil
	}
	packages := c.Attributes.reader("ModulePackages")
	m.Packages = table(&packages, func() string { return pool.Package(packages.U2()) })
	m.MainClass = pool.Class(c.Attributes.index("ModuleMainClass"))
	return m
}
