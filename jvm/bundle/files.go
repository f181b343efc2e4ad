// The virtual file tree:
//
//	/$j2go/NOTICE   what the binary contains, and under which licences
//	/$j2go/jdk      java.home
//	/$j2go/app/...  the application's jars and folders

package bundle

import (
	"errors"
	"io"
	"slices"
	"strings"
)

const (
	javaHome = Root + "/jdk"
	// AppRoot is the folder under which the application's jars and folders are mounted.
	AppRoot = Root + "/app"
	// Notice is the file that names the licences of what a binary contains.
	Notice = Root + "/NOTICE"
	// ImageFile is the path of the JDK's image in java.home.
	ImageFile = "lib/modules"
)

type regularFile struct{ *io.SectionReader }

func fileOf(data string) File {
	return regularFile{io.NewSectionReader(strings.NewReader(data), 0, int64(len(data)))}
}

func (regularFile) IsDir() bool     { return false }
func (regularFile) Names() []string { return nil }

// A folderFile lists its children when called.
type folderFile func() []string

func (folderFile) IsDir() bool       { return true }
func (folderFile) Size() int64       { return 0 }
func (f folderFile) Names() []string { return f() }
func (folderFile) ReadAt([]byte, int64) (int, error) {
	return 0, errors.New("is a directory")
}

// File implements [Source].
func (e *Embedded) File(path string) (File, bool) {
	if path == Notice {
		return fileOf(e.launch.Notice), true
	}
	if name, ok := under(path, javaHome); ok {
		if name == ImageFile {
			return e.image()
		}
		return e.home.file(name)
	}
	for i, mount := range e.launch.Entries {
		if dir, isDir := strings.CutSuffix(mount, "/"); isDir {
			if name, ok := under(path, dir); ok {
				return e.app[i].file(name)
			}
		} else if path == mount {
			return fileOf(openTable(e.app[i].blob).payload), true
		}
	}
	return e.folderAboveMounts(path)
}

// under returns a path relative to a folder that it equals or lies in.
func under(path, dir string) (string, bool) {
	rest, ok := strings.CutPrefix(path, dir)
	if !ok || rest == "" {
		return "", ok
	}
	return strings.CutPrefix(rest, "/")
}

func (e *Embedded) folderAboveMounts(path string) (File, bool) {
	var names []string
	for _, mount := range append([]string{javaHome, Notice}, e.launch.Entries...) {
		if rest, ok := under(mount, path); ok {
			child, _, _ := strings.Cut(rest, "/")
			names = append(names, child)
		}
	}
	slices.Sort(names)
	names = slices.Compact(names)
	return folderFile(func() []string { return names }), len(names) > 0
}

// image returns lib/modules: the index that java.home holds under that name,
// followed by the stream of each module, to which the index refers.
func (e *Embedded) image() (File, bool) {
	index, ok := e.home.find(ImageFile)
	parts := concatenation{io.NewSectionReader(e.home, int64(index.span.Offset), int64(index.span.Size))}
	size := parts[0].Size()
	for i := range e.jdk {
		parts = append(parts, io.NewSectionReader(&e.jdk[i], 0, e.jdk[i].streamSize()))
		size += e.jdk[i].streamSize()
	}
	return regularFile{io.NewSectionReader(parts, 0, size)}, ok
}

type concatenation []*io.SectionReader

func (c concatenation) ReadAt(p []byte, offset int64) (n int, err error) {
	for _, part := range c {
		if n < len(p) && offset < part.Size() {
			read, err := part.ReadAt(p[n:], offset)
			if n += read; err != nil && err != io.EOF {
				return n, err
			}
		}
		offset = max(offset-part.Size(), 0)
	}
	if n < len(p) {
		return n, io.EOF
	}
	return n, nil
}
