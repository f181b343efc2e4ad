// Moving a finished module into the user's folder, without harm to files that j2go did not write.

package emit

import (
	"errors"
	"fmt"
	"io/fs"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"j2go/internal/build"
)

const (
	listName   = ".j2go-emit"
	listHeader = "# The files that `j2go emit` wrote here, and may replace.\n"
)

// CheckFolder refuses a folder unless it is absent, empty, or written by [Install].
func CheckFolder(dir string) error {
	_, err := ownedFiles(dir)
	return err
}

func ownedFiles(dir string) (map[string]bool, error) {
	owned := map[string]bool{}
	children, err := os.ReadDir(dir)
	if errors.Is(err, fs.ErrNotExist) || err == nil && len(children) == 0 {
		return owned, nil
	} else if err != nil {
		return nil, fmt.Errorf("cannot write the module: %w\nname a new or empty folder", err)
	}
	text, err := os.ReadFile(filepath.Join(dir, listName))
	names, ok := strings.CutPrefix(string(text), listHeader)
	if err != nil || !ok {
		return nil, fmt.Errorf("refusing to overwrite %s: it is not empty, and j2go did not write it\nname a new or empty folder", dir)
	}
	for name := range strings.Lines(names) {
		owned[strings.TrimSuffix(name, "\n")] = true
	}
	return owned, nil
}

// Install copies the files under staged into dir, and removes those that an earlier Install left there.
func Install(staged, dir string) (err error) {
	old, err := ownedFiles(dir)
	if err != nil {
		return err
	}
	fresh := map[string]bool{}
	err = fs.WalkDir(os.DirFS(staged), ".", func(name string, d fs.DirEntry, err error) error {
		if err != nil || d.IsDir() {
			return err
		}
		fresh[name] = true
		if _, err := os.Lstat(filepath.Join(dir, name)); err == nil && !old[name] {
			return fmt.Errorf("refusing to overwrite %s: j2go did not write it\nmove it away, or name another folder", filepath.Join(dir, name))
		}
		return nil
	})
	if err != nil {
		return err
	}
	// The list covers both sets until the end, so that an interrupted emit can be run again.
	both := maps.Clone(old)
	maps.Copy(both, fresh)
	if err := writeList(dir, both); err != nil {
		return err
	}
	if err := removeAll(dir, old); err != nil {
		return err
	}
	for name := range fresh {
		path := filepath.Join(dir, name)
		if err := os.MkdirAll(filepath.Dir(path), 0o777); err != nil {
			return err
		}
		if err := build.Install(filepath.Join(staged, name), path); err != nil {
			return err
		}
	}
	return writeList(dir, fresh)
}

func writeList(dir string, names map[string]bool) error {
	return build.WriteFile(filepath.Join(dir, listName), []byte(listHeader+strings.Join(slices.Sorted(maps.Keys(names)), "\n")+"\n"))
}

// removeAll removes files, and the folders that this empties. No name can lead it out of dir.
func removeAll(dir string, names map[string]bool) (err error) {
	root, err := os.OpenRoot(dir)
	if err != nil {
		return err
	}
	defer func() { err = errors.Join(err, root.Close()) }()
	for name := range names {
		if err := root.Remove(name); err != nil && !errors.Is(err, fs.ErrNotExist) {
			return err
		}
		for parent := filepath.Dir(name); parent != "." && root.Remove(parent) == nil; {
			parent = filepath.Dir(parent)
		}
	}
	return nil
}
