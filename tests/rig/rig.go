// Package rig runs Java programs three ways, so that tests and benchmarks can compare them:
// on HotSpot, under `j2go run`, and as a binary from `j2go build`.
//
// Class files, downloaded jars and HotSpot's results are cached in the folder j2go-tests
// of the user's cache folder, which can be deleted at any time.
package rig

import (
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strconv"
	"strings"
	"sync"

	"github.com/gofrs/flock"

	"j2go/internal/build"
	"j2go/jvm/classpath"
)

// Root returns the folder of the j2go source tree.
var Root = sync.OnceValue(func() string {
	dir, _ := os.Getwd()
	for dir != filepath.Dir(dir) && !exists(filepath.Join(dir, "go.mod")) {
		dir = filepath.Dir(dir)
	}
	return dir
})

// J2go builds the j2go command from the source tree, and returns its path.
var J2go = sync.OnceValues(func() (string, error) {
	path := filepath.Join(Root(), "bin", "j2go")
	if err := os.MkdirAll(filepath.Dir(path), 0o777); err != nil {
		return "", err
	}
	lock := flock.New(path + ".lock") // test packages run in parallel
	if err := lock.Lock(); err != nil {
		return "", err
	}
	defer func() { _ = lock.Unlock() }()
	return path, runTool(Root(), "go", "build", "-o", path, "./cmd/j2go")
})

// FindJDK opens the JDK in a folder, the installed JDK of a release such as "21",
// or the default one for "".
func FindJDK(name string) (*classpath.JDK, error) {
	if name == "" {
		return classpath.DefaultJDK()
	}
	release, err := strconv.Atoi(name)
	if err != nil {
		return classpath.OpenJDK(name)
	}
	for _, jdk := range classpath.InstalledJDKs() {
		if jdk.Release == release {
			return jdk, nil
		}
	}
	return nil, fmt.Errorf("JDK %d is not installed in a usual place: give its folder", release)
}

// A Program is what `java` would be told to run.
type Program struct {
	Jar       string // as in java -jar; otherwise ClassPath and Main
	ClassPath []string
	Main      string
	Options   []string // run-time options that both java and j2go take, one word each
	Flags     []string // for j2go build alone
}

func (p Program) classPath() string {
	return strings.Join(p.ClassPath, string(os.PathListSeparator))
}

func (p Program) j2goArgs(command string, jdk *classpath.JDK) []string {
	args := []string{command, "--jdk", jdk.Home}
	if p.Jar != "" {
		return append(args, p.Jar)
	}
	return append(args, "--class-path", p.classPath(), "--main", p.Main)
}

// HotSpot returns the command that runs the program with java.
func (p Program) HotSpot(jdk *classpath.JDK, options ...string) Command {
	words := append([]string{jdkTool(jdk, "java")}, options...)
	words = append(words, p.Options...)
	if p.Jar != "" {
		return Command{Words: append(words, "-jar", p.Jar)}
	}
	return Command{Words: append(words, "-cp", p.classPath(), p.Main)}
}

// Interpreted returns the command that runs the program with `j2go run`.
func (p Program) Interpreted(jdk *classpath.JDK) (Command, error) {
	j2go, err := J2go()
	return Command{Words: []string{j2go}, Options: p.Options}.With(p.j2goArgs("run", jdk)...).With("--"), err
}

// BuildCommand returns the command that compiles the program for a target, or for this machine if that is "".
func (p Program) BuildCommand(jdk *classpath.JDK, target, output string) (Command, error) {
	j2go, err := J2go()
	command := Command{Words: []string{j2go}}.With(p.j2goArgs("build", jdk)...).With(p.Flags...).With("-o", output)
	if target != "" {
		command = command.With("--target", target)
	}
	return command, err
}

// Compiled builds the program at output, and returns the command that runs it, under qemu if need be.
func (p Program) Compiled(jdk *classpath.JDK, target, output string) (Command, error) {
	command, err := p.BuildCommand(jdk, target, output)
	if err == nil {
		err = runTool("", command.Words...)
	}
	var runner []string
	if t, unknown := build.ParseTarget(target); unknown == nil && err == nil {
		runner, err = t.Runner()
	}
	return Command{Words: append(runner, output), Options: p.Options}, err
}

func jdkTool(jdk *classpath.JDK, name string) string { return filepath.Join(jdk.Home, "bin", name) }

// runTool runs a command that is expected to succeed. Its output is shown only in the error.
func runTool(dir string, words ...string) error {
	cmd := exec.Command(words[0], words[1:]...)
	cmd.Dir = dir
	if output, err := cmd.CombinedOutput(); err != nil {
		return fmt.Errorf("%s: %w\n%s", filepath.Base(words[0]), err, output)
	}
	return nil
}
