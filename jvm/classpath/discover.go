// Finding the JDKs on this machine.

package classpath

import (
	"cmp"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
)

// DefaultHome returns the JDK folder that the environment names, and how it
// does: JAVA_HOME, or else java on PATH. Both are empty if there is none.
func DefaultHome() (home, origin string) {
	if home := os.Getenv("JAVA_HOME"); home != "" {
		return home, "JAVA_HOME"
	}
	java, err := exec.LookPath("java")
	if err == nil {
		java, err = realPath(java)
	}
	if err != nil {
		return "", ""
	}
	home = filepath.Dir(filepath.Dir(java))
	// A version manager's shim does not lie inside a JDK.
	if _, err := readReleaseFile(home); err != nil {
		return "", ""
	}
	return home, "java on PATH"
}

// InstalledHomes lists the JDKs in the usual install folders, supported or not.
// J2GO_JDK_PATH, a list of folders that hold JDKs, replaces the usual ones.
func InstalledHomes() []string {
	patterns := []string{"/usr/lib/jvm/*", "/usr/lib64/jvm/*", "/usr/java/*", "/opt/java/*", "/opt/*", "/opt/*/lib/jvm",
		"/Library/Java/JavaVirtualMachines/*/Contents/Home"}
	if user, err := os.UserHomeDir(); err == nil {
		for _, dir := range []string{".sdkman/candidates/java", ".jdks", ".gradle/jdks", ".asdf/installs/java", ".local/share/mise/installs/java"} {
			patterns = append(patterns, filepath.Join(user, dir, "*"))
		}
	}
	if list, ok := os.LookupEnv("J2GO_JDK_PATH"); ok {
		patterns = nil
		for _, dir := range filepath.SplitList(list) {
			patterns = append(patterns, filepath.Join(dir, "*"))
		}
	}
	var homes []string
	for _, pattern := range patterns {
		// A folder whose name is not a valid pattern matches nothing.
		matches, _ := filepath.Glob(pattern)
		for _, match := range matches {
			home, err := realPath(match)
			if err == nil && exists(filepath.Join(home, "release")) && exists(filepath.Join(home, "lib")) && !slices.Contains(homes, home) {
				homes = append(homes, home)
			}
		}
	}
	return homes
}

// InstalledJDKs opens the supported JDKs among [InstalledHomes], oldest first.
func InstalledJDKs() []*JDK {
	var jdks []*JDK
	for _, home := range InstalledHomes() {
		if jdk, err := OpenJDK(home); err == nil {
			jdks = append(jdks, jdk)
		}
	}
	slices.SortStableFunc(jdks, func(a, b *JDK) int { return cmp.Compare(a.Release, b.Release) })
	return jdks
}

// DefaultJDK opens the JDK at [DefaultHome] or, if the environment names none,
// the oldest one installed. That also stands in for an unsupported java on PATH,
// which unlike JAVA_HOME is seldom the user's choice.
func DefaultJDK() (*JDK, error) {
	home, origin := DefaultHome()
	var refusal error
	if home != "" {
		jdk, err := OpenJDK(home)
		if err == nil {
			return jdk, nil
		}
		refusal = fmt.Errorf("%s: %w", origin, err)
	}
	if origin != "JAVA_HOME" {
		if jdks := InstalledJDKs(); len(jdks) > 0 {
			return jdks[0], nil
		}
	}
	if refusal != nil {
		return nil, refusal
	}
	return nil, errors.New("no JDK found in JAVA_HOME, on PATH or in the usual install folders\n" + downloadAdvice)
}

// ChooseJDK opens the JDK in dir or, if dir is empty, the default one.
func ChooseJDK(dir string) (*JDK, error) {
	if dir == "" {
		return DefaultJDK()
	}
	return OpenJDK(dir)
}

func realPath(path string) (string, error) {
	path, err := filepath.Abs(path)
	if err == nil {
		path, err = filepath.EvalSymlinks(path)
	}
	return path, cause(err)
}

func exists(path string) bool {
	_, err := os.Stat(path)
	return err == nil
}
