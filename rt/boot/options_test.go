package boot

import (
	"slices"
	"strings"
	"testing"

	"j2go/rt/loader"
)

func TestEnvironmentOverridesDefaults(t *testing.T) {
	o, err := parseOptions([]string{"-Xmx1g", "-Da=1", "--add-opens=m/p=ALL-UNNAMED"},
		` -Xmx64M -Xss512k -Da="two words" '-Db=it"s' -Dempty --add-opens m/q=ALL-UNNAMED -XX:+UseG1GC`)
	if err != nil {
		t.Fatal(err)
	}
	if o.maxHeap != 64<<20 || o.stackSize != 512<<10 {
		t.Errorf("heap %d, stack %d", o.maxHeap, o.stackSize)
	}
	want := []string{
		"a", "1", "jdk.module.addopens.0", "m/p=ALL-UNNAMED", "a", "two words", "b", `it"s`, "empty", "",
		"jdk.module.addopens.1", "m/q=ALL-UNNAMED",
	}
	if !slices.Equal(o.properties, want) {
		t.Errorf("properties %q, want %q", o.properties, want)
	}
}

func TestAssertionOptionsKeepTheirOrder(t *testing.T) {
	o, err := parseOptions(nil, "-ea -da:a.b... -enableassertions:a.b.C -ea:... -esa")
	if err != nil {
		t.Fatal(err)
	}
	want := []loader.Assertion{{Name: "a.b", Package: true}, {Name: "a.b.C", Enabled: true}, {Package: true, Enabled: true}}
	if !slices.Equal(o.assertions, want) || !o.assertAll || !o.assertSystem {
		t.Errorf("got %+v, all %v, system %v", o.assertions, o.assertAll, o.assertSystem)
	}
}

func TestHeapPercentageYieldsToAnExplicitSize(t *testing.T) {
	for environment, want := range map[string]uint64{
		"":                                   0,
		"-XX:MaxRAMPercentage=75":            768 << 20,
		"-Xmx100m -XX:MaxRAMPercentage=75.0": 100 << 20,
	} {
		o, err := parseOptions(nil, environment)
		if err != nil {
			t.Fatal(err)
		}
		if got := o.heapLimit(func() uint64 { return 1 << 30 }); got != want {
			t.Errorf("%q gives %d, want %d", environment, got, want)
		}
	}
}

func TestBadOptionsAreNamed(t *testing.T) {
	for environment, want := range map[string]string{
		"-Xmx":                     "J2GO_OPTS: -Xmx: not a size",
		"-Xmx-1g":                  "J2GO_OPTS: -Xmx-1g: not a size",
		"-Xmx99999999999t":         "J2GO_OPTS: -Xmx99999999999t: not a size",
		"-Xmx512":                  "J2GO_OPTS: -Xmx512: too small",
		"-D=x":                     "J2GO_OPTS: -D=x: unknown or incomplete option",
		"--add-opens":              "J2GO_OPTS: --add-opens: unknown or incomplete option",
		"-Xcpuprofile":             "J2GO_OPTS: -Xcpuprofile: unknown or incomplete option",
		"-XX:MaxRAMPercentage=NaN": "J2GO_OPTS: -XX:MaxRAMPercentage=NaN: give a number",
		`-Da="b`:                   `J2GO_OPTS: a " quote is not closed`,
	} {
		if _, err := parseOptions(nil, environment); err == nil || !strings.HasPrefix(err.Error(), want) {
			t.Errorf("%s: got %v, want %s", environment, err, want)
		}
	}
}

func FuzzParseOptions(f *testing.F) {
	f.Add(`-Xmx1g -Da="b c" --add-opens m/p=n -ea:p... -XX:ActiveProcessorCount=2`)
	f.Fuzz(func(t *testing.T, environment string) {
		if o, err := parseOptions(nil, environment); err == nil && len(o.properties)%2 != 0 {
			t.Errorf("a property has no value: %q", o.properties)
		}
	})
}
