// Module declarations, of the JDK and of the module path.

package classpath

import (
	"regexp"
	"slices"
	"strings"

	"j2go/jvm/classfile"
)

// Module returns the declaration of a module of the JDK or on the module path.
func (s *Set) Module(name string) (*classfile.Module, bool) {
	if m := s.JDK.Module(name); m != nil {
		return m, true
	}
	for _, e := range s.Entries {
		if m := e.Module(); m != nil && m.Name == name {
			return m, true
		}
	}
	return nil, false
}

// Module returns the declaration of one of the JDK's modules, or nil.
func (j *JDK) Module(name string) *classfile.Module {
	if !slices.Contains(j.modules, name) {
		return nil
	}
	return parseModule(j.Image.Read(name, moduleInfo+classSuffix))
}

// Module returns the declaration of an entry on the module path, or nil for one
// on the class path. That of an automatic module has a name and a main class only.
func (e *Entry) Module() *classfile.Module {
	if !e.OnModulePath {
		return nil
	}
	return e.module()
}

func (e *Entry) readModule() *classfile.Module {
	if m := parseModule(e.ReadFile(moduleInfo + classSuffix)); m != nil {
		return m
	}
	m := &classfile.Module{Name: e.Manifest.Get("Automatic-Module-Name"), MainClass: e.Manifest.Get("Main-Class")}
	if m.Name == "" {
		m.Name = automaticName(e.Name)
	}
	return m
}

func parseModule(data string, err error) *classfile.Module {
	if err != nil {
		return nil
	}
	c, err := classfile.Parse(data)
	if err != nil {
		return nil
	}
	return c.Module()
}

// automaticName derives a module's name from its jar's, as java.lang.module.ModuleFinder.of specifies.
func automaticName(jar string) string {
	unversioned := regexp.MustCompile(`-\d+(\..*)?$`).ReplaceAllString(strings.TrimSuffix(jar, ".jar"), "")
	return strings.Join(regexp.MustCompile(`[A-Za-z0-9]+`).FindAllString(unversioned, -1), ".")
}
