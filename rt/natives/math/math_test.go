package math

import (
	"os"
	"os/exec"
	"regexp"
	"strconv"
	"strings"
	"testing"
)

// The results themselves are compared with HotSpot's by the programs in tests/conformance/math.

func TestOnlyExplicitOperationsAreFused(t *testing.T) {
	cmd := exec.Command("go", "build", "-trimpath=false", "-gcflags=-S", "./...")
	cmd.Env = append(os.Environ(), "GOOS=linux", "GOARCH=arm64")
	listing, err := cmd.CombinedOutput()
	if err != nil {
		t.Fatalf("%v\n%s", err, listing)
	}
	fused := regexp.MustCompile(`\((.*\.go):(\d+)\)\s+FN?M(?:ADD|SUB)[DS]\b`).FindAllStringSubmatch(string(listing), -1)
	if len(fused) == 0 {
		t.Fatal("the listing does not even show math.FMA as fused")
	}
	for _, match := range fused {
		source, err := os.ReadFile(match[1])
		if err != nil {
			t.Fatal(err)
		}
		number, _ := strconv.Atoi(match[2])
		if line := strings.Split(string(source), "\n")[number-1]; !strings.Contains(line, "math.FMA") {
			t.Errorf("%s:%d is fused on arm64: %s", match[1], number, line)
		}
	}
}
