// A jar's directory, and the limits on what it may expand to.

package classpath

import (
	"archive/zip"
	"errors"
	"fmt"
	"io/fs"
	"maps"
	"slices"
	"strconv"
	"strings"

	"j2go/jvm/bundle"
)

// The limits on input, which docs/cli.md states.
const (
	maxJarSize    = 1 << 30
	maxFileSize   = 1 << 30 // one file, expanded
	maxExpansion  = 4 << 30 // all the files of a jar, expanded
	maxFileCount  = 500_000
	maxClassSize  = 16 << 20  // a class file or manifest
	maxClassBytes = 384 << 20 // all the class files of a program
	maxNestedSize = 384 << 20 // all the compressed jars inside a jar, expanded
)

const versionsDir = "META-INF/versions/"

// A limitError says that input is beyond a stated limit. Unlike damage, it
// stops the build even in a jar that is optional.
type limitError struct {
	what  string
	limit string
}

func (e *limitError) Error() string {
	return fmt.Sprintf("%s is over the limit of %s\nsplit the input, or keep large data outside the jar", e.what, e.limit)
}

func tooLarge(what string, limit int64) error {
	return &limitError{what, strconv.FormatInt(limit>>20, 10) + " MB"}
}

// A jar is a zip archive in memory.
type jar struct {
	data  string
	order []*zip.File
	files map[string]*zip.File // of two files with one name the later wins, as in the JDK
}

func parseJar(data string) (*jar, error) {
	if len(data) > maxJarSize {
		return nil, tooLarge("its size", maxJarSize)
	}
	r, err := zip.NewReader(&meteredReader{data: data, budget: maxDirectorySize}, int64(len(data)))
	if _, ok := errors.AsType[*limitError](err); ok {
		return nil, err
	}
	if err != nil && !errors.Is(err, zip.ErrInsecurePath) {
		return nil, errors.New(describeBadZip(data) + "\nbuild or download it again")
	}
	if len(r.File) > maxFileCount {
		return nil, &limitError{"its number of files", strconv.Itoa(maxFileCount)}
	}
	j := &jar{data: data, order: r.File, files: make(map[string]*zip.File, len(r.File))}
	var total uint64
	for _, f := range r.File {
		if f.UncompressedSize64 > maxFileSize {
			return nil, tooLarge(fmt.Sprintf("the size of %q", f.Name), maxFileSize)
		}
		if f.UncompressedSize64 > maxClassSize && strings.HasSuffix(f.Name, classSuffix) {
			return nil, tooLarge(fmt.Sprintf("the size of %q", f.Name), maxClassSize)
		}
		total += f.UncompressedSize64
		j.files[f.Name] = f
	}
	if total > maxExpansion {
		return nil, tooLarge("its expanded size", maxExpansion)
	}
	return j, nil
}

// maxDirectorySize bounds the memory that package zip spends on a directory
// before its files can be counted.
const maxDirectorySize = 64 << 20

// A meteredReader fails once large reads, which are those of the directory, exceed its budget.
type meteredReader struct {
	data   string
	budget int
}

func (m *meteredReader) ReadAt(p []byte, offset int64) (int, error) {
	const localHeaderSize = 30
	if len(p) > localHeaderSize {
		if m.budget -= len(p); m.budget < 0 {
			return 0, tooLarge("its directory", maxDirectorySize)
		}
	}
	return strings.NewReader(m.data).ReadAt(p, offset)
}

func describeBadZip(data string) string {
	switch {
	case data == "":
		return "not a jar: the file is empty"
	case strings.HasPrefix(data, "\xCA\xFE\xBA\xBE"):
		return "not a jar but a class file: pass its folder with --class-path, or put it in a jar"
	case strings.HasPrefix(data, "PK"):
		return "the jar is truncated or damaged: its zip directory cannot be read"
	}
	return "not a jar: it is not a zip archive"
}

// span locates a file's stored bytes.
func (j *jar) span(f *zip.File) (bundle.Span, error) {
	offset, err := f.DataOffset()
	if err != nil || offset < 0 || offset > int64(len(j.data)) || f.CompressedSize64 > uint64(int64(len(j.data))-offset) {
		return bundle.Span{}, errors.New("its place in the jar is damaged")
	}
	if encrypted := f.Flags&1 != 0; encrypted || f.Method != zip.Store && f.Method != zip.Deflate {
		return bundle.Span{}, errors.New("it is encrypted, or compressed by a method other than deflate")
	}
	return bundle.Span{Offset: uint32(offset), Stored: uint32(f.CompressedSize64), Size: uint32(f.UncompressedSize64), Deflated: f.Method == zip.Deflate}, nil
}

func (j *jar) read(f *zip.File) (string, error) {
	if f == nil {
		return "", fs.ErrNotExist
	}
	span, err := j.span(f)
	if err != nil {
		return "", err
	}
	return span.Read(j.data)
}

// manifest returns the main attributes. Like the JDK, it finds the file in any letter case.
func (j *jar) manifest() (Manifest, error) {
	for _, f := range slices.Backward(j.order) {
		if len(f.Name) != len(manifestName) || !strings.EqualFold(f.Name, manifestName) {
			continue
		}
		if f.UncompressedSize64 > maxClassSize {
			return nil, tooLarge("its manifest", maxClassSize)
		}
		text, err := j.read(f)
		if err != nil {
			return nil, fmt.Errorf("%s: %w", manifestName, err)
		}
		m, err := ParseManifest(text)
		if err != nil {
			return nil, fmt.Errorf("%s: %w\ncorrect the manifest and build the jar again", manifestName, err)
		}
		return m, nil
	}
	return nil, nil
}

// forRelease returns the files of a multi-release jar as a JDK of that release sees them.
func (j *jar) forRelease(release int) map[string]*zip.File {
	const firstVersion = 8
	files := maps.Clone(j.files)
	chosen := map[string]int{}
	for path, f := range j.files {
		rest, versioned := strings.CutPrefix(path, versionsDir)
		number, name, _ := strings.Cut(rest, "/")
		if !versioned {
			continue
		}
		version, err := strconv.Atoi(number)
		if err == nil && number == strconv.Itoa(version) && version >= max(firstVersion, chosen[name]) && version <= release {
			files[name], chosen[name] = f, version
		}
	}
	return files
}
