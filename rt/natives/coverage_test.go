// Package natives_test checks the catalog of the packages beside it against every installed JDK.
package natives_test

import (
	"slices"
	"strings"
	"testing"

	"j2go/jvm/classfile"
	"j2go/jvm/classpath"
	"j2go/rt/natives/catalog"
)

// installedJDKs returns the default JDK and the others in the usual folders.
func installedJDKs(t *testing.T) []*classpath.JDK {
	first, err := classpath.DefaultJDK()
	if err != nil {
		t.Fatal(err)
	}
	others := slices.DeleteFunc(classpath.InstalledJDKs(), func(jdk *classpath.JDK) bool { return jdk.Home == first.Home })
	return append(others, first)
}

func parse(t *testing.T, jdk *classpath.JDK, name string) *classfile.Class {
	data, _, ok := jdk.Class(name)
	if !ok {
		return nil
	}
	class, err := classfile.Parse(data)
	if err != nil {
		t.Fatal(err)
	}
	return class
}

// TestEveryNativeIsAccountedFor lists, under -v, each native method with its kind and reason.
func TestEveryNativeIsAccountedFor(t *testing.T) {
	for _, jdk := range installedJDKs(t) {
		t.Run(jdk.Version, func(t *testing.T) {
			for _, module := range jdk.Modules() {
				for _, name := range jdk.Classes(module) {
					checkNatives(t, module, parse(t, jdk, name))
				}
			}
		})
	}
}

func checkNatives(t *testing.T, module string, class *classfile.Class) {
	for _, m := range class.Methods {
		if !m.Flags.Has(classfile.Native) {
			continue
		}
		method := class.Name + "." + m.Name + m.Desc
		if entry, ok := catalog.Lookup(class.Name, m.Name, m.Desc); ok {
			t.Logf("%s %s: %s %s", module, method, entry.Kind, entry.Reason)
		} else if !isSignaturePolymorphic(class, m) {
			t.Errorf("%s %s has no //j2go: directive", module, method)
		}
	}
}

// isSignaturePolymorphic reports whether m is linked by rt/invoke at each call site (JVMS 2.9.3).
func isSignaturePolymorphic(class *classfile.Class, m classfile.Method) bool {
	return (class.Name == "java/lang/invoke/MethodHandle" || class.Name == "java/lang/invoke/VarHandle") && m.Flags.Has(classfile.Varargs)
}

// TestEveryNameIsInSomeRelease catches a misspelt directive or reference, which would otherwise be silently unused.
func TestEveryNameIsInSomeRelease(t *testing.T) {
	jdks := installedJDKs(t)
	for _, release := range classpath.Releases {
		if !slices.ContainsFunc(jdks, func(jdk *classpath.JDK) bool { return jdk.Release == release }) {
			t.Skipf("JDK %d is not installed", release)
		}
	}
	check := func(class, member string, has func(*classfile.Class) bool) {
		found := slices.ContainsFunc(jdks, func(jdk *classpath.JDK) bool {
			for c := parse(t, jdk, class); c != nil; c = parse(t, jdk, c.Super) {
				if has(c) {
					return true
				}
			}
			return false
		})
		if !found {
			t.Errorf("no JDK has %s %s", class, member)
		}
	}
	checkMethod := func(class, signature string, flags func(classfile.Flags) bool) {
		check(class, signature, func(c *classfile.Class) bool {
			return slices.ContainsFunc(c.Methods, func(m classfile.Method) bool { return m.Name+m.Desc == signature && flags(m.Flags) })
		})
	}
	for _, e := range catalog.Entries {
		if class, signature, _ := strings.Cut(e.Name, "."); !strings.HasSuffix(e.Name, "*") {
			checkMethod(class, signature, func(f classfile.Flags) bool { return e.Kind == catalog.Replace || f.Has(classfile.Native) })
		}
	}
	for _, ref := range catalog.Methods {
		checkMethod(ref.Class, ref.Name+ref.Desc, func(classfile.Flags) bool { return true })
	}
	for _, ref := range catalog.Fields {
		check(ref.Class, ref.Name, func(c *classfile.Class) bool {
			return slices.ContainsFunc(c.Fields, func(f classfile.Field) bool { return f.Name == ref.Name })
		})
	}
	for _, ref := range slices.Concat(catalog.Classes, catalog.Throwables) {
		if !strings.HasPrefix(ref.Name, "[") {
			check(ref.Name, "", func(*classfile.Class) bool { return true })
		}
	}
}
