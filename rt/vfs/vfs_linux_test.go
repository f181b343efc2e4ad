package vfs

import (
	"io"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"unsafe"

	"golang.org/x/sys/unix"

	"j2go/jvm/bundle"
)

// memoryTree maps paths to contents. A folder's content is its names, each with a slash after it.
type memoryTree map[string]string

type memoryFile struct {
	*strings.Reader
	content string
}

func (m memoryTree) File(name string) (bundle.File, bool) {
	content, ok := m[name]
	return memoryFile{strings.NewReader(content), content}, ok
}

func (f memoryFile) IsDir() bool { return strings.HasSuffix(f.content, "/") }
func (f memoryFile) Names() []string {
	return strings.Split(strings.TrimSuffix(f.content, "/"), "/")
}

const (
	folder = bundle.Root + "/dir"
	digits = folder + "/digits"
)

func mountSample(t *testing.T) {
	Mount(memoryTree{bundle.Root: "dir/", folder: "digits/empty/", digits: "0123456789", folder + "/empty": ""})
	t.Cleanup(func() { Mount(nil) })
}

func value[T any](result T, err error) T {
	if err != nil {
		panic(err)
	}
	return result
}

func failure[T any](_ T, err error) error { return err }

func TestDuplicatesShareAPosition(t *testing.T) {
	mountSample(t)
	first := value(OpenAt(value(Open(folder, unix.O_RDONLY, 0)), "../dir/./digits", unix.O_RDONLY, 0))
	second := value(Dup(first))
	value(Seek(first, -4, io.SeekEnd))
	Discard(first)
	if left := value(Available(second)); left != 4 {
		t.Errorf("%d bytes are available, want 4", left)
	}
	buffer := make([]byte, 8)
	if got := string(buffer[:value(Read(second, buffer))]); got != "6789" {
		t.Errorf("read %q", got)
	}
	if n := value(Read(second, buffer)); n != 0 {
		t.Errorf("read %d bytes at the end", n)
	}
	if err := failure(Read(first, buffer)); err != unix.EBADF {
		t.Errorf("reading a closed descriptor gave %v", err)
	}
}

func TestEmbeddedFilesLookLikeFiles(t *testing.T) {
	mountSample(t)
	if names := value(List(folder + "/")); !slices.Equal(names, []string{"digits", "empty"}) {
		t.Errorf("listed %q", names)
	}
	fd := value(Open(digits, unix.O_RDONLY, 0))
	status := value(Stat(digits))
	if status != value(StatFD(fd)) || status.Size != 10 || status.Inode == value(Stat(folder+"/empty")).Inode {
		t.Errorf("status is %+v", status)
	}
	if mapped := unsafe.String((*byte)(value(Map(fd, 2, 3, unix.PROT_READ, unix.MAP_SHARED))), 3); mapped != "234" {
		t.Errorf("mapped %q", mapped)
	}
	if copied := value(io.ReadAll(os.NewFile(uintptr(value(KernelCopy(fd))), ""))); string(copied) != "0123456789" {
		t.Errorf("the kernel's copy holds %q", copied)
	}
}

func TestErrorsOfAReadOnlyFileSystem(t *testing.T) {
	mountSample(t)
	for name, test := range map[string]struct{ got, want error }{
		"open absent":      {failure(Open(folder+"/absent", unix.O_RDONLY, 0)), unix.ENOENT},
		"create":           {failure(Open(folder+"/absent", unix.O_WRONLY|unix.O_CREAT, 0)), unix.EROFS},
		"open for writing": {failure(Open(digits, unix.O_RDWR, 0)), unix.EROFS},
		"below a file":     {failure(Stat(digits + "/a/b")), unix.ENOTDIR},
		"list a file":      {failure(List(digits)), unix.ENOTDIR},
		"read a folder":    {failure(ReadFile(folder)), unix.EISDIR},
		"read a link":      {failure(Readlink(digits)), unix.EINVAL},
		"make existing":    {Mkdir(folder, 0o777), unix.EEXIST},
		"unlink":           {UnlinkAt(unix.AT_FDCWD, digits, 0), unix.EROFS},
		"writable":         {Access(digits, unix.W_OK), unix.EROFS},
		"longer name":      {failure(Stat(bundle.Root + "x/dir")), unix.ENOENT},
	} {
		if test.got != test.want {
			t.Errorf("%s: got %v, want %v", name, test.got, test.want)
		}
	}
}

func TestRealpath(t *testing.T) {
	mountSample(t)
	root := value(filepath.EvalSymlinks(t.TempDir()))
	t.Chdir(root)
	for _, err := range []error{
		os.MkdirAll("a/b", 0o777), os.WriteFile("a/file", nil, 0o666),
		os.Symlink("a/b", "deep"), os.Symlink(root+"/deep/..", "absolute"), os.Symlink("loop", "loop"),
	} {
		value(0, err)
	}
	for name, want := range map[string]string{
		"deep/../file": path.Join(root, "a/file"), "absolute//b/.": path.Join(root, "a/b"), "/../.": "/", folder + "/../dir/digits": digits,
	} {
		if got, err := Realpath(name); got != want {
			t.Errorf("%s: got %q (%v), want %q", name, got, err, want)
		}
	}
	for name, want := range map[string]error{"loop": unix.ELOOP, "a/file/..": unix.ENOTDIR, "absent/..": unix.ENOENT} {
		if err := failure(Realpath(name)); err != want {
			t.Errorf("%s: got %v, want %v", name, err, want)
		}
	}
}
