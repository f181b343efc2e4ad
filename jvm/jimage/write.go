// Writing the start of an image whose resources are stored elsewhere.

package jimage

import (
	"cmp"
	"encoding/binary"
	"maps"
	"math/bits"
	"path"
	"slices"
	"strings"
)

// A Resource is a file of a module, and its place among all the files' contents.
type Resource struct {
	Module, Name string
	Offset, Size int64
}

// WriteHead returns an index, and the listings of the folders that jrt:/
// shows. Followed by the resources' contents, that is a whole image.
func WriteHead(resources []Resource) []byte {
	w := &writer{offsets: map[string]uint64{"": 0}, strings: []byte{0}, locations: []byte{attrEnd}, placed: map[string]uint32{}}
	folders, packages := describeFolders(resources)

	// A folder lists its children's locations and a package its modules, so their sizes are known first.
	var size uint64
	addListing := func(name string, length int) {
		module, base, nested := strings.Cut(name[1:], "/")
		if !nested {
			module, base = "", name
		}
		w.place(name, location{attrModule: w.intern(module), attrBase: w.intern(base), attrOffset: size, attrSize: uint64(length)})
		size += uint64(length)
	}
	folderNames, packageNames := slices.Sorted(maps.Keys(folders)), slices.Sorted(maps.Keys(packages))
	for _, name := range folderNames {
		addListing(name, 4*len(folders[name]))
	}
	for _, name := range packageNames {
		addListing(name, 8*len(packages[name]))
	}
	for _, r := range resources {
		parent, base := path.Split(r.Name)
		extension := strings.TrimPrefix(path.Ext(base), ".")
		if extension != "" {
			base = base[:len(base)-len(extension)-1]
		}
		w.place("/"+r.Module+"/"+r.Name, location{
			attrModule: w.intern(r.Module), attrParent: w.intern(strings.TrimSuffix(parent, "/")),
			attrBase: w.intern(base), attrExtension: w.intern(extension),
			attrOffset: size + uint64(r.Offset), attrSize: uint64(r.Size),
		})
	}

	var listings []byte
	for _, name := range folderNames {
		for _, child := range slices.Sorted(maps.Keys(folders[name])) {
			listings = appendWords(listings, w.placed[child])
		}
	}
	for _, name := range packageNames {
		for _, module := range slices.Sorted(maps.Keys(packages[name])) {
			isEmpty := uint32(1)
			if packages[name][module] {
				isEmpty = 0
			}
			listings = appendWords(listings, isEmpty, uint32(w.intern(module)))
		}
	}
	return append(w.index(), listings...)
}

// describeFolders returns the children of each folder, and for each package
// the modules that have its folder, and whether they have files directly in it.
func describeFolders(resources []Resource) (folders, packages map[string]map[string]bool) {
	folders, packages = map[string]map[string]bool{}, map[string]map[string]bool{}
	add := func(to map[string]map[string]bool, key, member string, flag bool) {
		if to[key] == nil {
			to[key] = map[string]bool{}
		}
		to[key][member] = to[key][member] || flag
	}
	for _, r := range resources {
		child, root := "/"+r.Module+"/"+r.Name, "/"+modulesTree+"/"+r.Module
		for dir, direct := path.Dir(r.Name), true; dir != "."; dir, direct = path.Dir(dir), false {
			add(folders, root+"/"+dir, child, true)
			child = root + "/" + dir
			if !strings.HasPrefix(dir, "META-INF") {
				pkg := "/" + packagesTree + "/" + strings.ReplaceAll(dir, "/", ".")
				add(packages, pkg, r.Module, direct)
				add(folders, "/"+packagesTree, pkg, true)
			}
		}
		add(folders, root, child, true)
		add(folders, "/"+modulesTree, root, true)
	}
	return folders, packages
}

type writer struct {
	strings   []byte
	offsets   map[string]uint64 // into strings
	locations []byte
	placed    map[string]uint32 // offsets into locations, by full name
}

func (w *writer) intern(s string) uint64 {
	if _, ok := w.offsets[s]; !ok {
		w.offsets[s] = uint64(len(w.strings))
		w.strings = append(append(w.strings, s...), 0)
	}
	return w.offsets[s]
}

func (w *writer) place(name string, loc location) {
	w.placed[name] = uint32(len(w.locations))
	for kind, value := range loc {
		if size := (bits.Len64(value) + 7) / 8; size > 0 {
			w.locations = append(w.locations, byte(kind<<3|(size-1)))
			w.locations = append(w.locations, binary.BigEndian.AppendUint64(nil, value)[8-size:]...)
		}
	}
	w.locations = append(w.locations, attrEnd)
}

func (w *writer) index() []byte {
	names := slices.Sorted(maps.Keys(w.placed))
	var redirects, slots []uint32
	for size := uint32(len(names)) | 1; redirects == nil; size += 2 {
		redirects, slots = w.perfectHash(names, size)
	}
	out := appendWords(nil, magic, version, 0, uint32(len(names)), uint32(len(slots)), uint32(len(w.locations)), uint32(len(w.strings)))
	return slices.Concat(appendWords(appendWords(out, redirects...), slots...), w.locations, w.strings)
}

// perfectHash places the names by "hash and displace": the fullest buckets
// first each look for a seed that sends their names to free slots, and lone
// names take the slots that are left. It returns nil if this size does not work.
func (w *writer) perfectHash(names []string, size uint32) (redirects, slots []uint32) {
	const maxSeeds = 10_000
	buckets := make([][]string, size)
	for _, name := range names {
		i := hash(name, hashMultiplier) % size
		buckets[i] = append(buckets[i], name)
	}
	slices.SortStableFunc(buckets, func(a, b []string) int { return cmp.Compare(len(b), len(a)) })

	redirects, slots = make([]uint32, size), make([]uint32, size)
	fits := func(bucket []string, seed uint32) bool {
		for i, name := range bucket {
			if slots[hash(name, seed)%size] != 0 {
				for _, undone := range bucket[:i] {
					slots[hash(undone, seed)%size] = 0
				}
				return false
			}
			slots[hash(name, seed)%size] = w.placed[name]
		}
		return true
	}
	var free uint32
	for _, bucket := range buckets {
		if len(bucket) == 0 {
			break
		}
		redirect := &redirects[hash(bucket[0], hashMultiplier)%size]
		if len(bucket) == 1 {
			for slots[free] != 0 {
				free++
			}
			slots[free], *redirect = w.placed[bucket[0]], ^free
			continue
		}
		for *redirect = 1; !fits(bucket, *redirect); *redirect++ {
			if *redirect == maxSeeds {
				return nil, nil
			}
		}
	}
	return redirects, slots
}

func appendWords(out []byte, words ...uint32) []byte {
	for _, w := range words {
		out = binary.LittleEndian.AppendUint32(out, w)
	}
	return out
}
