package compile_test

// An emulator on a strongly ordered processor cannot show a missing fence, so this file reads the instructions.

import (
	"errors"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"j2go/internal/build"
	"j2go/internal/compile"
	"j2go/internal/input"
	"j2go/tests/rig"
)

// A capture is a build.Sink that keeps the source of the last package.
type capture struct{ files build.Files }

func (c *capture) Add(p build.Package) (err error) {
	c.files, err = p.Files()
	return err
}

// assembly returns what Go's compiler prints for the only shard of a program.
func assembly(t *testing.T, options compile.Options) string {
	var shard capture
	_, err := compile.JDKModule(t.Context(), options, "", &shard)
	toolchain, findErr := build.FindToolchain(t.Context())
	if err := errors.Join(err, findErr); err != nil {
		t.Fatal(err)
	}
	args := []string{"build", "-trimpath", "-gcflags=-S"}
	for name, source := range shard.files {
		args = append(args, filepath.Join(t.TempDir(), name))
		if err := os.WriteFile(args[len(args)-1], source, 0o666); err != nil {
			t.Fatal(err)
		}
	}
	command := exec.CommandContext(t.Context(), toolchain.Command(), args...)
	command.Env = toolchain.Environ(options.Target)
	output, err := command.CombinedOutput()
	if err != nil {
		t.Fatalf("%v\n%s", err, output)
	}
	return string(output)
}

func TestMemoryOrderOnWeakProcessors(t *testing.T) {
	options, classes := newOptions(t), t.TempDir()
	err := rig.Javac(options.Program.JDK, classes, nil, []string{"testdata/Ordering.java"})
	if err != nil {
		t.Fatal(err)
	}
	if options.Program, err = input.Open(input.Flags{ClassPath: []string{classes}, Main: "Ordering"}, input.ToBuild); err != nil {
		t.Fatal(err)
	}
	for _, name := range []string{"linux/arm64", "linux/arm", "linux/riscv64"} {
		if options.Target, err = build.ParseTarget(name); err != nil {
			t.Fatal(err)
		}
		got := accessesByFunction(assembly(t, options))
		for method, want := range map[string]string{
			"plainAccess":    "store",
			"storeInt":       "release",
			"storeLong":      "release",
			"storeBoolean":   "fence store fence",
			"storeReference": "fence store store fence", // the first store is to the collector's buffer
			"loadInt":        "acquire",
			"loadLong":       "acquire",
			"loadReference":  "acquire",
			"loadBoolean":    "fence fence",
			"header":         "acquire allocate store fence",
			"arrayLength":    "allocate store store fence",
			"finalField":     "acquire allocate store fence store fence",
			"classGuard":     "acquire",
		} {
			if got := got["Ordering_"+method]; got != want {
				t.Errorf("%s on %s: got %q, want %q", method, name, got, want)
			}
		}
	}
}

// accesses names the instructions that bear on memory order. 32-bit ARM calls functions for its barriers.
var accesses = []struct {
	name        string
	instruction *regexp.Regexp
}{
	{"release", regexp.MustCompile(`^(STLR|AMOSWAP|CALL\ssync/atomic\.Store)`)},
	{"acquire", regexp.MustCompile(`^(LDAR|LR[WD]|CALL\ssync/atomic\.Load)`)},
	{"fence", regexp.MustCompile(`^CALL\s.*Fence\(`)},
	{"allocate", regexp.MustCompile(`runtime\.mallocgc`)},
	{"store", regexp.MustCompile(`^MOV\w*\s\w+, \d*\([RX]\d+\)$`)},
}

var stackSlot = regexp.MustCompile(`\((R13|X2)\)`)

// accessesByFunction lists those instructions for each function. A release that an acquire follows is a fence.
func accessesByFunction(listing string) map[string]string {
	found, function := map[string]string{}, ""
	for line := range strings.Lines(listing) {
		if symbol, _, isStart := strings.Cut(line, " STEXT"); isStart {
			function = symbol[strings.LastIndexByte(symbol, '.')+1:]
		}
		_, instruction, _ := strings.Cut(strings.TrimSpace(line), ")\t")
		for _, access := range accesses {
			if access.instruction.MatchString(instruction) && !stackSlot.MatchString(instruction) {
				found[function] = strings.ReplaceAll(strings.TrimSpace(found[function]+" "+access.name), "release acquire", "fence")
			}
		}
	}
	return found
}
