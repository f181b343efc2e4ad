// The generated files of j2go's own runtime: each package's adapters, the list of them, and the catalog.

package bindgen

import (
	"bytes"
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"strings"

	"github.com/dave/jennifer/jen"
)

// Files maps the path of a generated file to its text, which is nil if the file must not exist.
type Files map[string][]byte

// LoadRuntime reads the runtime in the j2go source tree at root. Its results are those of [Load].
func LoadRuntime(root string) (*Set, error) { return Load(root, "./rt/...", "./jvm/...") }

// RuntimeFiles returns the generated files for the set that [LoadRuntime] read.
func (s *Set) RuntimeFiles() (Files, error) {
	files := Files{}
	for _, pkg := range s.Packages {
		var err error
		var adapters []byte
		if pkg.Implements() {
			if adapters, err = pkg.Adapters(); err != nil {
				return nil, err
			}
		}
		files[filepath.Join(pkg.Dir, AdaptersFile)] = adapters
		switch pkg.Path {
		case allPath:
			files[filepath.Join(pkg.Dir, "tables_gen.go")], err = render(s.tablesFile(pkg))
		case catalogPath:
			files[filepath.Join(pkg.Dir, "catalog_gen.go")], err = render(s.catalogFile(pkg))
		}
		if err != nil {
			return nil, err
		}
	}
	return files, nil
}

func (s *Set) tablesFile(all *Package) *jen.File {
	file := newFile(all)
	var tables []jen.Code
	for _, pkg := range s.Packages {
		if pkg.Implements() {
			// The suffix keeps clear of "unsafe".
			file.ImportAlias(pkg.Path, pkg.Name+"Natives")
			tables = append(tables, jen.Qual(pkg.Path, "Bindings"))
		}
	}
	file.Comment("Tables returns the table of each package that implements Java methods.")
	file.Func().Id("Tables").Params().Index().Index().Qual(rtPath, "Binding").Block(
		jen.Return(jen.Index().Index().Qual(rtPath, "Binding").Custom(oneToALine, tables...)))
	return file
}

func (s *Set) catalogFile(pkg *Package) *jen.File {
	var entries []jen.Code
	for _, e := range s.Table() {
		word := e.Kind.String()
		kind := strings.ToUpper(word[:1]) + word[1:]
		entries = append(entries, jen.Values(jen.Lit(e.Name), jen.Id(kind), jen.Lit(e.Symbol), jen.Lit(e.Reason)))
	}
	file := newFile(pkg)
	file.Comment("Entries lists every //j2go: directive of the runtime.")
	file.Var().Id("Entries").Op("=").Id("Table").Custom(oneToALine, entries...)
	for _, list := range []struct{ name, element, contents string }{
		{"Methods", "MethodRef", "the methods that the runtime calls"},
		{"Fields", "FieldRef", "the fields that the runtime reads or writes"},
		{"Classes", "ClassRef", "the other classes that the runtime names"},
		{"Throwables", "ClassRef", "the throwables that the runtime creates by name"},
	} {
		var rows []jen.Code
		for _, row := range s.uses.rows(list.name) {
			rows = append(rows, jen.ValuesFunc(func(fields *jen.Group) {
				for _, field := range row {
					fields.Lit(field)
				}
			}))
		}
		file.Line().Commentf("%s lists %s.", list.name, list.contents)
		file.Var().Id(list.name).Op("=").Index().Id(list.element).Custom(oneToALine, rows...)
	}
	return file
}

// Stale returns the paths of the files that differ on disk, sorted.
func (f Files) Stale() ([]string, error) {
	var stale []string
	for _, path := range sortedKeys(f) {
		old, err := os.ReadFile(path)
		if err != nil && !errors.Is(err, fs.ErrNotExist) {
			return nil, err
		}
		if !bytes.Equal(old, f[path]) {
			stale = append(stale, path)
		}
	}
	return stale, nil
}

// Write brings the files on disk up to date.
func (f Files) Write() error {
	stale, err := f.Stale()
	for _, path := range stale {
		if f[path] == nil {
			err = errors.Join(err, os.Remove(path))
		} else {
			err = errors.Join(err, os.WriteFile(path, f[path], 0o666))
		}
	}
	return err
}
