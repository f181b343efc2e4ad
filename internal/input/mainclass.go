// Checking the main class before any work starts.

package input

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"j2go/jvm/classfile"
)

const (
	mainDesc = "([Ljava/lang/String;)V"
	// maxListed is the most classes that a message names.
	maxListed = 8
)

func (p *Program) checkMain() error {
	flags := p.flags
	if p.MainClass == "" {
		problem := "no main class given"
		if flags.Jar != "" {
			problem = flags.Jar + " has no Main-Class in its manifest"
		}
		return fmt.Errorf("%s\n%s", problem, p.suggestMain())
	}
	main, found := p.Find(p.MainClass)
	if !found {
		where := cmp.Or(flags.Jar, strings.Join(slices.Concat(flags.ModulePath, flags.ClassPath), ", "), "the JDK")
		return fmt.Errorf("main class %s is not in %s\n%s", Display(p.MainClass), where, p.suggestMain())
	}
	ancestry, err := p.loadWithSupertypes(p.MainClass)
	if err != nil {
		return fmt.Errorf("%s: main class %s cannot be loaded\n%w", Where(main), Display(p.MainClass), err)
	}
	if !slices.ContainsFunc(ancestry, p.declaresMain) {
		return fmt.Errorf("%s: class %s has no public static void main(String[])\n%s", Where(main), Display(p.MainClass), p.suggestMain())
	}
	return nil
}

// loadWithSupertypes parses a class and everything that it extends or implements.
func (p *Program) loadWithSupertypes(name string) ([]*classfile.Class, error) {
	var classes []*classfile.Class
	seen := map[string]bool{"": true}
	for queue := []string{name}; len(queue) > 0; queue = queue[1:] {
		if seen[queue[0]] {
			continue
		}
		seen[queue[0]] = true
		c, err := p.parse(queue[0])
		if err != nil {
			return nil, err
		}
		classes = append(classes, c)
		queue = append(append(queue, c.Super), c.Interfaces...)
	}
	return classes, nil
}

func (p *Program) parse(name string) (*classfile.Class, error) {
	found, ok := p.Find(name)
	if !ok {
		return nil, fmt.Errorf("its supertype %s is missing\nadd the jar that holds it with --class-path", Display(name))
	}
	data, err := found.Read()
	if err != nil {
		return nil, fmt.Errorf("%s is damaged: %w\nbuild or download the jar again", Display(name), err)
	}
	if found.Entry != nil {
		if err := classfile.CheckVersion(data, name, p.JDK.Release, p.Preview); err != nil {
			return nil, fmt.Errorf("%w\nchoose the JDK with --jdk, and allow preview features with --enable-preview", err)
		}
	}
	c, err := classfile.Parse(data)
	if err != nil {
		return nil, fmt.Errorf("%s is malformed: %w\ncompile it again", Display(name), err)
	}
	if c.Name != name {
		return nil, fmt.Errorf("%s.class holds the class %s\nstart the class path at the folder above its package", classfile.ToUTF8(name), Display(c.Name))
	}
	return c, nil
}

// declaresMain applies the launcher's rule, which instance main methods relax (JLS 12.1.4).
func (p *Program) declaresMain(c *classfile.Class) bool {
	relaxed := p.JDK.Release >= 25 || p.Preview && p.JDK.Release >= 21
	return slices.ContainsFunc(c.Methods, func(m classfile.Method) bool {
		if relaxed {
			return m.Name == "main" && (m.Desc == mainDesc || m.Desc == "()V") && !m.Flags.Has(classfile.Private)
		}
		return m.Name == "main" && m.Desc == mainDesc && m.Flags.Has(classfile.Public) && m.Flags.Has(classfile.Static)
	})
}

// suggestMain lists the classes that could be the main one.
func (p *Program) suggestMain() string {
	if p.CheckLimits() != nil {
		return "choose a class with --main"
	}
	var names []string
	for _, e := range p.Entries {
		for _, name := range e.Classes() {
			if c, err := p.parse(name); err == nil && p.declaresMain(c) {
				names = append(names, Display(name))
			}
		}
	}
	slices.Sort(names)
	names = slices.Compact(names)
	switch n := len(names); {
	case n == 0:
		return "no class has a main method\nadd the application's own classes with --class-path, and choose one with --main"
	case n == 1:
		return fmt.Sprintf("1 class has a main method: %s\nchoose it with --main", names[0])
	case n > maxListed:
		return fmt.Sprintf("%d classes have a main method: %s, ...\nchoose one with --main", n, strings.Join(names[:maxListed], ", "))
	}
	return fmt.Sprintf("%d classes have a main method: %s\nchoose one with --main", len(names), strings.Join(names, ", "))
}
