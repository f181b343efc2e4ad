// Attributing an executable's bytes to jars, modules and packages.

package report

import (
	"cmp"
	"debug/elf"
	"debug/gosym"
	"errors"
	"fmt"
	"maps"
	"slices"

	"j2go/internal/input"
	"j2go/jvm/classfile"
)

// A Part is a share of the executable. One with children is their sum.
type Part struct {
	Name     string
	Bytes    int64
	Embedded bool // class files and resources, not machine code
	Children []*Part
}

// measure splits an executable by jar or module, and then by package. The parts add up to its size.
func measure(built Build) (*Part, error) {
	code, err := codeByGoPackage(built.Executable)
	if err != nil {
		return nil, fmt.Errorf("cannot read the executable's functions: %w", err)
	}
	groups := map[string]map[string]*Part{}
	rest := built.Bytes
	add := func(group, name string, size int64, embedded bool) {
		if groups[group] == nil {
			groups[group] = map[string]*Part{}
		}
		if groups[group][name] == nil {
			groups[group][name] = &Part{Name: name, Embedded: embedded}
		}
		groups[group][name].Bytes += size
		rest -= size
	}

	// A shard that spans jars counts for the one that has its first class.
	for path, class := range built.Shards {
		file, _ := built.Program.Find(class)
		group := "module " + file.Module
		if file.Entry != nil {
			group = file.Entry.Name
		}
		add(group, cmp.Or(input.Display(classfile.PackageOf(file.Name)), "unnamed package"), code[path], false)
		delete(code, path)
	}
	for _, blob := range built.Blobs {
		add(blob.Label, "class files and resources", blob.Bytes, true)
	}
	for _, size := range code {
		add("runtime", "j2go and Go code", size, false)
	}
	add("runtime", "class tables and constants", rest, false)

	root := &Part{Bytes: built.Bytes}
	for name, parts := range groups {
		group := &Part{Name: name, Children: largestFirst(slices.Collect(maps.Values(parts)))}
		for _, p := range group.Children {
			group.Bytes += p.Bytes
		}
		root.Children = append(root.Children, group)
	}
	root.Children = largestFirst(root.Children)
	return root, nil
}

func largestFirst(parts []*Part) []*Part {
	slices.SortFunc(parts, func(a, b *Part) int { return cmp.Or(cmp.Compare(b.Bytes, a.Bytes), cmp.Compare(a.Name, b.Name)) })
	return slices.DeleteFunc(parts, func(p *Part) bool { return p.Bytes <= 0 })
}

// codeByGoPackage reads the function table that Go keeps even in a stripped executable.
// That table is nearly as large as the code, so each package also gets its share of it.
func codeByGoPackage(executable string) (sizes map[string]int64, err error) {
	file, err := elf.Open(executable)
	if err != nil {
		return nil, err
	}
	defer func() { err = errors.Join(err, file.Close()) }()
	section := file.Section(".gopclntab")
	if section == nil {
		return nil, errors.New("it has no function table")
	}
	data, err := section.Data()
	if err != nil {
		return nil, err
	}
	table, err := gosym.NewTable(nil, gosym.NewLineTable(data, 0))
	if err != nil {
		return nil, err
	}
	sizes = map[string]int64{}
	var code int64
	for _, f := range table.Funcs {
		sizes[f.PackageName()] += int64(f.End - f.Entry)
		code += int64(f.End - f.Entry)
	}
	for name, size := range sizes {
		sizes[name] += size * int64(len(data)) / code
	}
	return sizes, nil
}
