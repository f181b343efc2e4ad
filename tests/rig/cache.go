package rig

// This file keeps what is slow to make and depends only on its inputs.

import (
	"crypto/sha256"
	"encoding/json"
	"fmt"
	"os"
	"path/filepath"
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
