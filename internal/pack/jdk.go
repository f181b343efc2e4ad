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
	"sync"

	"j2go/jvm/bundle"
	"j2go/jvm/classfile"
	"j2go/jvm/classpath"
	"j2go/jvm/jimage"
)

const (
	localeModule = "jdk.localedata"
	// Locales resemble each other and a program loads few, so larger blocks suit them.
	localeBlockSize = 256 << 10
	// A closed world is chosen for its size, and seldom reads a class file.
	closedWorldBlockSize = 256 << 10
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

// readers names the classes that read a large file of a module or of java.home, by the start of the file's name.
var readers = map[string][]string{
	"java/lang/uniName.dat":               {"java/lang/CharacterName"},
	"jdk/internal/icu/":                   {"jdk/internal/icu/impl/ICUBinary"},
	"lib/jrt-fs.jar":                      {"jdk/internal/jrtfs/JrtFileSystemProvider"},
	"lib/security/cacerts":                {"java/security/KeyStore"},
	"lib/security/public_suffix_list.dat": {"sun/security/util/DomainName"},
	"lib/tzdb.dat":                        {"java/time/zone/TzdbZoneRulesProvider", "sun/util/calendar/ZoneInfoFile"},
}

// isUnread reports whether Keep rejects every class that reads a data file.
func (o Options) isUnread(file string) bool {
	for prefix, classes := range readers {
		if o.Keep != nil && strings.HasPrefix(file, prefix) {
			return !slices.ContainsFunc(classes, o.Keep)
		}
	}
	return false
}

// resources returns the files of a module that are embedded, and the classes that Keep rejects.
func (o Options) resources(module string) (files, trimmed []string) {
	for _, name := range o.Program.JDK.Resources(module) {
		language := ""
		if module == localeModule {
			language = languageOf(name)
		}
		// Only reflection reaches locale data, so a closed world keeps it by language: English unless others are chosen.
		chosen := slices.Contains(o.Locales, language) || o.Locales == nil && language == "en"
		switch class, isClass := strings.CutSuffix(name, ".class"); {
		case language != "" && o.Locales != nil && !chosen:
		case isClass && o.Keep != nil && !chosen && class != "module-info" && !o.Keep(class):
			trimmed = append(trimmed, class)
		case isClass || !o.isUnread(name):
			files = append(files, name)
		}
	}
	return files, trimmed
}

func (o Options) moduleBlob(module string) Blob {
	jdk := o.Program.JDK
	resources := sync.OnceValue(func() []string {
		files, _ := o.resources(module)
		return files
	})
	size, keyParts := blockSize, []any{jdk.Fingerprint()}
	if module == localeModule {
		size, keyParts = localeBlockSize, append(keyParts, []string(o.Locales))
	}
	if o.Keep != nil {
		size, keyParts = closedWorldBlockSize, append(keyParts, resources())
	}
	return newBlob("module "+module, "jdk/"+module, func() ([]byte, error) {
		var files []bundle.TreeFile
		for _, name := range resources() {
			data, err := jdk.Image.Read(module, name)
			if err != nil {
				return nil, fmt.Errorf("%s: %s of module %s: %w\nreinstall this JDK, or choose another with --jdk", jdk.Home, name, module, err)
			}
			files = append(files, bundle.TreeFile{Name: name, Data: data})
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
		files = append(files, slices.DeleteFunc(found, func(f bundle.TreeFile) bool { return o.isUnread(f.Name) })...)
	}
	if o.Keep != nil {
		var all []string
		for _, module := range o.Modules {
			_, trimmed := o.resources(module)
			all = append(all, trimmed...)
		}
		files = append(files, bundle.TrimmedList(all))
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
