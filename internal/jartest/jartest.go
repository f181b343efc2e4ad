// Package jartest writes small jars, folders and class files for tests.
package jartest

import (
	"archive/zip"
	"encoding/binary"
	"io"
	"os"
	"path/filepath"
	"strings"
	"testing"
)

// Zip returns an archive of files, given as a name and a content in turn.
func Zip(t testing.TB, files ...string) string {
	t.Helper()
	var out strings.Builder
	w := zip.NewWriter(&out)
	for ; len(files) > 0; files = files[2:] {
		f, err := w.Create(files[0])
		if err == nil {
			_, err = io.WriteString(f, files[1])
		}
		if err != nil {
			t.Fatal(err)
		}
	}
	if err := w.Close(); err != nil {
		t.Fatal(err)
	}
	return out.String()
}

// Write writes [Zip] of the files to path, and returns path.
func Write(t testing.TB, path string, files ...string) string {
	t.Helper()
	WriteFolder(t, filepath.Dir(path), filepath.Base(path), Zip(t, files...))
	return path
}

// WriteFolder writes files under dir, given as a name and a content in turn.
func WriteFolder(t testing.TB, dir string, files ...string) {
	t.Helper()
	for ; len(files) > 0; files = files[2:] {
		path := filepath.Join(dir, files[0])
		if err := os.MkdirAll(filepath.Dir(path), 0o777); err != nil {
			t.Fatal(err)
		}
		if err := os.WriteFile(path, []byte(files[1]), 0o666); err != nil {
			t.Fatal(err)
		}
	}
}

// Class returns a public class with no members, whose pool also holds the given Utf8 constants.
func Class(name string, major uint16, constants ...string) string {
	u2 := binary.BigEndian.AppendUint16
	out := u2(u2([]byte("\xCA\xFE\xBA\xBE\x00\x00"), major), uint16(5+len(constants)))
	out = append(out, "\x07\x00\x03\x07\x00\x04"...)
	for _, text := range append([]string{name, "java/lang/Object"}, constants...) {
		out = append(u2(append(out, 1), uint16(len(text))), text...)
	}
	return string(out) + "\x00\x21\x00\x01\x00\x02\x00\x00\x00\x00\x00\x00\x00\x00"
}
