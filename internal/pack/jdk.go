// The JDK's part of a bundle: its modules, and the data files in java.home.

package pack

import (
	"crypto/sha256"
	"errors"
	"fmt"
	"io/fs"
	"maps"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strings"

	"j2go/jvm/bundle"
	"j2go/jvm/classfile"
	"j2go/jvm/classpath"
	"j2go/jvm/jimage"
)

const (
	localeModule = "jdk.localedata"
	// Locales resemble each other and a program loads few, so larger blocks suit them.
	localeBlockSize = 256 << 10
)

// homeFiles lists the files and folders of java.home that a module reads.
var homeFiles = map[string][]string{
	"java.base":       {"release", "conf/net.properties", "conf/security", "lib/tzdb.dat", "lib/security", "lib/jrt-fs.jar"},
	"java.desktop":    {"conf/accessibility.properties", "conf/sound.properties", "conf/swing.properties", "lib/psfontj2d.properties"},
	"java.logging":    {"conf/logging.properties"},
	"java.management": {"conf/management/management.properties"},
	"java.xml":        {"conf/jaxp.properties"},
	"jdk.compiler":    {"lib/ct.sym"},
}

func (o Options) moduleBlob(module string) Blob {
	jdk := o.Program.JDK
	keyParts := []any{jdk.Fingerprint()}
	size, resources := blockSize, func() []string { return jdk.Resources(module) }
	if module == localeModule {
		size, resources = localeBlockSize, func() []string { return o.Locales.filter(jdk.Resources(module)) }
		keyParts = append(keyParts, []string(o.Locales))
	}
	trimmed := func(resource string) bool {
		class, isClass := strings.CutSuffix(resource, ".class")
		// Whoever chooses locales wants their data, which only reflection reaches.
		wanted := class == "module-info" || module == localeModule && o.Locales != nil
		return isClass && o.Keep != nil && !wanted && !o.Keep(class)
	}
	if o.Keep != nil {
		keyParts = append(keyParts, slices.DeleteFunc(slices.Clone(resources()), trimmed))
	}
	return newBlob("module "+module, "jdk/"+module, func() ([]byte, error) {
		var files []bundle.TreeFile
		for _, name := range resources() {
			data, err := jdk.Image.Read(module, name)
			if err != nil {
				return nil, fmt.Errorf("%s: %s of module %s: %w\nreinstall this JDK, or choose another with --jdk", jdk.Home, name, module, err)
			}
			files = append(files, bundle.TreeFile{Name: name, Data: data, Trimmed: trimmed(name)})
		}
		return bundle.PackTree(files, size)
	}, keyParts...).cached(o.Cache)
}

// packagesBlob covers all of the JDK's modules, so that the runtime can name one that was left out.
func (o Options) packagesBlob() Blob {
	jdk := o.Program.JDK
	return newBlob("JDK package index", "packages", func() ([]byte, error) {
		modules := map[string]string{}
		for _, module := range jdk.Modules() {
			for _, class := range jdk.Classes(module) {
				modules[classfile.PackageOf(class)] = module
			}
		}
		return bundle.PackPackages(modules), nil
	}, jdk.Fingerprint())
}

// homeBlob holds java.home: the modules' data files, their licence notices, and the head of lib/modules.
func (o Options) homeBlob(modules []Blob) (Blob, error) {
	paths := []string{"NOTICE"}
	var keyParts []any
	for i, module := range o.Modules {
		paths = append(append(paths, homeFiles[module]...), "legal/"+module)
		keyParts = append(keyParts, modules[i].key)
	}
	var files []bundle.TreeFile
	for _, name := range paths {
		found, err := readHome(o.Program.JDK.Home, name)
		if err != nil {
			return Blob{}, fmt.Errorf("%w\nreinstall this JDK, or choose another with --jdk", err)
		}
		files = append(files, found...)
	}
	for _, f := range files {
		keyParts = append(keyParts, f.Name, sha256.Sum256([]byte(f.Data)))
	}
	return newBlob("JDK data files", "home", func() ([]byte, error) {
		head, err := imageHead(o.Modules, modules)
		if err != nil {
			return nil, err
		}
		return bundle.PackTree(append(files, bundle.TreeFile{Name: bundle.ImageFile, Data: string(head)}), blockSize)
	}, keyParts...).cached(o.Cache), nil
}

// readHome reads a file, or the files under a folder. Vendors differ in which they ship, so one may be absent.
func readHome(home, name string) (files []bundle.TreeFile, err error) {
	names := []string{name}
	if info, err := os.Stat(filepath.Join(home, name)); errors.Is(err, fs.ErrNotExist) {
		return nil, nil
	} else if err == nil && info.IsDir() {
		listing, err := classpath.ListFolder(filepath.Join(home, name))
		if err != nil {
			return nil, err
		}
		names = nil
		for _, f := range listing {
			if !f.IsDir {
				names = append(names, path.Join(name, f.Name))
			}
		}
	}
	for _, name := range names {
		data, err := os.ReadFile(filepath.Join(home, name))
		if err != nil {
			return nil, err
		}
		files = append(files, bundle.TreeFile{Name: name, Data: string(data)})
	}
	return files, nil
}

// imageHead indexes the modules' streams as if they were the contents of one image.
func imageHead(names []string, modules []Blob) ([]byte, error) {
	var resources []jimage.Resource
	var start int64
	for i, module := range modules {
		data, err := module.Data()
		if err != nil {
			return nil, err
		}
		files, size := bundle.TreeLayout(string(data))
		for _, name := range slices.Sorted(maps.Keys(files)) {
			resources = append(resources, jimage.Resource{Module: names[i], Name: name, Offset: start + int64(files[name].Offset), Size: int64(files[name].Size)})
		}
		start += size
	}
	return jimage.WriteHead(resources), nil
}
