// Writing blobs. Only the compiler calls this, so a program's linker drops it.

package bundle

import (
	"cmp"
	"maps"
	"path"
	"slices"
	"strconv"
	"strings"

	"github.com/klauspost/compress/zstd"
)

// PackLaunch returns the blob that describes a bundle, given the module-info.class of each of its modules.
func PackLaunch(l Launch, moduleInfos []string) []byte {
	list := func(elements []string) string { return strings.Join(append(slices.Clip(elements), ""), "\x00") }
	values := map[string]string{
		keyRelease:    strconv.Itoa(l.Release),
		keyModules:    list(l.Modules),
		keyEntries:    list(l.Entries),
		keyClassPath:  list(l.ClassPath),
		keyMainClass:  l.MainClass,
		keyMainModule: l.MainModule,
		keyOptions:    list(l.Options),
		keyNotice:     l.Notice,
	}
	for i, module := range l.Modules {
		values[moduleInfoPrefix+module] = moduleInfos[i]
	}
	return packValues(values)
}

// PackPackages returns the blob that gives the module of each of the JDK's packages.
func PackPackages(modules map[string]string) []byte { return packValues(modules) }

func packValues(values map[string]string) []byte {
	var records []record
	var payload []byte
	offsets := map[string]uint32{}
	for _, name := range slices.Sorted(maps.Keys(values)) {
		value := values[name]
		if _, ok := offsets[value]; !ok {
			offsets[value] = uint32(len(payload))
			payload = append(payload, value...)
		}
		records = append(records, record{name: name, span: Span{Offset: offsets[value], Stored: uint32(len(value))}})
	}
	return append(appendTable(nil, records), payload...)
}

// PackJar returns the blob that holds a jar as it is, and where its classes lie in it.
func PackJar(jar string, classes map[string]Span) []byte {
	var records []record
	for _, name := range slices.Sorted(maps.Keys(classes)) {
		r := record{name: name, span: classes[name]}
		if r.span.Deflated {
			r.kind = deflated
		}
		records = append(records, r)
	}
	return append(appendTable(nil, records), jar...)
}

// A TreeFile is a file or folder to put in a tree.
type TreeFile struct {
	Name  string // a clean relative path; the folders above it are implied
	Data  string
	IsDir bool
}

// TrimmedList returns the file of java.home that names the classes for which [Source.Trimmed] holds.
func TrimmedList(classes []string) TreeFile {
	return TreeFile{Name: trimmedFile, Data: "\x00" + strings.Join(classes, "\x00") + "\x00"}
}

// PackTree returns the blob that holds some files, compressed in blocks of the given size.
func PackTree(files []TreeFile, blockSize int) ([]byte, error) {
	var records []record
	var stream []byte
	index := map[string]int{}
	for i, f := range inTreeOrder(files) {
		r := record{name: f.Name}
		if f.IsDir {
			r.kind, index[f.Name] = folder, i
		} else {
			r.span = Span{Offset: uint32(len(stream)), Size: uint32(len(f.Data))}
			stream = append(stream, f.Data...)
		}
		records = append(records, r)
		if i > 0 {
			children := &records[index[parentOf(f.Name)]].span
			children.Offset = cmp.Or(children.Offset, uint32(i))
			children.Size++
		}
	}

	encoder, err := zstd.NewWriter(nil, zstd.WithEncoderLevel(zstd.SpeedBetterCompression), zstd.WithEncoderCRC(false), zstd.WithEncoderConcurrency(1))
	if err != nil {
		return nil, err
	}
	var ends []uint32
	var frames []byte
	for block := range slices.Chunk(stream, blockSize) {
		frames = encoder.EncodeAll(block, frames)
		ends = append(ends, uint32(len(frames)))
	}
	blob := appendWords(appendTable(nil, records), uint32(len(stream)), uint32(blockSize), uint32(len(ends)))
	return append(appendWords(blob, ends...), frames...), nil
}

// inTreeOrder adds the implied folders, and sorts so that the root is first and each folder's children lie together.
func inTreeOrder(files []TreeFile) []TreeFile {
	byName := map[string]TreeFile{"": {IsDir: true}}
	for _, f := range files {
		byName[f.Name] = f
		for dir := parentOf(f.Name); !byName[dir].IsDir; dir = parentOf(dir) {
			byName[dir] = TreeFile{Name: dir, IsDir: true}
		}
	}
	return slices.SortedFunc(maps.Values(byName), func(a, b TreeFile) int {
		return cmp.Or(strings.Compare(parentOf(a.Name), parentOf(b.Name)), strings.Compare(a.Name, b.Name))
	})
}

func parentOf(name string) string {
	dir, _ := path.Split(name)
	return strings.TrimSuffix(dir, "/")
}

// TreeLayout returns where each file of a tree lies in its stream, and the stream's size.
func TreeLayout(blob string) (files map[string]Span, size int64) {
	t := openTable(blob)
	files = map[string]Span{}
	for i := range t.len() {
		if r := t.at(i); r.kind == plain {
			files[r.name] = r.span
		}
	}
	return files, int64(word(t.payload, 0))
}
