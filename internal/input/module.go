// The main module of a modular program.

package input

import (
	"fmt"
	"slices"
	"strings"

	"j2go/jvm/classfile"
)

// mainOfModule splits the argument of --module, and defaults to the module's own main class.
func (p *Program) mainOfModule(argument string) (module, class string, err error) {
	module, class, _ = strings.Cut(argument, "/")
	declaration, found := p.Module(module)
	switch {
	case !found:
		return "", "", fmt.Errorf("module %s is neither on the module path nor in the JDK\nadd its jar or folder to --module-path", module)
	case class == "" && declaration.MainClass == "":
		return "", "", fmt.Errorf("module %s does not name a main class\nchoose one with --module %[1]s/pkg.Main", module)
	case class == "":
		class = declaration.MainClass
	}
	return module, class, nil
}

// checkRequires makes sure that the main module, and what it requires in turn, will resolve at start-up.
func (p *Program) checkRequires() error {
	if p.MainModule == "" {
		return nil
	}
	for queue, i := []string{p.MainModule}, 0; i < len(queue); i++ {
		m, _ := p.Module(queue[i])
		for _, r := range m.Requires {
			if r.Flags.Has(classfile.StaticPhase) || slices.Contains(queue, r.Module) {
				continue
			}
			if _, found := p.Module(r.Module); !found {
				return fmt.Errorf("module %s requires %s, which is neither on the module path nor in the JDK\nadd its jar or folder to --module-path", m.Name, r.Module)
			}
			queue = append(queue, r.Module)
		}
	}
	return nil
}
