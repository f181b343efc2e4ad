//go:build apps

// Package install_test installs j2go both ways from a clone of the last commit, and uses it with the clone deleted.
package install_test

import (
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"strings"
	"testing"

	"j2go/tests/rig"
)

func TestInstalledWithoutTheCheckout(t *testing.T) {
	dir := t.TempDir()
	run := func(env []string, words ...string) string {
		t.Helper()
		cmd := exec.Command(words[0], words[1:]...)
		cmd.Dir, cmd.Env = dir, append(os.Environ(), env...)
		out, err := cmd.CombinedOutput()
		if err != nil {
			t.Fatalf("%q: %v\n%s", words, err, out)
		}
		return string(out)
	}
	release := "j2go-v1-linux-" + runtime.GOARCH
	run(nil, "git", "clone", "--quiet", "file://"+rig.Root(), "clone")
	run([]string{"GOBIN=" + filepath.Join(dir, "bin")}, "go", "install", "-C", "clone", "./cmd/j2go")
	run(nil, "make", "-C", "clone", "dist/linux/"+runtime.GOARCH, "VERSION=v1")
	run(nil, "tar", "-xzf", filepath.Join("clone", "dist", release+".tar.gz"))
	run(nil, "rm", "-rf", "clone")

	// The archive needs no network and no downloaded module, even for what runs the go command on the runtime.
	offline := []string{"GOPROXY=off", "GOMODCACHE=" + filepath.Join(dir, "no-modules")}
	samples := filepath.Join(release, "samples")
	run(nil, "javac", "-d", "classes", filepath.Join(samples, "go-natives", "Digest.java"))
	build := []string{"build", "-cp", "classes", "Digest", "--natives", filepath.Join(samples, "go-natives", "natives"), "-o"}
	run(offline, append(append([]string{filepath.Join(dir, release, "j2go")}, build...), "from-archive")...)
	run(nil, append(append([]string{filepath.Join(dir, "bin", "j2go")}, build...), "from-install")...)

	for _, name := range []string{"from-archive", "from-install"} {
		if out := run(nil, filepath.Join(dir, name)); !strings.HasPrefix(out, "ba7816bf") {
			t.Errorf("%s printed %q, and not the SHA-256 of abc", name, out)
		}
	}
}
