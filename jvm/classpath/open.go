// Turning a command line's paths into a list of entries.

package classpath

import (
	"errors"
	"fmt"
	"net/url"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"sync"
)

// maxSnapshotSize is the largest jar that is copied into memory. A larger one stays mapped, so that refusing it costs none.
const maxSnapshotSize = 256 << 20

// A Spec names an application's files as a java command line does.
type Spec struct {
	// Jar is the jar of `java -jar`, or "".
	Jar string
	// ClassPath follows Jar. An element is a jar, a folder, or a folder's jars: "lib/*".
	ClassPath []string
	// An element of ModulePath is a module (a jar or a folder) or a folder of modules.
	ModulePath []string
	// Flatten replaces a Spring Boot jar with its classes and its nested jars.
	Flatten bool
	// Snapshot reads each file once, so that its content stays true to its
	// fingerprint even if another tool rewrites it during a build.
	Snapshot bool
}

// Open opens an application's files. A path in spec must be usable; one in a
// manifest is skipped if it is not, as java skips it.
func Open(jdk *JDK, spec Spec) (*Set, error) {
	o := opener{set: &Set{JDK: jdk}, seen: map[string]bool{}, snapshot: spec.Snapshot}
	for _, path := range spec.ModulePath {
		if err := o.addModules(path); err != nil {
			return nil, err
		}
	}
	if spec.Jar != "" {
		if err := o.addMainJar(spec.Jar, spec.Flatten); err != nil {
			return nil, err
		}
	}
	for _, element := range spec.ClassPath {
		paths, err := expandWildcard(element)
		if err != nil {
			return nil, err
		}
		for _, path := range paths {
			e, err := o.open(path, isDir(path))
			if err != nil {
				return nil, err
			}
			o.set.classPath = append(o.set.classPath, path)
			if err := o.add(e); err != nil {
				return nil, err
			}
		}
	}
	return o.set, nil
}

type opener struct {
	set      *Set
	seen     map[string]bool // by Entry.Path
	snapshot bool
}

func (o *opener) addMainJar(path string, flatten bool) error {
	if isDir(path) {
		return fmt.Errorf("%s is a folder, not a jar\npass a folder of classes with --class-path, and its main class with --main", path)
	}
	if filepath.Ext(path) == ".java" {
		return fmt.Errorf("%s is source code, not a jar\ncompile it with javac -d classes, and pass that folder with --class-path", path)
	}
	main, err := o.open(path, false)
	if err != nil {
		return err
	}
	entries := []*Entry{main}
	if flatten && isSpringBoot(main) {
		if entries, err = flattenSpringBoot(main, o.set.JDK.Release); err != nil {
			return fmt.Errorf("%s: %w", path, err)
		}
		o.set.Entries = append(o.set.Entries, entries...)
	} else if err := o.add(main); err != nil {
		return err
	}
	o.set.Main = entries[0]
	o.set.classPath = append(o.set.classPath, path)
	return nil
}

func (o *opener) open(path string, asFolder bool) (*Entry, error) {
	real, err := realPath(path)
	if err != nil {
		return nil, fmt.Errorf("%s: %w\ncheck the path, or build the jar first", path, err)
	}
	if asFolder {
		if !isDir(real) {
			return nil, fmt.Errorf("%s: is not a folder", path)
		}
		e := newEntry(real, "classes")
		if o.snapshot {
			e.snapshot = new(sync.Map)
		}
		return e, nil
	}
	data, err := mapFile(real)
	if err != nil {
		return nil, fmt.Errorf("%s: %w", path, err)
	}
	if o.snapshot && len(data) <= maxSnapshotSize {
		data = strings.Clone(data)
	}
	e, err := newJarEntry(real, filepath.Base(path), data, o.set.JDK.Release)
	if err != nil {
		return nil, fmt.Errorf("%s: %w", path, err)
	}
	return e, nil
}

// add appends an entry that is new and then, depth first, what its manifest names.
func (o *opener) add(e *Entry) error {
	if o.seen[e.Path] {
		return nil
	}
	o.seen[e.Path] = true
	o.set.Entries = append(o.set.Entries, e)
	for element := range strings.FieldsSeq(e.Manifest.Get("Class-Path")) {
		path, asFolder, err := resolveURL(element, filepath.Dir(e.Path))
		if real, err := realPath(path); err == nil && o.seen[real] {
			continue
		}
		var next *Entry
		if err == nil {
			next, err = o.open(path, asFolder)
		}
		if _, ok := errors.AsType[*limitError](err); ok {
			return err
		}
		if err != nil {
			o.set.Skipped = append(o.set.Skipped, fmt.Sprintf("%q, named by %s", element, e.Name))
			continue
		}
		next.NamedBy = e
		if err := o.add(next); err != nil {
			return err
		}
	}
	return nil
}

// resolveURL turns an element of Class-Path, a URL relative to the jar, into a path.
func resolveURL(element, base string) (path string, isFolder bool, err error) {
	if len(element) >= len("file:") && strings.EqualFold(element[:len("file:")], "file:") {
		element = strings.TrimPrefix(element[len("file:"):], "//localhost")
	}
	if path, err = url.PathUnescape(element); err != nil {
		return "", false, err
	}
	last := path[strings.LastIndexByte(path, '/')+1:]
	isFolder = last == "" || last == "." || last == ".."
	if !filepath.IsAbs(path) {
		path = filepath.Join(base, path)
	}
	return path, isFolder, nil
}

func expandWildcard(element string) ([]string, error) {
	if element == "" {
		return []string{"."}, nil
	}
	dir, last := filepath.Split(element)
	if last != "*" || exists(element) {
		return []string{element}, nil
	}
	children, err := os.ReadDir(filepath.Clean(dir))
	if err != nil {
		return nil, fmt.Errorf("%s: %w\ncheck the class path", element, cause(err))
	}
	var jars []string
	for _, child := range children {
		if ext := filepath.Ext(child.Name()); ext == ".jar" || ext == ".JAR" {
			jars = append(jars, dir+child.Name())
		}
	}
	return jars, nil
}

// addModules adds a module, or the modules in a folder.
func (o *opener) addModules(path string) error {
	isExploded := func(dir string) bool { return exists(filepath.Join(dir, moduleInfo+classSuffix)) }
	modules := []string{path}
	if isDir(path) && !isExploded(path) {
		children, err := os.ReadDir(path)
		if err != nil {
			return err
		}
		modules = nil
		for _, child := range children {
			modules = append(modules, filepath.Join(path, child.Name()))
		}
		modules = slices.DeleteFunc(modules, func(m string) bool { return filepath.Ext(m) != ".jar" && !isExploded(m) })
	}
	for _, module := range modules {
		e, err := o.open(module, isDir(module))
		if err != nil {
			return err
		}
		if !o.seen[e.Path] {
			o.seen[e.Path], e.OnModulePath = true, true
			o.set.Entries = append(o.set.Entries, e)
		}
	}
	return nil
}

func isDir(path string) bool {
	info, err := os.Stat(path)
	return err == nil && info.IsDir()
}
