// Package classpath finds class files: in the JDK's image, and in an
// application's jars and folders, in the order in which java searches them.
//
// Class names are in internal form and modified UTF-8. The first line of an
// error names the file and the cause, and further lines give the remedy.
package classpath

import (
	"crypto/sha256"
	"fmt"
	"path/filepath"
	"strings"

	"j2go/jvm/classfile"
)

// A Set is a JDK and an application's jars and folders.
type Set struct {
	JDK *JDK
	// Entries are in search order: the module path, then the class path, with
	// what a manifest's Class-Path adds straight after its jar.
	Entries []*Entry
	// Main is the entry for [Spec.Jar], if there was one.
	Main *Entry
	// Skipped describes each Class-Path element that could not be opened.
	Skipped []string

	classPath []string
}

// A Class is a class file that has been found but not read.
type Class struct {
	Name   string
	Module string // its JDK module, or "" in the application
	Entry  *Entry // its jar or folder, or nil in the JDK

	jdk *JDK
}

// Find returns the class that the application loader would load. A package of
// the JDK hides the same package in the application.
func (s *Set) Find(name string) (Class, bool) {
	if module, ok := s.JDK.Image.PackageModule(classfile.PackageOf(name)); ok {
		return Class{Name: name, Module: module, jdk: s.JDK}, s.JDK.Image.Has(module, name+classSuffix)
	}
	if i := s.entryOf(name); i >= 0 {
		return s.Entries[i].Class(name), true
	}
	return Class{}, false
}

// Class returns one of [Entry.Classes], whether or not an earlier entry hides it.
func (e *Entry) Class(name string) Class { return Class{Name: name, Entry: e} }

// entryOf returns the index of the first entry that has a class, or -1.
func (s *Set) entryOf(name string) int {
	file := fileName(name)
	if _, ok := className(file); ok {
		for i, e := range s.Entries {
			if e.hasFile(file) {
				return i
			}
		}
	}
	return -1
}

// Read returns the class file.
func (c Class) Read() (string, error) {
	if c.Entry == nil {
		return c.jdk.Image.Read(c.Module, c.Name+classSuffix)
	}
	return c.Entry.ReadFile(fileName(c.Name))
}

// Parse reads the class file and finds its tables.
func (c Class) Parse() (*classfile.Class, error) {
	data, err := c.Read()
	if err != nil {
		return nil, err
	}
	return classfile.Parse(data)
}

// Fingerprint identifies the class file's content without expanding it. All
// the classes of a JDK share one.
func (c Class) Fingerprint() Fingerprint {
	if c.Entry == nil {
		return c.jdk.Fingerprint()
	}
	if !c.Entry.IsDir() {
		if span, err := c.Entry.Span(c.Name); err == nil && span.Deflated {
			return sha256.Sum256(fmt.Appendf(nil, "%d %s", span.Size, c.Entry.Jar()[span.Offset:][:span.Stored]))
		}
	}
	// An unreadable class has the fingerprint of an empty one, and neither loads.
	data, _ := c.Read()
	return sha256.Sum256(bytesOf(data))
}

// Exclude hides files and folders, which need not exist, from the listings of
// folders on the class path: a build must not embed its own earlier output.
// Nothing else may be using the set.
func (s *Set) Exclude(paths ...string) {
	for _, path := range paths {
		dir, err := realPath(filepath.Dir(filepath.Clean(path)))
		if err != nil {
			continue
		}
		for _, e := range s.Entries {
			if e.IsDir() && strings.HasPrefix(dir, e.Path) {
				e.excluded = append(e.excluded, filepath.Join(dir, filepath.Base(path)))
				e.forget()
			}
		}
	}
}

// CheckLimits lists every folder, and refuses an application whose class files are too large to compile.
func (s *Set) CheckLimits() error {
	var total int64
	for _, e := range s.Entries {
		if e.IsDir() {
			if _, err := e.Files(); err != nil {
				return fmt.Errorf("%s: %w", e.Path, err)
			}
		}
		for name, size := range e.sizes {
			if !strings.HasSuffix(name, classSuffix) {
				continue
			}
			if size > maxClassSize {
				return fmt.Errorf("%s: %w", e.Path, tooLarge(fmt.Sprintf("the size of %q", name), maxClassSize))
			}
			if total += size; total > maxClassBytes {
				return fmt.Errorf("%s: %w", e.Path, tooLarge("the size of the program's class files", maxClassBytes))
			}
		}
	}
	return nil
}
