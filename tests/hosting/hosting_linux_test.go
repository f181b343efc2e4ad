// Package hosting_test runs programs in surroundings that a conformance test
// cannot set up for itself: other locales and users, an empty root, a terminal,
// and other processes. Each test runs compiled and interpreted.
package hosting_test

import (
	"bytes"
	"context"
	"errors"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"syscall"
	"testing"

	"j2go/jvm/classpath"
	"j2go/tests/rig"
)

var settings = rig.Flags()

// A host is a way to run the programs of testdata.
type host struct {
	program rig.Program // without a main class
	jdk     *classpath.JDK
	command func(main string) rig.Command
}

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

// newHost packs the programs into a jar, but for OwnResources and Outsider, which stay in folders.
func newHost(t *testing.T) *host {
	h := &host{jdk: settings.JDK(t)}
	sources, err := rig.FindSources("tests/hosting/testdata/*.java")
	must(t, err)
	must(t, rig.CompileSources(h.jdk, sources))
	packed := []string{filepath.Join("testdata", "resources")}
	h.program.ClassPath = []string{filepath.Join(t.TempDir(), "programs.jar")}
	for _, source := range sources {
		if classes := source.Program(h.jdk).ClassPath; source.Name == "OwnResources" || source.Name == "Outsider" {
			h.program.ClassPath = append(h.program.ClassPath, classes...)
		} else {
			packed = append(packed, classes...)
		}
	}
	must(t, rig.WriteJar(h.program.ClassPath[0], packed...))
	return h
}

func (h *host) withMain(main string) rig.Program {
	program := h.program
	program.Main = main
	return program
}

func (h *host) hotSpot(main string) rig.Command { return h.withMain(main).HotSpot(h.jdk) }

func TestInterpreted(t *testing.T) {
	if settings.Target != "" {
		t.Skip("j2go run has no target")
	}
	h := newHost(t)
	h.command = func(main string) rig.Command {
		command, err := h.withMain(main).Interpreted(h.jdk)
		must(t, err)
		return command
	}
	h.runAll(t)
}

func TestCompiled(t *testing.T) {
	h, root := newHost(t), t.TempDir()
	binary, err := h.withMain("SelfContained").Compiled(h.jdk, settings.Target, filepath.Join(root, "program"))
	must(t, err)
	h.command = func(main string) rig.Command {
		return rig.Command{Words: binary.Words, Options: []string{"--main=" + main}}
	}
	h.runAll(t)
	t.Run("EmptyRoot", func(t *testing.T) { h.testEmptyRoot(t, root) })
}

func (h *host) runAll(t *testing.T) {
	t.Run("Resources", h.testResources)
	t.Run("SealedPackages", h.testSealedPackages)
	t.Run("Environment", h.testEnvironment)
	t.Run("UnknownUser", h.testUnknownUser)
	t.Run("Terminal", h.testTerminal)
	t.Run("FileLock", h.testFileLock)
	t.Run("InheritedSocket", h.testInheritedSocket)
	t.Run("IdleConnections", h.testIdleConnections)
}

// process returns a command that has only the given environment, and ends with the test.
func process(t *testing.T, command rig.Command, dir string, env ...string) *exec.Cmd {
	ctx, cancel := context.WithTimeout(t.Context(), rig.Timeout)
	t.Cleanup(cancel)
	cmd := exec.CommandContext(ctx, command.Words[0], command.Words[1:]...)
	cmd.Dir, cmd.Stderr = dir, t.Output()
	cmd.Env = append([]string{"PATH=" + os.Getenv("PATH"), "J2GO_OPTS=" + strings.Join(command.Options, " ")}, env...)
	return cmd
}

// compare fails unless two processes succeed with the same output.
func compare(t *testing.T, hotSpot, j2go *exec.Cmd) {
	t.Helper()
	want, err := hotSpot.Output()
	must(t, err)
	got, err := j2go.Output()
	if len(bytes.TrimSpace(want)) == 0 {
		t.Error("the program prints nothing")
	}
	must(t, errors.Join(err, rig.Compare(rig.Result{Stdout: want}, rig.Result{Stdout: got})))
}

// asUser makes a command run under another id, in a user namespace of its own.
// It skips the test on a machine that has no such namespaces.
func asUser(t *testing.T, id int, cmd *exec.Cmd) *exec.Cmd {
	cmd.SysProcAttr = &syscall.SysProcAttr{
		Cloneflags:  syscall.CLONE_NEWUSER,
		UidMappings: []syscall.SysProcIDMap{{ContainerID: id, HostID: os.Getuid(), Size: 1}},
		GidMappings: []syscall.SysProcIDMap{{ContainerID: id, HostID: os.Getgid(), Size: 1}},
	}
	probe := exec.Command("true")
	probe.SysProcAttr = cmd.SysProcAttr
	if err := probe.Run(); err != nil {
		t.Skipf("user namespaces are not available: %v", err)
	}
	return cmd
}
