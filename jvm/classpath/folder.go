// Listing a folder tree.

package classpath

import (
	"os"
	"path"
	"path/filepath"
	"slices"
	"strconv"
)

// A File is a regular file or a folder under a folder.
type File struct {
	Name  string // relative, with slashes
	Size  int64
	IsDir bool
}

// ListFolder lists a tree, parents first. It follows symbolic links, and
// skips those that dangle or lead back up the tree, and the excluded paths.
func ListFolder(root string, excluded ...string) ([]File, error) {
	info, err := os.Stat(root)
	if err != nil {
		return nil, err
	}
	l := lister{root: root, excluded: excluded}
	err = l.visit("", []os.FileInfo{info})
	return l.files, err
}

type lister struct {
	root     string
	excluded []string
	files    []File
	total    int64
}

func (l *lister) visit(dir string, ancestors []os.FileInfo) error {
	children, err := os.ReadDir(filepath.Join(l.root, dir))
	if err != nil {
		return err
	}
	for _, child := range children {
		name := path.Join(dir, child.Name())
		info, err := os.Stat(filepath.Join(l.root, name))
		switch {
		case err != nil || slices.Contains(l.excluded, filepath.Join(l.root, name)):
		case len(l.files) == maxFileCount:
			return &limitError{"its number of files", strconv.Itoa(maxFileCount)}
		case info.Mode().IsRegular():
			if l.total += info.Size(); l.total > maxJarSize {
				return tooLarge("its size", maxJarSize)
			}
			l.files = append(l.files, File{Name: name, Size: info.Size()})
		case info.IsDir() && !slices.ContainsFunc(ancestors, func(a os.FileInfo) bool { return os.SameFile(a, info) }):
			l.files = append(l.files, File{Name: name, IsDir: true})
			if err := l.visit(name, append(ancestors, info)); err != nil {
				return err
			}
		}
	}
	return nil
}
