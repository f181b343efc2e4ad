// Package bundle is how the runtime sees a program's classes and files.
//
// [Source] has two implementations: the JDK and jars on disk (package
// classpath, for `j2go run`), and the blobs embedded in a binary.
package bundle

import "io"

// Root is the read-only virtual folder that holds a binary's embedded files.
const Root = "/$j2go"

// A Source supplies class files. Class and package names are in internal form
// and modified UTF-8. Every method is safe for concurrent use, and callers
// must not change the slices they are given.
type Source interface {
	// Release is the JDK's feature release, such as 17.
	Release() int
	// JavaHome is the value of the java.home property.
	JavaHome() string
	// Modules lists, sorted, the JDK modules that are present.
	Modules() []string
	// ModuleInfo returns the module-info.class of one of Modules. It costs no decompression.
	ModuleInfo(module string) (data string, ok bool)
	// PackageModule names the JDK module that holds a package's classes, even
	// if that module was left out of Modules.
	PackageModule(pkg string) (module string, ok bool)
	// JDKClass returns a class file of the JDK and the name of its module.
	JDKClass(name string) (data, module string, ok bool)
	// Trimmed reports whether the JDK has a class whose file --closed-world left out.
	Trimmed(name string) bool

	// ClassPath lists the elements of the java.class.path property.
	ClassPath() []string
	// Entries lists the absolute path of each jar and folder of the
	// application in search order: the module path, then the class path with
	// what its manifests add. A folder's path ends in a slash.
	Entries() []string
	// AppClass returns the first class file of that name in the application,
	// and the index in Entries of the jar or folder that holds it.
	AppClass(name string) (data string, entry int, ok bool)

	// File finds an embedded file or folder by its clean absolute path, which
	// is Root or lies under it. A Source on disk has none.
	File(path string) (File, bool)
}

// A File is an embedded file or folder. It is immutable, and needs no closing.
type File interface {
	io.ReaderAt
	// Size is a file's length in bytes, and 0 for a folder.
	Size() int64
	// IsDir reports whether this is a folder.
	IsDir() bool
	// Names lists a folder's children, sorted.
	Names() []string
}
