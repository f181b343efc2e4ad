// Choosing the JDK modules that a binary carries.

package pack

import (
	"fmt"
	"maps"
	"runtime"
	"slices"
	"strings"

	"golang.org/x/sync/errgroup"

	"j2go/internal/cache"
	"j2go/internal/input"
	"j2go/jvm/classfile"
	"j2go/jvm/classpath"
)

// always lists the modules that java.base finds by service or by reflection, so that no program names them.
var always = []string{"java.base", "jdk.charsets", "jdk.crypto.ec", "jdk.localedata", "jdk.net", "jdk.random", "jdk.zipfs"}

// providers lists, for a module, those that complete it without being required by it.
var providers = map[string][]string{
	"java.management": {"jdk.management"},
	"java.naming":     {"jdk.naming.dns"},
	// A compiler needs the API that it compiles against.
	"jdk.compiler": {"java.se"},
}

// implied lists the modules behind a class of the JDK, or behind a file's name.
var implied = map[string][]string{
	"java/lang/System$Logger":    {"java.logging"},
	"java/util/spi/ToolProvider": {"jdk.compiler", "jdk.jartool"},
	"javax/tools/ToolProvider":   {"jdk.compiler"},
	"jrt-fs/jar":                 {"java.se"},
}

// onlyOnRequest reports whether a module needs --add-modules. HotSpot does not
// resolve incubating ones by default either. The others work only inside
// HotSpot, and libraries that probe for them cope with their absence.
func onlyOnRequest(module string) bool {
	for _, prefix := range []string{"jdk.incubator.", "jdk.internal.vm.", "jdk.graal.", "jdk.hotspot.", "jdk.jfr", "jdk.management.jfr"} {
		if strings.HasPrefix(module, prefix) {
			return true
		}
	}
	return false
}

// ChooseModules returns, sorted, the JDK modules that a program names in code
// or in strings, those that --add-modules adds, and all that they require.
func ChooseModules(p *input.Program, c *cache.Cache) ([]string, error) {
	wanted, err := requested(p)
	if err != nil {
		return nil, err
	}
	named := make([][]string, len(p.Entries))
	var group errgroup.Group
	group.SetLimit(runtime.GOMAXPROCS(0))
	for i, e := range p.Entries {
		group.Go(func() error {
			list, err := c.Get(cache.NewKey("named modules", packerHash(), p.JDK.Fingerprint(), e.Fingerprint()), func() ([]byte, error) {
				return []byte(strings.Join(namedBy(e, p.JDK), " ")), nil
			})
			named[i] = slices.DeleteFunc(strings.Fields(string(list)), onlyOnRequest)
			return err
		})
	}
	if err := group.Wait(); err != nil {
		return nil, err
	}

	chosen := map[string]bool{}
	for queue := slices.Concat(always, wanted, slices.Concat(named...)); len(queue) > 0; queue = queue[1:] {
		if name := queue[0]; !chosen[name] {
			if m := p.JDK.Module(name); m != nil {
				chosen[name] = true
				queue = append(append(queue, required(m)...), providers[name]...)
			}
		}
	}
	return slices.Sorted(maps.Keys(chosen)), nil
}

// requested lists the modules that the command line and module declarations ask for.
func requested(p *input.Program) (modules []string, err error) {
	for _, name := range p.AddModules {
		_, known := p.Module(name)
		switch {
		case name == "ALL-SYSTEM":
			modules = append(modules, p.JDK.Modules()...)
		case name == "ALL-DEFAULT":
			modules = append(modules, slices.DeleteFunc(slices.Clone(p.JDK.Modules()), onlyOnRequest)...)
		case known:
			modules = append(modules, name)
		case name != "ALL-MODULE-PATH":
			return nil, fmt.Errorf("--add-modules: module %s is neither in JDK %d nor on the module path\n`java --list-modules` lists the JDK's", name, p.JDK.Release)
		}
	}
	if main, ok := p.Find(p.MainClass); ok {
		modules = append(modules, main.Module)
	}
	for _, e := range p.Entries {
		if m := e.Module(); m != nil {
			modules = append(modules, required(m)...)
		}
	}
	return modules, nil
}

func required(m *classfile.Module) (modules []string) {
	for _, r := range m.Requires {
		if !r.Flags.Has(classfile.StaticPhase) {
			modules = append(modules, r.Module)
		}
	}
	return modules
}

// namedBy lists the modules whose classes an entry's constants and service files name.
func namedBy(e *classpath.Entry, jdk *classpath.JDK) []string {
	s := scanner{jdk: jdk, seen: map[string]bool{}, modules: map[string]bool{}}
	for _, name := range e.Classes() {
		// A class that cannot be read cannot run, and so needs nothing.
		c, err := e.Class(name).Parse()
		if err != nil {
			continue
		}
		for i := range uint16(c.Pool.Len()) {
			if c.Pool.Tag(i) == classfile.TagUtf8 {
				s.scan(c.Pool.Utf8(i))
			}
		}
	}
	for _, file := range e.FileNames() {
		if service, ok := strings.CutPrefix(file, "META-INF/services/"); ok {
			s.scan(service)
		}
	}
	return slices.Sorted(maps.Keys(s.modules))
}

type scanner struct {
	jdk     *classpath.JDK
	seen    map[string]bool
	modules map[string]bool
}

// scan looks for qualified names in a name, a descriptor, a signature or free text.
func (s *scanner) scan(text string) {
	if !strings.ContainsAny(text, "./") {
		return
	}
	isSeparator := func(r rune) bool {
		return (r < 'a' || r > 'z') && (r < 'A' || r > 'Z') && (r < '0' || r > '9') && !strings.ContainsRune("./$_-", r)
	}
	for word := range strings.FieldsFuncSeq(text, isSeparator) {
		// In a descriptor, a class's name follows any primitive types and an L.
		if word = strings.TrimLeft(word, "BCDFIJSZL/"); s.seen[word] || !strings.ContainsAny(word, "./") {
			continue
		}
		s.seen[strings.Clone(word)] = true
		name := classfile.InternalName(strings.TrimSuffix(word, ".class"))
		for _, module := range implied[strings.TrimPrefix(name, "lib/")] {
			s.modules[module] = true
		}
		if module, ok := s.jdk.Image.PackageModule(classfile.PackageOf(name)); ok && s.jdk.Image.Has(module, name+".class") {
			s.modules[module] = true
		}
	}
}
