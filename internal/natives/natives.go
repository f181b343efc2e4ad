// Package natives brings a user's Go package, which implements an application's
// native methods, into the module that the program is built from.
package natives

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"golang.org/x/mod/modfile"

	"j2go/internal/bindgen"
	"j2go/internal/build"
	"j2go/internal/input"
	"j2go/jvm/classfile"
	"j2go/rt/natives/catalog"
)

// Path is the import path that the user's package has in the program's module.
const Path = build.Module + "/natives"

// Add copies the package in dir into a module, checks it against the program's
// classes, and writes its adapters. It returns the methods that it implements.
func Add(dir string, module *build.Workspace, program *input.Program) (catalog.Table, error) {
	dir, err := filepath.Abs(dir)
	if err != nil {
		return nil, err
	}
	copied := filepath.Join(module.Dir, filepath.Base(Path))
	if err := copyPackage(dir, copied); err != nil {
		return nil, fmt.Errorf("--natives: %w\nname the folder of a Go package", err)
	}
	if own := enclosingModule(dir); own != "" {
		if err := module.Use(own); err != nil {
			return nil, err
		}
	}
	module.Packages = append(module.Packages, Path)

	set, err := bindgen.Load(module.Dir, Path)
	if err != nil {
		return nil, errors.New(strings.ReplaceAll(err.Error(), copied, dir))
	}
	if !set.Packages[0].Implements() {
		return nil, fmt.Errorf("--natives: %s implements no native method\nmark each function with a comment such as //j2go:native com/acme/Codec.crc([B)I", dir)
	}
	table := set.Table()
	for _, entry := range table {
		if err := check(entry, set.Packages[0], program); err != nil {
			return nil, fmt.Errorf("--natives: %s: %w", entry.Name, err)
		}
	}
	adapters, err := set.Packages[0].Adapters()
	if err != nil {
		return nil, err
	}
	return table, build.WriteFile(filepath.Join(copied, bindgen.AdaptersFile), adapters)
}

// copyPackage copies a package's own files, those it may embed among them.
func copyPackage(from, to string) error {
	children, err := os.ReadDir(from)
	if err != nil {
		return err
	}
	if !slices.ContainsFunc(children, func(c fs.DirEntry) bool { return strings.HasSuffix(c.Name(), ".go") }) {
		return fmt.Errorf("%s has no Go files", from)
	}
	for _, child := range children {
		name := child.Name()
		info, err := os.Stat(filepath.Join(from, name))
		ofModule := name == "go.mod" || name == "go.sum" || strings.HasPrefix(name, "go.work")
		if err != nil || !info.Mode().IsRegular() || ofModule || name[0] == '.' || strings.HasSuffix(name, "_test.go") {
			continue
		}
		data, err := os.ReadFile(filepath.Join(from, name))
		if err != nil {
			return err
		}
		if err := build.WriteFile(filepath.Join(to, name), data); err != nil {
			return err
		}
	}
	return nil
}

// enclosingModule returns the folder of the user's module, which resolves the package's other imports, or "".
func enclosingModule(dir string) string {
	for ; ; dir = filepath.Dir(dir) {
		if text, err := os.ReadFile(filepath.Join(dir, "go.mod")); err == nil {
			if modfile.ModulePath(text) == build.Module {
				return ""
			}
			return dir
		}
		if dir == filepath.Dir(dir) {
			return ""
		}
	}
}

// check makes sure that an entry names a native method of the application, with the right receiver.
func check(entry catalog.Entry, pkg *bindgen.Package, program *input.Program) error {
	if entry.Kind != catalog.Native {
		return fmt.Errorf("//j2go:%s is for j2go's own runtime\nuse //j2go:native", entry.Kind)
	}
	className, member, _ := strings.Cut(classfile.FromUTF8(entry.Name), ".")
	found, ok := program.Find(className)
	if !ok || found.Entry == nil {
		return fmt.Errorf("the application has no class %s", input.Display(className))
	}
	class, err := found.Parse()
	if err != nil {
		return err
	}
	var declared []string
	for _, m := range class.Methods {
		switch isStatic := m.Flags.Has(classfile.Static); {
		case !m.Flags.Has(classfile.Native):
		case m.Name+m.Desc != member:
			declared = append(declared, m.Name+m.Desc)
		case isStatic && pkg.TakesReceiver(entry.Name):
			return errors.New("the method is static, but the function takes a receiver\nremove the *rt.Object after the thread")
		case !isStatic && !pkg.TakesReceiver(entry.Name):
			return errors.New("the method is not static, but the function takes no receiver\nadd a *rt.Object after the thread")
		default:
			return nil
		}
	}
	return fmt.Errorf("%s has no such native method\nit declares these: [%s]", input.Display(className), strings.Join(declared, ", "))
}
