// Package mutation_test compares j2go's format check and verifier with HotSpot's on damaged class files.
package mutation_test

import (
	"encoding/binary"
	"flag"
	"math/rand/v2"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"j2go/tests/random"
	"j2go/tests/rig"
)

var (
	settings = rig.Flags()
	seed     = flag.Uint64("seed", 1, "the seed of the mutations")
	mutants  = flag.Int("mutants", 5000, "how many damaged classes to try")
)

const accepted = "accepted"

// j2go must reject every class that HotSpot rejects, and hardly any other.
func TestVerdictsMatchHotSpot(t *testing.T) {
	jdk := settings.JDK(t)
	classes, rng := originals(t, jdk), rand.New(rand.NewPCG(*seed, 0))
	var file []byte
	changes := make([]string, *mutants)
	for i := range changes {
		var mutant []byte
		mutant, changes[i] = mutate(classes[rng.IntN(len(classes))], rng)
		file = append(binary.BigEndian.AppendUint32(file, uint32(len(mutant))), mutant...)
	}
	path := filepath.Join(t.TempDir(), "mutants")
	if err := os.WriteFile(path, file, 0o666); err != nil {
		t.Fatal(err)
	}

	program, err := rig.CompileSource(jdk, "tests/mutation/testdata/Judge.java")
	if err != nil {
		t.Fatal(err)
	}
	driver, err := rig.CompileSource(jdk, random.Driver) // has the classes that random ones refer to
	if err != nil {
		t.Fatal(err)
	}
	program.ClassPath = append(program.ClassPath, driver.ClassPath...)
	interpreted, err := program.Interpreted(jdk)
	if err != nil {
		t.Fatal(err)
	}
	want, got := verdicts(t, program.HotSpot(jdk).With(path)), verdicts(t, interpreted.With(path))

	var rejected, otherError, stricter int
	for i, change := range changes {
		wantClass, _, _ := strings.Cut(want[i], " ")
		gotClass, _, _ := strings.Cut(got[i], " ")
		if wantClass != accepted {
			rejected++
		}
		switch {
		case wantClass == gotClass:
			continue
		case gotClass == accepted:
			t.Fail()
		case wantClass == accepted:
			stricter++ // releases differ in what they forgive in old class files, and j2go follows the strictest
		default:
			otherError++ // one change can cause several faults, and the specification does not order them
		}
		t.Logf("%s\nHotSpot: %.200s\nj2go:    %.200s", change, want[i], got[i])
	}
	t.Logf("HotSpot rejects %d of %d; j2go rejects %d more, and %d with another class of error", rejected, *mutants, stricter, otherError)
	if rejected < *mutants/4 || rejected > *mutants*9/10 || stricter > *mutants/500 || otherError > *mutants/100 {
		t.Error("want a mix of valid and invalid classes, at most 0.2% more rejected, and at most 1% with another error")
	}
}

func verdicts(t *testing.T, command rig.Command) []string {
	result, err := command.Run(t.TempDir())
	lines := strings.Split(strings.TrimSpace(string(result.Stdout)), "\n")
	if err != nil || result.ExitCode != 0 || len(lines) != *mutants {
		t.Fatalf("%s: %d verdicts, exit code %d, error %v\n%s", command.Words[0], len(lines), result.ExitCode, err, result.Stderr)
	}
	return lines
}
