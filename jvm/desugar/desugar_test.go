// What the generated code does is tested in Java, by the Desugared programs in tests/conformance.
// That it is type safe is tested in jvm/verify.

package desugar_test

import (
	"slices"
	"testing"

	"j2go/jvm/classfile"
	"j2go/jvm/classpath"
	"j2go/jvm/desugar"
)

func parse(t testing.TB, jdk *classpath.JDK, name string) *classfile.Class {
	data, _, _ := jdk.Class(name)
	c, err := classfile.Parse(data)
	if err != nil {
		t.Fatalf("%s: %v", name, err)
	}
	return c
}

// checkSites checks the target of each site of host that has one, and counts those with and without.
func checkSites(t *testing.T, host *classfile.Class) (replaced, left int) {
	names := desugar.Classes(host)
	generated := make(map[string]*classfile.Class)
	for _, name := range names {
		c, err := classfile.Parse(desugar.Generate(host, name))
		if err != nil {
			t.Fatalf("%s: %v", name, err)
		}
		if of, _ := desugar.HostOf(name); of != host.Name || c.Name != name {
			t.Errorf("%s is named %s, with host %s", name, c.Name, of)
		}
		generated[name] = c
	}
	for method, m := range host.Methods {
		code := m.Code()
		if code == nil {
			continue
		}
		for in := range code.Instructions() {
			if in.Op != classfile.OpInvokedynamic {
				continue
			}
			target, ok := desugar.Site(host, method, in.PC)
			if !ok {
				left++
				continue
			}
			replaced++
			if c := generated[target.Class]; c == nil || c.Method(target.Name, host.Pool.Dynamic(in.Index).Desc) == nil {
				t.Errorf("the target %v is not among the methods of %q", target, names)
			}
		}
	}
	return replaced, left
}

func TestEverySiteOfJavacIsReplaced(t *testing.T) {
	total := 0
	for _, jdk := range classpath.InstalledJDKs() {
		for _, name := range slices.Concat(jdk.Classes("java.base"), jdk.Classes("java.net.http"), jdk.Classes("jdk.compiler")) {
			if name == "module-info" {
				continue
			}
			replaced, left := checkSites(t, parse(t, jdk, name))
			if total += replaced; left > 0 {
				t.Errorf("JDK %d: %d sites of %s are left alone", jdk.Release, left, name)
			}
		}
	}
	if total < 1000 {
		t.Errorf("only %d sites", total)
	}
}

func defaultJDK(t testing.TB) *classpath.JDK {
	jdk, err := classpath.DefaultJDK()
	if err != nil {
		t.Fatal(err)
	}
	return jdk
}

func TestOtherNamesGenerateNothing(t *testing.T) {
	host := parse(t, defaultJDK(t), "java/util/Comparator")
	for _, suffix := range []string{"", "$1", "$$Lambda$1", "$$Lambda$0$0", "$$Lambda$9999$0", "$$Lambda$-1$0", "$$Indy$0", "$$Indy$00", "$$Indy$"} {
		if desugar.Generate(host, host.Name+suffix) != "" {
			t.Errorf("%s gives a class", host.Name+suffix)
		}
	}
}

func FuzzSites(f *testing.F) {
	for _, name := range []string{"java/util/Map$Entry", "jdk/net/UnixDomainPrincipal", "java/net/http/HttpHeaders"} {
		f.Add(parse(f, defaultJDK(f), name).Data())
	}
	f.Fuzz(func(t *testing.T, data string) {
		if host, err := classfile.Parse(data); err == nil && host.Check() == nil {
			checkSites(t, host)
		}
	})
}
