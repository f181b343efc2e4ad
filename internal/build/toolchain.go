// Finding and running the Go toolchain.

package build

import (
	"bytes"
	"context"
	"encoding/json"
	"fmt"
	"go/version"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
)

const (
	// language is the Go version that the runtime and generated code are written in.
	language = "go1.26"
	// Experiment is the GOEXPERIMENT that programs are built with. It speeds up small allocations.
	Experiment = "sizespecializedmalloc"

	installAdvice = "install Go 1.26 or later from https://go.dev/dl and put it on PATH; `j2go run` needs no Go"
)

// A Toolchain is an installed Go.
type Toolchain struct {
	Version string `json:"GOVERSION"`
	Root    string `json:"GOROOT"`
	ToolDir string `json:"GOTOOLDIR"`
}

// FindToolchain finds go on PATH, or else under GOROOT.
func FindToolchain(ctx context.Context) (*Toolchain, error) {
	command, err := exec.LookPath("go")
	if root := os.Getenv("GOROOT"); err != nil && root != "" {
		command, err = exec.LookPath(filepath.Join(root, "bin", "go"))
	}
	if err != nil {
		return nil, fmt.Errorf("no Go toolchain: there is no go command on PATH\n%s", installAdvice)
	}
	// The settings that j2go replaces are not passed on, so a wrong one cannot fail here.
	env := append(os.Environ(), "GOOS=", "GOARCH=", "GOARM=", "GOEXPERIMENT=", "GOFLAGS=-buildvcs=false", "GOWORK=off", "GO111MODULE=off")
	out, err := run(ctx, "", env, command, "env", "-json", "GOVERSION", "GOROOT", "GOTOOLDIR")
	var tc Toolchain
	if err == nil {
		err = json.Unmarshal(out, &tc)
	}
	if err != nil {
		return nil, fmt.Errorf("the Go toolchain at %s does not work: %w\n%s", command, err, installAdvice)
	}
	if number, _, _ := strings.Cut(strings.TrimPrefix(tc.Version, "devel "), " "); version.Compare(number, language) < 0 {
		return nil, fmt.Errorf("the Go toolchain at %s is %s, which is too old\n%s", command, tc.Version, installAdvice)
	}
	return &tc, nil
}

// Command returns the path of the go command.
func (tc *Toolchain) Command() string { return filepath.Join(tc.Root, "bin", "go") }

// Environ returns the environment in which the toolchain builds for a target.
// It fixes every setting that would change the output.
func (tc *Toolchain) Environ(t Target) []string {
	return append(os.Environ(),
		"GOROOT="+tc.Root, "GOTOOLCHAIN=local", "GOFLAGS=-buildvcs=false", "GOWORK=off", "GO111MODULE=on",
		"GOOS=linux", "GOARCH="+t.Arch, "GOARM="+t.ARM, "GOAMD64=v1", "GOARM64=v8.0", "GORISCV64=rva20u64",
		"CGO_ENABLED=0", "GOEXPERIMENT="+Experiment, "GOFIPS140=off", "GOCOMPILEDEBUG=", "GOSSAFUNC=",
		// The tools are short-lived, so collecting rarely saves a fifth of their time.
		"GOGC=400")
}

// run returns a command's output. Its error holds the start of what the command printed.
func run(ctx context.Context, dir string, env []string, command string, args ...string) ([]byte, error) {
	cmd := exec.CommandContext(ctx, command, args...)
	var stdout, stderr bytes.Buffer
	cmd.Dir, cmd.Env, cmd.Stdout, cmd.Stderr = dir, env, &stdout, &stderr
	err := cmd.Run()
	if ctx.Err() != nil {
		return nil, context.Cause(ctx)
	}
	if err != nil {
		const maxLines = 20
		lines := strings.Split(strings.TrimSpace(stderr.String()+stdout.String()), "\n")
		return nil, fmt.Errorf("%s: %w\n%s", filepath.Base(command), err, strings.Join(lines[:min(len(lines), maxLines)], "\n"))
	}
	return stdout.Bytes(), nil
}
