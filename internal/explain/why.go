// Answering `j2go why`.

package explain

import (
	"fmt"
	"slices"
	"strings"

	"j2go/analyze"
	"j2go/internal/input"
	"j2go/jvm/classfile"
	"j2go/jvm/link"
)

// An Answer says why a class or a method is compiled into the program, or that it is not.
type Answer struct {
	Name      string `json:"name"`
	Reachable bool   `json:"reachable"`
	// Chains has one chain for a class, and one for each reached overload of a method.
	Chains []Chain `json:"chains"`
	// Note says what happens at run time to something that is not reachable.
	Note string `json:"note,omitempty"`
}

// Why explains a name such as java.util.HashMap, java.util.Map.Entry or java.util.HashMap.get.
func Why(name string, program *input.Program, g *Graph) (Answer, error) {
	path, _, _ := strings.Cut(name, "(")
	path = classfile.FromUTF8(strings.NewReplacer("/", ".", "#", ".", "::", ".").Replace(path))
	method := ""
	class, found := findClass(program, path)
	if dot := strings.LastIndexByte(path, '.'); !found && dot >= 0 {
		class, found = findClass(program, path[:dot])
		method = path[dot+1:]
	}
	if !found {
		return Answer{}, fmt.Errorf("neither the program nor the JDK has the class of %s\nwrite a full name, as in java.util.HashMap or java.util.HashMap.get", name)
	}
	const anyPointerSize = 8 // only names are needed
	world := analyze.NewWorld(analyze.Config{Set: program.Set, PointerSize: anyPointerSize, Preview: program.Preview})
	c, err := world.Class(class)
	if err != nil {
		return Answer{}, fmt.Errorf("%s cannot be loaded: %w", input.Display(class), err)
	}

	answer := Answer{Name: name}
	if method == "" {
		answer.Chains = g.classChains(world, c)
	} else if answer.Chains, err = g.methodChains(world, c, method); err != nil {
		return Answer{}, err
	}
	if answer.Reachable = len(answer.Chains) > 0; !answer.Reachable {
		answer.Note = "no compiled code calls it; if the program comes to it at run time, it is interpreted"
		if file, _ := program.Find(class); file.Module != "" && !slices.Contains(g.Modules, file.Module) {
			answer.Note = fmt.Sprintf("module %s is not in the binary; add it with --add-modules %[1]s", file.Module)
		}
	}
	return answer, nil
}

// findClass tries the last dots of a name as the dollars of nested classes.
func findClass(program *input.Program, dotted string) (string, bool) {
	name := classfile.InternalName(dotted)
	for {
		if _, ok := program.Find(name); ok {
			return name, true
		}
		slash := strings.LastIndexByte(name, '/')
		if slash < 0 {
			return "", false
		}
		name = name[:slash] + "$" + name[slash+1:]
	}
}

// classChains prefers the shortest way from main to one of the class's methods.
func (g *Graph) classChains(world *analyze.World, c *link.Class) []Chain {
	chains := g.chains(world, c)
	var best Chain
	for _, m := range c.Methods {
		if chain := chains[m.Index]; chain.distance() < best.distance() {
			best = chain
		}
	}
	if best.Steps == nil {
		best = chains[wholeClass]
	}
	if best.Steps == nil {
		return []Chain{}
	}
	return []Chain{best}
}

// methodChains explains the overloads in the nearest class or interface that declares the name.
func (g *Graph) methodChains(world *analyze.World, named *link.Class, name string) ([]Chain, error) {
	for _, c := range named.Supertypes() {
		reached, chains, declared := g.chains(world, c), []Chain{}, false
		for _, m := range c.Methods {
			if m.Name == name {
				declared = true
				if chain, ok := reached[m.Index]; ok {
					chains = append(chains, chain)
				}
			}
		}
		if declared {
			return chains, nil
		}
	}
	return nil, fmt.Errorf("%s has no method %s\na constructor is named <init>, and a class initialiser <clinit>", input.Display(named.Name), classfile.ToUTF8(name))
}
