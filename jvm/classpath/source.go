// A Set as the runtime sees it under `j2go run`.

package classpath

import "j2go/jvm/bundle"

// Source serves the set's classes straight from the JDK and the jars on disk.
func (s *Set) Source() bundle.Source {
	source := &diskSource{set: s}
	for _, e := range s.Entries {
		path := e.Path
		if e.IsDir() {
			path += "/"
		}
		source.entries = append(source.entries, path)
	}
	return source
}

type diskSource struct {
	set     *Set
	entries []string
}

func (d *diskSource) Release() int        { return d.set.JDK.Release }
func (d *diskSource) JavaHome() string    { return d.set.JDK.Home }
func (d *diskSource) Modules() []string   { return d.set.JDK.Modules() }
func (d *diskSource) ClassPath() []string { return d.set.classPath }
func (d *diskSource) Entries() []string   { return d.entries }

func (d *diskSource) ModuleInfo(module string) (string, bool) {
	data, err := d.set.JDK.Image.Read(module, moduleInfo+classSuffix)
	return data, err == nil
}

func (d *diskSource) PackageModule(pkg string) (string, bool) {
	return d.set.JDK.Image.PackageModule(pkg)
}

func (d *diskSource) JDKClass(name string) (data, module string, ok bool) {
	return d.set.JDK.Class(name)
}

func (d *diskSource) Trimmed(string) bool { return false }

func (d *diskSource) AppClass(name string) (data string, entry int, ok bool) {
	if entry = d.set.entryOf(name); entry < 0 {
		return "", 0, false
	}
	data, err := d.set.Entries[entry].Class(name).Read()
	return data, entry, err == nil
}

func (d *diskSource) File(string) (bundle.File, bool) { return nil, false }
