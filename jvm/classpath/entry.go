// One jar or folder of an application.

package classpath

import (
	"archive/zip"
	"crypto/sha256"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"sync"

	"j2go/jvm/bundle"
	"j2go/jvm/classfile"
)

// An Entry is a jar or a folder of classes and resources.
type Entry struct {
	// Path is absolute, with symbolic links resolved. A jar inside a jar has "outer!/inner".
	Path string
	// Name is the last element of the path that led here. It is safe to put in a binary.
	Name string
	// Manifest is nil if there is none.
	Manifest Manifest
	// NamedBy is the jar whose manifest added the entry, or nil if the command line did.
	NamedBy *Entry
	// OnModulePath tells a module from an element of the class path.
	OnModulePath bool

	jar         *jar                 // nil for a folder
	visible     map[string]*zip.File // the jar's files, with versioned ones in place
	excluded    []string             // paths that a folder does not list
	snapshot    *sync.Map            // if not nil, the files of a folder that have been read, by name
	files       func() ([]File, error)
	classes     func() []string
	fingerprint func() Fingerprint
	module      func() *classfile.Module
}

func newEntry(path, name string) *Entry {
	e := &Entry{Path: path, Name: name}
	e.forget()
	return e
}

// forget drops whatever has been worked out from the entry's files.
func (e *Entry) forget() {
	e.files = sync.OnceValues(func() ([]File, error) { return ListFolder(e.Path, e.excluded...) })
	e.classes = sync.OnceValue(e.listClasses)
	e.fingerprint = sync.OnceValue(e.hashContent)
	e.module = sync.OnceValue(e.readModule)
}

func newJarEntry(path, name, data string, release int) (*Entry, error) {
	e := newEntry(path, name)
	var err error
	if e.jar, err = parseJar(data); err != nil {
		return nil, err
	}
	if e.Manifest, err = e.jar.manifest(); err != nil {
		return nil, err
	}
	e.visible = e.jar.files
	if strings.EqualFold(e.Manifest.Get("Multi-Release"), "true") {
		e.visible = e.jar.forRelease(release)
	}
	return e, nil
}

// IsDir reports whether the entry is a folder.
func (e *Entry) IsDir() bool { return e.jar == nil }

// Jar returns all the bytes of a jar.
func (e *Entry) Jar() string { return e.jar.data }

// Files lists what lies under a folder.
func (e *Entry) Files() ([]File, error) { return e.files() }

// Span locates a class file in [Entry.Jar].
func (e *Entry) Span(class string) (bundle.Span, error) {
	f := e.visible[fileName(class)]
	if f == nil {
		return bundle.Span{}, fs.ErrNotExist
	}
	return e.jar.span(f)
}

// Classes lists, sorted, the class names under which the entry has a file. A
// misplaced class file is listed by its place, as that is where a loader finds it.
func (e *Entry) Classes() []string { return e.classes() }

// FileNames lists, sorted, the paths of the entry's files.
func (e *Entry) FileNames() []string {
	var names []string
	for name := range e.sizes {
		names = append(names, name)
	}
	slices.Sort(names)
	return names
}

// sizes yields the path and expanded size of each file. An unreadable folder
// yields none, and [Set.CheckLimits] reports it.
func (e *Entry) sizes(yield func(name string, size int64) bool) {
	if !e.IsDir() {
		for name, f := range e.visible {
			if !strings.HasSuffix(name, "/") && !yield(name, int64(f.UncompressedSize64)) {
				return
			}
		}
		return
	}
	files, _ := e.files()
	for _, f := range files {
		if !f.IsDir && !yield(f.Name, f.Size) {
			return
		}
	}
}

func (e *Entry) listClasses() []string {
	var classes []string
	for file := range e.sizes {
		if name, ok := className(file); ok {
			classes = append(classes, name)
		}
	}
	slices.Sort(classes)
	return classes
}

func (e *Entry) hasFile(file string) bool {
	if !e.IsDir() {
		return e.visible[file] != nil
	}
	info, err := os.Stat(filepath.Join(e.Path, file))
	return err == nil && info.Mode().IsRegular()
}

// ReadFile returns a file by its slash-separated path in the entry.
func (e *Entry) ReadFile(name string) (string, error) {
	if !e.IsDir() {
		return e.jar.read(e.visible[name])
	}
	if !filepath.IsLocal(name) {
		return "", fs.ErrNotExist
	}
	if e.snapshot != nil {
		if data, ok := e.snapshot.Load(name); ok {
			return data.(string), nil
		}
	}
	data, err := os.ReadFile(filepath.Join(e.Path, name))
	if err != nil || e.snapshot == nil {
		return string(data), cause(err)
	}
	first, _ := e.snapshot.LoadOrStore(name, string(data))
	return first.(string), nil
}

// Fingerprint identifies all of the entry's content, wherever it lies.
func (e *Entry) Fingerprint() Fingerprint { return e.fingerprint() }

func (e *Entry) hashContent() Fingerprint {
	if !e.IsDir() {
		return sha256.Sum256(bytesOf(e.jar.data))
	}
	var listing []byte
	files, _ := e.files()
	for _, f := range files {
		listing = fmt.Appendf(listing, "%q %t", f.Name, f.IsDir)
		if !f.IsDir {
			data, err := e.ReadFile(f.Name)
			listing = fmt.Appendf(listing, "%x %v", sha256.Sum256(bytesOf(data)), err)
		}
	}
	return sha256.Sum256(listing)
}
