package rig

// This file has the helpers for files and folders.

import (
	"crypto/sha256"
	"encoding/json"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
)

func exists(path string) bool {
	_, err := os.Stat(path)
	return err == nil
}

func copyFile(from, to string) error {
	data, err := os.ReadFile(from)
	if err == nil {
		err = os.MkdirAll(filepath.Dir(to), 0o777)
	}
	if err != nil {
		return err
	}
	return os.WriteFile(to, data, 0o666)
}

func readJSON(path string, value any) error {
	text, err := os.ReadFile(path)
	if err != nil {
		return err
	}
	decoder := json.NewDecoder(strings.NewReader(string(text)))
	decoder.DisallowUnknownFields()
	if err := decoder.Decode(value); err != nil {
		return fmt.Errorf("%s: %w", path, err)
	}
	return nil
}

// inTempDir gives use a new folder under parent, or under the system's if that is "", and removes it afterwards.
func inTempDir(parent string, use func(dir string) error) error {
	dir, err := os.MkdirTemp(parent, "j2go-rig-")
	if err != nil {
		return err
	}
	defer func() { _ = os.RemoveAll(dir) }()
	return use(dir)
}

// walkFiles calls visit for each file under a folder, in order, with its relative path and contents.
// A missing folder has no files.
func walkFiles(dir string, visit func(name string, data []byte) error) error {
	if !exists(dir) {
		return nil
	}
	files := os.DirFS(dir)
	return fs.WalkDir(files, ".", func(name string, file fs.DirEntry, err error) error {
		if err != nil || file.IsDir() {
			return err
		}
		data, err := fs.ReadFile(files, name)
		if err != nil {
			return err
		}
		return visit(name, data)
	})
}

// listFiles returns a line with the name, size and digest of each file under a folder.
func listFiles(dir string) (string, error) {
	var list strings.Builder
	err := walkFiles(dir, func(name string, data []byte) error {
		fmt.Fprintf(&list, "%s %d bytes %.8x\n", name, len(data), sha256.Sum256(data))
		return nil
	})
	return list.String(), err
}
