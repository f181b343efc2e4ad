// Refusing an output path that would destroy something.

package main

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"strings"

	"j2go/internal/input"
)

// checkOutput makes sure, before any work, that a file can be written at path without harm to the inputs.
func checkOutput(path string, program *input.Program) error {
	if os.IsPathSeparator(path[len(path)-1]) {
		return fmt.Errorf("the output %s is a folder\nname a file in it", path)
	}
	if info, err := os.Stat(path); err == nil {
		if !info.Mode().IsRegular() {
			return fmt.Errorf("the output %s is a folder or a special file\nname a regular file", path)
		}
		if isInput(path, info, program) {
			return fmt.Errorf("the output %s is one of the inputs\nchoose another name", path)
		}
	} else if !errors.Is(err, fs.ErrNotExist) {
		return fmt.Errorf("cannot write the output: %w", err)
	}
	dir := filepath.Dir(path)
	if err := os.MkdirAll(dir, 0o777); err != nil {
		return fmt.Errorf("cannot write the output: %w", err)
	}
	probe, err := os.CreateTemp(dir, ".j2go-*")
	if err != nil {
		return fmt.Errorf("cannot write %s: %w\nchoose another folder", path, errors.Unwrap(err))
	}
	return errors.Join(probe.Close(), os.Remove(probe.Name()))
}

// isInput reports whether an existing file is a jar of the program, a class
// file in one of its folders, or part of the JDK.
func isInput(path string, info fs.FileInfo, program *input.Program) bool {
	if contains(program.JDK.Home, path) {
		return true
	}
	for _, e := range program.Entries {
		if entry, err := os.Stat(e.Path); err == nil && os.SameFile(entry, info) {
			return true
		}
		if e.IsDir() && strings.HasSuffix(path, ".class") && contains(e.Path, path) {
			return true
		}
	}
	return false
}

// contains reports whether an existing file is dir, or lies under it. Dir is absolute and has no symbolic links.
func contains(dir, path string) bool {
	path, err := filepath.Abs(path)
	if err == nil {
		path, err = filepath.EvalSymlinks(path)
	}
	if err == nil {
		path, err = filepath.Rel(dir, path)
	}
	return err == nil && filepath.IsLocal(path)
}

// isSamePlace reports whether two paths, whose folders exist, name one file. It need not exist yet.
func isSamePlace(a, b string) bool {
	dirA, errA := os.Stat(filepath.Dir(a))
	dirB, errB := os.Stat(filepath.Dir(b))
	return errA == nil && errB == nil && os.SameFile(dirA, dirB) && filepath.Base(a) == filepath.Base(b)
}

// defaultOutput names the executable after the jar, or else the main class.
func defaultOutput(program *input.Program) string {
	if jar := program.Main; jar != nil && len(filepath.Ext(jar.Name)) < len(jar.Name) {
		return strings.TrimSuffix(jar.Name, filepath.Ext(jar.Name))
	}
	name := input.Display(program.MainClass)
	return strings.ToLower(filepath.Base(name[strings.LastIndexByte(name, '.')+1:]))
}
