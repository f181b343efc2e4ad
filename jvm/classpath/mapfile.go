// Mapping input files into memory.

package classpath

import (
	"errors"
	"io/fs"
	"os"
	"unsafe"

	"github.com/edsrzf/mmap-go"
)

// mapFile maps a regular file for the rest of the process, so that class
// files can be slices of it.
func mapFile(path string) (string, error) {
	// Opening a named pipe would block, so look first.
	info, err := os.Stat(path)
	switch {
	case err != nil:
		return "", cause(err)
	case info.IsDir():
		return "", errors.New("is a folder")
	case !info.Mode().IsRegular():
		return "", errors.New("is not a regular file")
	case info.Size() == 0:
		return "", nil
	}
	f, err := os.Open(path)
	if err != nil {
		return "", cause(err)
	}
	data, err := mmap.Map(f, mmap.RDONLY, 0)
	return unsafe.String(unsafe.SliceData(data), len(data)), errors.Join(err, f.Close())
}

// bytesOf views a string as bytes that must not be written.
func bytesOf(s string) []byte { return unsafe.Slice(unsafe.StringData(s), len(s)) }

// cause drops the operation and path from a file error, for messages that name the file themselves.
func cause(err error) error {
	if pathErr, ok := errors.AsType[*fs.PathError](err); ok {
		return pathErr.Err
	}
	return err
}
