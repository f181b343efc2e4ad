//go:build apps

// Package maven_test builds the Maven plugin and its sample with real Maven.
package maven_test

import (
	"debug/elf"
	"flag"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"j2go/tests/rig"
)

var cross = flag.Bool("cross", false, "also build for several targets, which compiles the JDK for arm64")

// A reactor finds the plugin without installing it in the user's repository.
const reactor = `<project>
  <modelVersion>4.0.0</modelVersion>
  <groupId>test</groupId><artifactId>reactor</artifactId><version>1</version><packaging>pom</packaging>
  <modules><module>plugin</module><module>the sample</module></modules>
</project>`

func TestPlugin(t *testing.T) {
	dir := t.TempDir()
	j2go, err := rig.J2go()
	check(t, err)
	check(t, os.CopyFS(filepath.Join(dir, "plugin"), os.DirFS(filepath.Join(rig.Root(), "maven-plugin"))))
	check(t, os.CopyFS(filepath.Join(dir, "the sample"), os.DirFS(filepath.Join(rig.Root(), "samples", "maven"))))
	check(t, os.WriteFile(filepath.Join(dir, "pom.xml"), []byte(reactor), 0o666))
	maven := func(args ...string) (string, error) {
		cmd := exec.Command("mvn", append([]string{"-B", "-q", "package", "-Dj2go.executable=" + j2go}, args...)...)
		cmd.Dir = dir
		out, err := cmd.CombinedOutput()
		return string(out), err
	}
	greeter := filepath.Join(dir, "the sample", "target", "greeter")

	if log, err := maven(); err != nil {
		t.Fatalf("mvn package: %v\n%s", err, log)
	}
	if out, err := exec.Command(greeter, "--name", "Ada").CombinedOutput(); err != nil || string(out) != "Good day, Ada\n" {
		t.Errorf("greeter printed %q, %v", out, err)
	}

	if log, err := maven("-Dj2go.targets=linux/amd64,plan9/386"); err == nil || !strings.Contains(log, "unsupported target plan9/386") {
		t.Errorf("a bad target gave %v:\n%s", err, log)
	}

	if *cross {
		if log, err := maven("-Dj2go.targets=linux/amd64,linux/arm64"); err != nil {
			t.Fatalf("mvn package: %v\n%s", err, log)
		}
		for suffix, want := range map[string]elf.Machine{"-linux-amd64": elf.EM_X86_64, "-linux-arm64": elf.EM_AARCH64} {
			file, err := elf.Open(greeter + suffix)
			check(t, err)
			if file.Machine != want {
				t.Errorf("greeter%s is for %v", suffix, file.Machine)
			}
			check(t, file.Close())
		}
	}
}

func check(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}
