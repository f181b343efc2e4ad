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

type explainer struct {
	program  *input.Program
	reach    *analyze.Reach
	fromMain map[*link.Method]*step
}

// Why explains a name such as java.util.HashMap, java.util.Map.Entry or java.util.HashMap.get.
// Modules are the JDK modules in the binary.
func Why(name string, program *input.Program, reach *analyze.Reach, modules []string) (Answer, error) {
	e := &explainer{program, reach, searchFromMain(program.MainClass, reach)}
	path, _, _ := strings.Cut(name, "(")
	path = classfile.FromUTF8(strings.NewReplacer("/", ".", "#", ".", "::", ".").Replace(path))
	method := ""
	class, found := e.findClass(path)
	if dot := strings.LastIndexByte(path, '.'); !found && dot >= 0 {
		class, found = e.findClass(path[:dot])
		method = path[dot+1:]
	}
	if !found {
		return Answer{}, fmt.Errorf("neither the program nor the JDK has the class of %s\nwrite a full name, as in java.util.HashMap or java.util.HashMap.get", name)
	}
	c, err := e.reach.World.Class(class)
	if err != nil {
		return Answer{}, fmt.Errorf("%s cannot be loaded: %w", input.Display(class), err)
	}

	answer := Answer{Name: name, Chains: []Chain{}}
	if method == "" {
		answer.Chains = append(answer.Chains, e.classChains(c)...)
	} else if answer.Chains, err = e.methodChains(c, method); err != nil {
		return Answer{}, err
	}
	if answer.Reachable = len(answer.Chains) > 0; !answer.Reachable {
		answer.Note = "no compiled code calls it; if the program comes to it at run time, it is interpreted"
		if file, _ := e.program.Find(class); file.Module != "" && !slices.Contains(modules, file.Module) {
			answer.Note = fmt.Sprintf("module %s is not in the binary; add it with --add-modules %[1]s", file.Module)
		}
	}
	return answer, nil
}

// findClass tries the last dots of a name as the dollars of nested classes.
func (e *explainer) findClass(dotted string) (string, bool) {
	name := strings.ReplaceAll(dotted, ".", "/")
	for {
		if _, ok := e.program.Find(name); ok {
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
func (e *explainer) classChains(c *link.Class) []Chain {
	var best []Chain
	for _, m := range c.Methods {
		if s := e.fromMain[m]; s != nil {
			if chain := s.chain(); best == nil || len(chain.Steps) < len(best[0].Steps) {
				best = []Chain{chain}
			}
		}
	}
	if reached, ok := e.reach.Classes[c]; ok && best == nil {
		return []Chain{chainTo(input.Display(c.Name), reached.Reason, e.fromMain)}
	}
	return best
}

// methodChains explains the overloads in the nearest class that declares the name.
func (e *explainer) methodChains(named *link.Class, name string) ([]Chain, error) {
	for c := named; c != nil; c = c.Super {
		chains, declared := []Chain{}, false
		for _, m := range c.Methods {
			if m.Name == name {
				declared = true
				if chain, ok := e.reachedChain(m); ok {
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

func (e *explainer) reachedChain(m *link.Method) (Chain, bool) {
	reached, ok := e.reach.Natives[m]
	if f := e.reach.Funcs[m]; !ok && f != nil {
		reached.Reason, ok = f.Reason, true
	} else if !ok {
		reached, ok = e.reach.Dispatched[m]
	}
	return methodChain(m, reached.Reason, e.fromMain), ok || e.fromMain[m] != nil
}
