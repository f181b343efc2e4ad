// The machines that a program can be built for.

package build

import (
	"cmp"
	"fmt"
	"os"
	"os/exec"
	"runtime"
	"slices"
	"strings"
)

// A Target is a processor that runs Linux.
type Target struct {
	Name     string `json:"name"` // such as linux/arm/v6
	Arch     string `json:"goarch"`
	ARM      string `json:"goarm,omitempty"`
	Emulator string `json:"emulator"` // the qemu-user program that runs its binaries
	Machines string `json:"machines"`
}

// Targets lists every target.
var Targets = []Target{
	{"linux/amd64", "amd64", "", "qemu-x86_64", "x86-64"},
	{"linux/arm64", "arm64", "", "qemu-aarch64", "64-bit ARM: Graviton, Ampere, Raspberry Pi 3 and later"},
	{"linux/arm", "arm", "7", "qemu-arm", "32-bit ARMv7: Raspberry Pi 2 and later (also linux/arm/v7)"},
	{"linux/arm/v6", "arm", "6", "qemu-arm", "32-bit ARMv6: Raspberry Pi 1 and Zero"},
	{"linux/riscv64", "riscv64", "", "qemu-riscv64", "64-bit RISC-V (RV64GC)"},
}

// ParseTarget finds a target by its name, which may also be spelt as Docker spells platforms.
func ParseTarget(name string) (Target, error) {
	aliases := map[string]string{"linux/arm/v7": "linux/arm", "linux/arm64/v8": "linux/arm64"}
	canonical := cmp.Or(aliases[name], name)
	if i := slices.IndexFunc(Targets, func(t Target) bool { return t.Name == canonical }); i >= 0 {
		return Targets[i], nil
	}
	var names []string
	for _, t := range Targets {
		names = append(names, t.Name)
	}
	return Target{}, fmt.Errorf("unsupported target %s\nchoose one of %s with --target", name, strings.Join(names, ", "))
}

// DefaultTarget returns the target that GOOS, GOARCH and GOARM name. They
// default to Linux on this machine's processor.
func DefaultTarget() (Target, error) {
	arch := cmp.Or(os.Getenv("GOARCH"), runtime.GOARCH)
	name := cmp.Or(os.Getenv("GOOS"), "linux") + "/" + arch
	if version := os.Getenv("GOARM"); arch == "arm" && version != "" {
		name += "/v" + strings.TrimSuffix(version, ",hardfloat")
	}
	t, err := ParseTarget(name)
	if err != nil {
		return t, fmt.Errorf("GOOS, GOARCH and GOARM: %w", err)
	}
	return t, nil
}

// IsHost reports whether this machine runs the target's binaries itself.
func (t Target) IsHost() bool { return runtime.GOOS == "linux" && runtime.GOARCH == t.Arch }

// Suffix distinguishes the target in a file's name, as in app-linux-arm-v6.
func (t Target) Suffix() string { return "-" + strings.ReplaceAll(t.Name, "/", "-") }

// Runner returns the words that go before one of the target's binaries to run it here: none, or a qemu-user command.
func (t Target) Runner() ([]string, error) {
	if t.IsHost() {
		return nil, nil
	}
	for _, name := range []string{t.Emulator, t.Emulator + "-static"} {
		switch path, err := exec.LookPath(name); {
		case err != nil:
		case t.ARM == "6":
			return []string{path, "-cpu", "arm11mpcore"}, nil // which refuses ARMv7's instructions
		default:
			return []string{path}, nil
		}
	}
	return nil, fmt.Errorf("%s is not on PATH, and %s binaries need it here\ninstall qemu-user", t.Emulator, t.Name)
}
