package rig

// This file keeps what is slow to make and depends only on its inputs.

import (
	"crypto/sha256"
	"encoding/json"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
)

// An entry is the path of a folder in the cache. It exists only once it is complete.
type entry string

// entryFor names an entry after everything that its contents depend on.
func entryFor(inputs ...string) entry {
	cache, err := os.UserCacheDir()
	if err != nil {
		cache = os.TempDir()
	}
	sum := sha256.Sum256(fmt.Appendf(nil, "%q", inputs))
	return entry(filepath.Join(cache, "j2go-tests", fmt.Sprintf("%x", sum[:12])))
}

func (e entry) path(names ...string) string {
	return filepath.Join(string(e), filepath.Join(names...))
}

func (e entry) exists() bool { return exists(string(e)) }

// ensure makes the entry if it is missing, by having fill write into an empty folder.
func (e entry) ensure(fill func(dir string) error) error {
	if e.exists() {
		return nil
	}
	parent := filepath.Dir(string(e))
	if err := os.MkdirAll(parent, 0o777); err != nil {
		return err
	}
	return inTempDir(parent, func(dir string) error {
		if err := fill(dir); err != nil {
			return err
		}
		if err := os.Rename(dir, string(e)); err != nil && !e.exists() { // another process may have been quicker
			return err
		}
		return nil
	})
}

// cachedResult returns the result that run gave when the entry was made.
func (e entry) cachedResult(run func() (Result, error)) (Result, error) {
	const name = "result.json"
	err := e.ensure(func(dir string) error {
		result, err := run()
		if err != nil {
			return fmt.Errorf("on HotSpot: %w", err)
		}
		text, err := json.Marshal(result)
		if err != nil {
			return err
		}
		return os.WriteFile(filepath.Join(dir, name), text, 0o666)
	})
	var result Result
	if err == nil {
		err = readJSON(e.path(name), &result)
	}
	return result, err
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
