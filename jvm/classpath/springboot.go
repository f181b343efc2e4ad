// Spring Boot's executable jars. Their launcher would define every class in a
// loader of its own, where it could only be interpreted, so the build puts
// the classes and the nested jars on the class path instead.

package classpath

import (
	"archive/zip"
	"cmp"
	"fmt"
	"io"
	"path"
	"strings"

	"j2go/jvm/classfile"
)

const (
	bootLoaderPackage = "org/springframework/boot/loader/"
	// bootFileSystem registers a class of the launcher as a service.
	bootFileSystem = "META-INF/services/java.nio.file.spi.FileSystemProvider"
)

func isSpringBoot(e *Entry) bool {
	launcher := classfile.InternalName(e.Manifest.Get("Main-Class"))
	return strings.HasPrefix(launcher, bootLoaderPackage) && e.Manifest.Get("Start-Class") != ""
}

// flattenSpringBoot returns a plain jar of the application's own files, then the nested jars.
func flattenSpringBoot(outer *Entry, release int) ([]*Entry, error) {
	classesDir := cmp.Or(outer.Manifest.Get("Spring-Boot-Classes"), "BOOT-INF/classes/")
	libDir := cmp.Or(outer.Manifest.Get("Spring-Boot-Lib"), "BOOT-INF/lib/")
	isLibrary := func(name string) bool {
		inLib := strings.HasPrefix(name, libDir) || strings.HasPrefix(name, path.Clean(libDir)+"-provided/")
		return inLib && !strings.HasSuffix(name, "/")
	}

	var plain strings.Builder
	w := zip.NewWriter(&plain)
	var libraries []*zip.File
	for _, f := range outer.jar.order {
		if isLibrary(f.Name) {
			libraries = append(libraries, f)
		} else if name := strings.TrimPrefix(f.Name, classesDir); name != "" && !isLauncherFile(outer, f) {
			if err := copyAs(w, outer.jar, f, name); err != nil {
				return nil, fmt.Errorf("%q: %w", f.Name, err)
			}
		}
	}
	if err := w.Close(); err != nil {
		return nil, err
	}
	own, err := newJarEntry(outer.Path, outer.Name, plain.String(), release)
	if err != nil {
		return nil, err
	}
	own.Manifest = outer.Manifest
	own.Manifest["main-class"] = outer.Manifest.Get("Start-Class")

	entries := []*Entry{own}
	var expanded uint64
	for _, f := range libraries {
		if f.Method != zip.Store {
			if expanded += f.UncompressedSize64; expanded > maxNestedSize {
				return nil, tooLarge("the size of its compressed nested jars", maxNestedSize)
			}
		}
		data, err := outer.jar.read(f)
		if err != nil {
			return nil, fmt.Errorf("%q: %w", f.Name, err)
		}
		library, err := newJarEntry(outer.Path+"!/"+f.Name, path.Base(f.Name), data, release)
		if err != nil {
			return nil, fmt.Errorf("%q: %w", f.Name, err)
		}
		entries = append(entries, library)
	}
	return entries, nil
}

func isLauncherFile(outer *Entry, f *zip.File) bool {
	if f.Name == bootFileSystem && f.UncompressedSize64 <= maxClassSize {
		providers, err := outer.jar.read(f)
		return err == nil && strings.Contains(classfile.InternalName(providers), bootLoaderPackage)
	}
	isParent := strings.HasSuffix(f.Name, "/") && strings.HasPrefix(bootLoaderPackage, f.Name)
	return isParent || strings.HasPrefix(f.Name, bootLoaderPackage)
}

// copyAs copies a file under a new name without expanding it.
func copyAs(w *zip.Writer, from *jar, f *zip.File, name string) error {
	if strings.HasSuffix(name, "/") {
		_, err := w.CreateHeader(&zip.FileHeader{Name: name, Modified: f.Modified})
		return err
	}
	span, err := from.span(f)
	if err != nil {
		return err
	}
	header := f.FileHeader
	header.Name, header.Extra = name, nil
	out, err := w.CreateRaw(&header)
	if err == nil {
		_, err = io.WriteString(out, from.data[span.Offset:][:span.Stored])
	}
	return err
}
