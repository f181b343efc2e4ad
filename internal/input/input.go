// Package input turns a command line's description of a Java program into an
// opened class path, a JDK and a main class, or into an error with a remedy.
package input

import (
	"cmp"
	"errors"
	"path/filepath"

	"j2go/jvm/classfile"
	"j2go/jvm/classpath"
)

// Flags describes a program as the user gave it.
type Flags struct {
	Jar           string
	ClassPath     []string // each is a list, as for java
	ModulePath    []string // each is a list
	Main          string
	Module        string // "module" or "module/class"
	JDK           string
	AddModules    []string
	AddOpens      []string
	AddExports    []string
	AddReads      []string
	EnablePreview bool
	JavaOptions   []string // -Dk=v, -Xmx and the like
}

// A Purpose says what a command needs of the program.
type Purpose int

const (
	// ToRun needs a main class, and leaves the jars as they are.
	ToRun Purpose = iota
	// ToBuild needs a main class, flattens a Spring Boot jar, and enforces the limits on size.
	ToBuild
	// ToInspect is ToBuild for a library, which has no main class.
	ToInspect
)

// A Program is an application that is ready to be analysed or run.
type Program struct {
	*classpath.Set
	// MainClass is in internal form. It is "" for a library.
	MainClass  string
	MainModule string
	// Options are words of a java command line, without the module path.
	Options    []string
	AddModules []string
	Preview    bool
	// JDKNote says why the JDK is not the default one, if it is not.
	JDKNote string

	flags Flags
}

// Open opens the program that flags describe.
func Open(flags Flags, purpose Purpose) (*Program, error) {
	if flags.Jar == "" && len(flags.ClassPath) == 0 && len(flags.ModulePath) == 0 && flags.Module == "" {
		return nil, errors.New("no program given\nname a jar, or use --class-path with --main")
	}
	if flags.Main != "" && flags.Module != "" {
		return nil, errors.New("--main and --module both name the main class\nuse --module module/class alone")
	}
	if err := checkOptions(flags); err != nil {
		return nil, err
	}
	p, err := openWithSuitableJDK(flags, purpose)
	if err != nil {
		return nil, err
	}
	if purpose != ToRun {
		if err := p.CheckLimits(); err != nil {
			return nil, err
		}
	}
	if purpose != ToInspect {
		if err := cmp.Or(p.checkRequires(), p.checkMain()); err != nil {
			return nil, err
		}
	}
	return p, nil
}

// openWith opens the program's files against one JDK, and names its main class.
func openWith(jdk *classpath.JDK, flags Flags, purpose Purpose) (*Program, error) {
	set, err := classpath.Open(jdk, classpath.Spec{
		Jar:        flags.Jar,
		ClassPath:  splitLists(flags.ClassPath),
		ModulePath: splitLists(flags.ModulePath),
		Flatten:    purpose != ToRun,
		Snapshot:   purpose != ToRun,
	})
	if err != nil {
		return nil, err
	}
	p := &Program{Set: set, AddModules: flags.AddModules, Preview: flags.EnablePreview, flags: flags}
	p.Options = launchOptions(flags, set.Main)
	main := flags.Main
	if flags.Module != "" {
		if p.MainModule, main, err = p.mainOfModule(flags.Module); err != nil {
			return nil, err
		}
	} else if main == "" && set.Main != nil {
		main = set.Main.Manifest.Get("Main-Class")
	}
	p.MainClass = classfile.FromUTF8(classfile.InternalName(main))
	return p, nil
}

func splitLists(lists []string) (paths []string) {
	for _, list := range lists {
		if list == "" {
			list = "."
		}
		paths = append(paths, filepath.SplitList(list)...)
	}
	return paths
}

// Display returns a class name as Java source spells it.
func Display(class string) string { return classfile.ToUTF8(classfile.BinaryName(class)) }
