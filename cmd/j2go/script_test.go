// The command line's tests are the scripts in testdata. `go test -short` skips those that compile.

package main

import (
	"archive/zip"
	"flag"
	"io"
	"io/fs"
	"os"
	"os/exec"
	"path/filepath"
	"strconv"
	"strings"
	"testing"

	"github.com/rogpeppe/go-internal/testscript"

	"j2go/internal/cache"
	"j2go/internal/jartest"
	"j2go/jvm/classpath"
)

var slow = flag.Bool("slow", false, "also run what compiles the JDK again: for arm64, and with plain go build")

func TestMain(m *testing.M) { testscript.Main(m, map[string]func(){"j2go": main}) }

func TestScripts(t *testing.T) {
	jdk, err := classpath.DefaultJDK()
	if err != nil {
		t.Fatal(err)
	}
	// Compiling the JDK takes minutes, so the scripts share the user's caches.
	cacheDir, err := cache.Dir()
	if err != nil {
		t.Fatal(err)
	}
	vars := []string{"J2GO_CACHE=" + cacheDir, "JAVA_HOME=" + jdk.Home, "LANG=C.UTF-8"}
	goNames := []string{"GOCACHE", "GOMODCACHE", "GOPROXY", "GONOSUMDB", "GOSUMDB"}
	goValues, err := exec.Command("go", append([]string{"env"}, goNames...)...).Output()
	if err != nil {
		t.Fatal(err)
	}
	for i, value := range strings.Split(string(goValues), "\n")[:len(goNames)] {
		vars = append(vars, goNames[i]+"="+value)
	}
	samples, err := filepath.Abs("../../samples")
	if err != nil {
		t.Fatal(err)
	}
	installed := map[string]bool{}
	for _, other := range classpath.InstalledJDKs() {
		name := "JDK" + strconv.Itoa(other.Release)
		installed[name] = true
		vars = append(vars, name+"="+other.Home)
	}

	testscript.Run(t, testscript.Params{
		Dir:                 "testdata",
		RequireExplicitExec: true,
		Setup: func(env *testscript.Env) error {
			env.Vars = append(append(env.Vars, vars...), "SAMPLES="+samples, "J2GO_BIN="+filepath.SplitList(env.Getenv("PATH"))[0])
			return nil
		},
		// [JDK25] holds if that JDK is installed, and then $JDK25 is its folder.
		Condition: func(name string) (bool, error) { return installed[name] || name == "slow" && *slow, nil },
		Cmds: map[string]func(*testscript.TestScript, bool, []string){
			"javac": javac, "zip": zipFolder, "class": writeClass, "edit": editBytes, "truncate": truncate, "status": status, "smaller": smaller,
		},
	})
}

// javac ARGS... runs the default JDK's compiler, tuned to start quickly.
func javac(ts *testscript.TestScript, _ bool, args []string) {
	flags := []string{"-J-XX:TieredStopAtLevel=1", "-J-XX:+UseSerialGC", "-proc:none", "-encoding", "UTF-8"}
	ts.Check(ts.Exec(filepath.Join(ts.Getenv("JAVA_HOME"), "bin", "javac"), append(flags, args...)...))
}

// zip OUT FOLDER... archives the files under some folders. Jars among them are stored, as Spring Boot needs.
func zipFolder(ts *testscript.TestScript, _ bool, args []string) {
	var out strings.Builder
	w := zip.NewWriter(&out)
	for _, dir := range args[1:] {
		ts.Check(fs.WalkDir(os.DirFS(ts.MkAbs(dir)), ".", func(name string, d fs.DirEntry, err error) error {
			if err != nil || d.IsDir() {
				return err
			}
			header := &zip.FileHeader{Name: name, Method: zip.Deflate}
			if strings.HasSuffix(name, ".jar") {
				header.Method = zip.Store
			}
			file, err := w.CreateHeader(header)
			if err == nil {
				_, err = io.WriteString(file, ts.ReadFile(filepath.Join(dir, name)))
			}
			return err
		}))
	}
	ts.Check(w.Close())
	writeFile(ts, args[0], out.String())
}

// class FILE NAME MAJOR writes a class file with no members.
func writeClass(ts *testscript.TestScript, _ bool, args []string) {
	major, err := strconv.ParseUint(args[2], 10, 16)
	ts.Check(err)
	writeFile(ts, args[0], jartest.Class(args[1], uint16(major)))
}

// edit FILE OLD NEW replaces bytes, which are written with Go's escapes.
func editBytes(ts *testscript.TestScript, _ bool, args []string) {
	unquote := func(text string) string {
		text, err := strconv.Unquote(`"` + text + `"`)
		ts.Check(err)
		return text
	}
	data, old := ts.ReadFile(args[0]), unquote(args[1])
	if !strings.Contains(data, old) {
		ts.Fatalf("%s does not contain %q", args[0], old)
	}
	writeFile(ts, args[0], strings.ReplaceAll(data, old, unquote(args[2])))
}

// truncate FILE drops the second half of a file.
func truncate(ts *testscript.TestScript, _ bool, args []string) {
	data := ts.ReadFile(args[0])
	writeFile(ts, args[0], data[:len(data)/2])
}

// status CODE COMMAND ARGS... runs a command that must exit with that code.
func status(ts *testscript.TestScript, _ bool, args []string) {
	if err := ts.Exec(args[1], args[2:]...); err == nil || err.Error() != "exit status "+args[0] {
		ts.Fatalf("got %v, want exit status %s", err, args[0])
	}
}

// smaller A B MB checks that file A is smaller than file B by at least that many megabytes.
func smaller(ts *testscript.TestScript, _ bool, args []string) {
	margin, err := strconv.Atoi(args[2])
	ts.Check(err)
	if a, b := len(ts.ReadFile(args[0])), len(ts.ReadFile(args[1])); a > b-margin<<20 {
		ts.Fatalf("%s has %d bytes, and %s %d", args[0], a, args[1], b)
	}
}

func writeFile(ts *testscript.TestScript, name, data string) {
	ts.Check(os.MkdirAll(filepath.Dir(ts.MkAbs(name)), 0o777))
	ts.Check(os.WriteFile(ts.MkAbs(name), []byte(data), 0o666))
}
