// Package launcher tests what a program sees of its process: options, environment and signals.
package launcher

import (
	"bufio"
	"os"
	"os/exec"
	"path/filepath"
	"strconv"
	"strings"
	"syscall"
	"testing"
	"time"

	"j2go/tests/rig"
)

var settings = rig.Flags()

func TestInterpreted(t *testing.T) {
	jdk := settings.JDK(t)
	command, err := probe(t).Interpreted(jdk)
	must(t, err)
	checkAll(t, command)
}

func TestCompiled(t *testing.T) {
	command, err := probe(t).Compiled(settings.JDK(t), settings.Target, filepath.Join(t.TempDir(), "probe"))
	must(t, err)
	checkAll(t, command)
}

func probe(t *testing.T) rig.Program {
	program, err := rig.CompileSource(settings.JDK(t), "tests/launcher/testdata/LaunchProbe.java")
	must(t, err)
	return program
}

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func checkAll(t *testing.T, command rig.Command) {
	for name, check := range map[string]func(*testing.T, rig.Command){
		"environment": checkEnvironment, "refusals": checkRefusals, "stack size": checkStackSize,
		"profiles": checkProfiles, "signals": checkSignals, "ignored signal": checkIgnoredSignal,
	} {
		t.Run(name, func(t *testing.T) { check(t, command) })
	}
}

func run(t *testing.T, command rig.Command, options string, args ...string) rig.Result {
	t.Helper()
	command.Options = []string{options}
	result, err := command.With(args...).Run(t.TempDir())
	must(t, err)
	return result
}

func checkEnvironment(t *testing.T, command rig.Command) {
	command.Env = []string{"LC_ALL=de_AT.UTF-8"}
	got := run(t, command, `-Dgreeting="grüß dich"`, "properties", "user.language", "user.country", "native.encoding", "greeting")
	if want := "de\nAT\nUTF-8\ngrüß dich\n"; string(got.Stdout) != want {
		t.Errorf("properties are %q, want %q\n%s", got.Stdout, want, got.Stderr)
	}
	got = run(t, command, "", "arguments", "", "-X", "é😀")
	if want := "[]\n[45, 88]\n[233, 128512]\n"; string(got.Stdout) != want {
		t.Errorf("arguments are %q, want %q\n%s", got.Stdout, want, got.Stderr)
	}
}

func checkRefusals(t *testing.T, command rig.Command) {
	for options, want := range map[string]string{
		"-Xmxlots":                   "j2go: J2GO_OPTS: -Xmxlots: not a size",
		"-Xcpuprofile=absent/cpu":    "j2go: J2GO_OPTS: cannot write the profile: open absent/cpu",
		"--main=Absent":              "Error: Could not find or load main class Absent",
		"--main=LaunchProbe$NoMain":  "Error: Main method not found in class LaunchProbe$NoMain",
		"--main=LaunchProbe$Failing": "Exception in thread \"main\" java.lang.ExceptionInInitializerError",
	} {
		if got := run(t, command, options); got.ExitCode != 1 || !strings.HasPrefix(string(got.Stderr), want) {
			t.Errorf("%s: exit code %d and %q, want 1 and %q", options, got.ExitCode, got.Stderr, want)
		}
	}
}

func checkStackSize(t *testing.T, command rig.Command) {
	depth := func(options string) int {
		frames, err := strconv.Atoi(strings.TrimSpace(string(run(t, command, options, "depth").Stdout)))
		must(t, err)
		return frames
	}
	if usual, large := depth(""), depth("-Xss4m"); usual < 10_000 || large < 3*usual {
		t.Errorf("the stack holds %d frames, and %d with -Xss4m", usual, large)
	}
}

func checkProfiles(t *testing.T, command rig.Command) {
	cpu, heap := filepath.Join(t.TempDir(), "cpu"), filepath.Join(t.TempDir(), "heap")
	run(t, command, "-Xcpuprofile="+cpu+" -Xheapprofile="+heap, "depth")
	for path, want := range map[string]string{cpu: "Type: cpu", heap: "Type: inuse_space"} {
		if out, err := exec.Command("go", "tool", "pprof", "-top", path).CombinedOutput(); err != nil || !strings.Contains(string(out), want) {
			t.Errorf("pprof does not read %s: %v\n%s", path, err, out)
		}
	}
}

// A waiter is a running probe that has registered its shutdown hook.
type waiter struct {
	*testing.T
	cmd    *exec.Cmd
	stdout *bufio.Scanner
}

func startWaiter(t *testing.T, words ...string) waiter {
	cmd := exec.Command(words[0], append(words[1:], "wait")...)
	stdout, err := cmd.StdoutPipe()
	must(t, err)
	must(t, cmd.Start())
	watchdog := time.AfterFunc(rig.Timeout, func() { _ = cmd.Process.Kill() })
	t.Cleanup(func() { watchdog.Reset(0) })
	w := waiter{t, cmd, bufio.NewScanner(stdout)}
	w.expect("ready")
	return w
}

func (w waiter) send(signal os.Signal) { must(w.T, w.cmd.Process.Signal(signal)) }

// expect reads up to a line that starts with prefix.
func (w waiter) expect(prefix string) {
	w.Helper()
	for w.stdout.Scan() {
		if strings.HasPrefix(w.stdout.Text(), prefix) {
			return
		}
	}
	w.Fatalf("the output has no line %q", prefix)
}

func (w waiter) expectShutdown(signal syscall.Signal) {
	w.Helper()
	w.send(signal)
	w.expect("hook")
	if err := w.cmd.Wait(); w.cmd.ProcessState.ExitCode() != 128+int(signal) {
		w.Errorf("after %v: %v", signal, err)
	}
}

func checkSignals(t *testing.T, command rig.Command) {
	startWaiter(t, command.Words...).expectShutdown(syscall.SIGTERM)

	w := startWaiter(t, command.Words...)
	w.send(syscall.SIGQUIT)
	w.expect(`"main" #`)
	w.expect("\tat LaunchProbe.awaitSignal(LaunchProbe.java:")
	w.expectShutdown(syscall.SIGTERM)
}

func checkIgnoredSignal(t *testing.T, command rig.Command) {
	w := startWaiter(t, append([]string{"nohup"}, command.Words...)...)
	w.send(syscall.SIGHUP)
	w.expectShutdown(syscall.SIGTERM)
}
