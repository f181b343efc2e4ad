// Writing files, and putting outputs in place.

package build

import (
	"errors"
	"io"
	"os"
	"path/filepath"
)

// WriteFile writes a file, making its folder if need be.
func WriteFile(path string, data []byte) error {
	if err := os.MkdirAll(filepath.Dir(path), 0o777); err != nil {
		return err
	}
	return os.WriteFile(path, data, 0o666)
}

// Install puts a copy of a finished file at output in one step, so that output is always either the old file or the new one.
// Renaming the linker's own file would not do: it is written through a mapping, which leaves it in the
// page cache as huge pages, and a program that ran from those would take megabytes more of memory.
func Install(file, output string) (err error) {
	from, err := os.Open(file)
	if err != nil {
		return err
	}
	defer func() { err = errors.Join(err, from.Close()) }()
	info, err := from.Stat()
	if err != nil {
		return err
	}
	to, err := os.CreateTemp(filepath.Dir(output), ".j2go-*")
	if err != nil {
		return err
	}
	_, err = io.Copy(to, from)
	if err = errors.Join(err, to.Chmod(info.Mode()), to.Close()); err == nil {
		err = os.Rename(to.Name(), output)
	}
	if err != nil {
		return errors.Join(err, os.Remove(to.Name()))
	}
	return nil
}
