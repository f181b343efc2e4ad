// Package natives_test checks the runtime's catalogue against the class files of real JDKs.
package natives_test

import (
	"fmt"
	"slices"
	"strconv"
	"strings"
	"testing"

	"j2go/jvm/classfile"
	"j2go/jvm/classpath"
	"j2go/rt/natives/catalog"
	"j2go/tests/rig"
)

var settings = rig.Flags()

// jdks returns the JDK under test and one installed JDK of each other release.
func jdks(t *testing.T) []*classpath.JDK {
	all := []*classpath.JDK{settings.JDK(t)}
	for _, jdk := range classpath.InstalledJDKs() {
		if !slices.ContainsFunc(all, func(other *classpath.JDK) bool { return other.Release == jdk.Release }) {
			all = append(all, jdk)
		}
	}
	return all
}

// isSignaturePolymorphic follows JVMS 2.9.3. Such methods are linked, never called.
func isSignaturePolymorphic(class string, method classfile.Method) bool {
	return (class == "java/lang/invoke/MethodHandle" || class == "java/lang/invoke/VarHandle") && method.Flags.Has(classfile.Varargs)
}

// Each native method of each module must be implemented, or else unsupported or
// unreachable with a reason. With -v the test lists them all.
func TestEveryNativeIsAccountedFor(t *testing.T) {
	for _, jdk := range jdks(t) {
		t.Run(strconv.Itoa(jdk.Release), func(t *testing.T) {
			counts := map[string]int{}
			var listing strings.Builder
			for _, module := range jdk.Modules() {
				for _, name := range jdk.Classes(module) {
					data, _, _ := jdk.Class(name)
					class, err := classfile.Parse(data)
					if err != nil {
						t.Fatalf("%s: %v", name, err)
					}
					for _, method := range class.Methods {
						if !method.Flags.Has(classfile.Native) || isSignaturePolymorphic(name, method) {
							continue
						}
						entry, listed := catalog.Entries.Lookup(name, method.Name, method.Desc)
						if !listed || entry.Symbol == "" && entry.Reason == "" {
							t.Errorf("%s: %s.%s%s needs an implementation or a reason", module, name, method.Name, method.Desc)
							continue
						}
						counts[entry.Kind.String()]++
						fmt.Fprintf(&listing, "%-11s %s.%s%s %s\n", entry.Kind, name, method.Name, method.Desc, entry.Reason)
					}
				}
			}
			if counts[catalog.Native.String()] == 0 {
				t.Error("found no implemented native at all")
			}
			if testing.Verbose() {
				t.Logf("%v\n%s", counts, &listing)
			}
		})
	}
}
