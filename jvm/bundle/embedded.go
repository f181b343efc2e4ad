// The Source that a compiled program carries.

package bundle

import (
	"slices"
	"strconv"
	"strings"
	"sync"

	"j2go/jvm/classfile"
)

const (
	classSuffix = ".class"
	trimmedFile = "lib/trimmed-classes"
)

// The names in a launch blob. A list's elements each end in a NUL.
const (
	keyRelease    = "release"
	keyModules    = "modules"
	keyEntries    = "entries"
	keyClassPath  = "classPath"
	keyMainClass  = "mainClass"
	keyMainModule = "mainModule"
	keyOptions    = "options"
	keyNotice     = "notice"

	moduleInfoPrefix = "module/"
)

// Launch describes a bundle, and how its program starts.
type Launch struct {
	Release    int
	Modules    []string // sorted
	Entries    []string // as [Source.Entries], under [AppRoot]
	ClassPath  []string
	MainClass  string
	MainModule string
	Options    []string // words of a java command line
	Notice     string   // the content of [Notice]
}

// Embedded is the [Source] in a binary.
type Embedded struct {
	launch   Launch
	values   table // the launch blob
	packages table
	home     *tree
	jdk      []tree // by module
	app      []tree // by entry; a jar uses only the blob
	trimmed  struct {
		once sync.Once
		list string
	}
}

// Open takes a bundle's blobs in this order: those of [PackLaunch] and
// [PackPackages], a tree of java.home, a tree for each module, and a tree or
// jar for each entry. It reads only the first.
func Open(blobs ...string) *Embedded {
	values := openTable(blobs[0])
	text := func(key string) string {
		value, _ := values.read(key)
		return value
	}
	list := func(key string) []string {
		elements := strings.Split(text(key), "\x00")
		return slices.Clip(elements[:len(elements)-1])
	}
	// PackLaunch wrote a number.
	release, _ := strconv.Atoi(text(keyRelease))
	launch := Launch{release, list(keyModules), list(keyEntries), list(keyClassPath), text(keyMainClass), text(keyMainModule), list(keyOptions), text(keyNotice)}

	trees := make([]tree, len(blobs)-2)
	for i := range trees {
		trees[i].blob = blobs[2+i]
	}
	return &Embedded{
		launch: launch, values: values, packages: openTable(blobs[1]),
		home: &trees[0], jdk: trees[1:][:len(launch.Modules)], app: trees[1+len(launch.Modules):],
	}
}

// Launch says how the program starts.
func (e *Embedded) Launch() Launch { return e.launch }

// Release implements [Source].
func (e *Embedded) Release() int { return e.launch.Release }

// JavaHome implements [Source].
func (e *Embedded) JavaHome() string { return javaHome }

// Modules implements [Source].
func (e *Embedded) Modules() []string { return e.launch.Modules }

// ClassPath implements [Source].
func (e *Embedded) ClassPath() []string { return e.launch.ClassPath }

// Entries implements [Source].
func (e *Embedded) Entries() []string { return e.launch.Entries }

// ModuleInfo implements [Source].
func (e *Embedded) ModuleInfo(module string) (string, bool) {
	return e.values.read(moduleInfoPrefix + module)
}

// PackageModule implements [Source].
func (e *Embedded) PackageModule(pkg string) (string, bool) { return e.packages.read(pkg) }

// JDKClass implements [Source].
func (e *Embedded) JDKClass(name string) (data, module string, ok bool) {
	module, _ = e.PackageModule(classfile.PackageOf(name))
	i, ok := slices.BinarySearch(e.launch.Modules, module)
	if ok {
		data, ok = e.jdk[i].read(name + classSuffix)
	}
	return data, module, ok
}

// Trimmed implements [Source].
func (e *Embedded) Trimmed(name string) bool {
	// Only a failed look-up comes here, and only --closed-world makes the list.
	e.trimmed.once.Do(func() { e.trimmed.list, _ = e.home.read(trimmedFile) })
	return strings.Contains(e.trimmed.list, "\x00"+name+"\x00")
}

// AppClass implements [Source].
func (e *Embedded) AppClass(name string) (data string, entry int, ok bool) {
	for i, mount := range e.launch.Entries {
		if strings.HasSuffix(mount, "/") {
			data, ok = e.app[i].read(classfile.ToUTF8(name) + classSuffix)
		} else {
			classes := openTable(e.app[i].blob)
			data, ok = classes.read(name)
		}
		if ok {
			return data, i, true
		}
	}
	return "", 0, false
}
