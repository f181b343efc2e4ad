// The commands that the scripts in testdata may use, besides testscript's own.

package main

import (
	"archive/zip"
	"errors"
	"io"
	"io/fs"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/rogpeppe/go-internal/testscript"

	"j2go/analyze"
	"j2go/internal/jartest"
)

var scriptCommands = map[string]func(*testscript.TestScript, bool, []string){
	"javac": javac, "zip": zipFolder, "oversized": writeOversized, "class": writeClass, "edit": editBytes, "truncate": truncate,
	"status": status, "smaller": smaller, "killbuild": killBuild, "startsup": startsUp,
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

// oversized FILE writes a jar whose directory claims a file of 2 GB.
func writeOversized(ts *testscript.TestScript, _ bool, args []string) {
	var out strings.Builder
	w := zip.NewWriter(&out)
	_, err := w.CreateRaw(&zip.FileHeader{Name: "huge.bin", Method: zip.Deflate, UncompressedSize64: 2 << 30})
	ts.Check(errors.Join(err, w.Close()))
	writeFile(ts, args[0], out.String())
}

// killbuild ARGS... starts `j2go build`, and kills it at its first warning.
func killBuild(ts *testscript.TestScript, _ bool, args []string) {
	cmd := exec.Command("j2go", append([]string{"build"}, args...)...)
	cmd.Dir = ts.MkAbs(".")
	stderr, err := cmd.StderrPipe()
	ts.Check(err)
	ts.Check(cmd.Start())
	_, err = stderr.Read(make([]byte, 1))
	ts.Check(errors.Join(err, cmd.Process.Kill()))
	if err := cmd.Wait(); err == nil || err.Error() != "signal: killed" {
		ts.Fatalf("the build ended with %v before it was killed", err)
	}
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

// startsup checks the output of -verbose:class against analyze/startup.txt. An update of the JDK may add a few classes.
func startsUp(ts *testscript.TestScript, _ bool, _ []string) {
	loaded := regexp.MustCompile(`\] ([\w.$]+) source: jrt:`).FindAllStringSubmatch(ts.ReadFile("stdout"), -1)
	var unlisted []string
	for _, match := range loaded {
		if name := strings.ReplaceAll(match[1], ".", "/"); !slices.Contains(analyze.StartUpClasses(), name) {
			unlisted = append(unlisted, name)
		}
	}
	if len(unlisted) >= len(loaded)/10 {
		ts.Fatalf("of %d classes, analyze/startup.txt lacks %q", len(loaded), unlisted)
	}
}
