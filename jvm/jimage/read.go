// Looking up and listing resources. Nothing is decoded ahead of its use.

package jimage

import (
	"encoding/binary"
	"errors"
	"fmt"
	"io/fs"
	"iter"
	"strings"
)

var errDamaged = errors.New("the image is damaged")

// An Image is a little-endian jimage in memory.
type Image struct {
	index     string
	redirects string
	offsets   string
	locations string
	strings   string
	contents  string
}

// Parse checks an image's header. The Image shares data.
func Parse(data string) (*Image, error) {
	if len(data) < headerSize || u32(data, 0) != magic {
		return nil, errors.New("not a little-endian JDK image")
	}
	if v := u32(data, 1); v != version {
		return nil, fmt.Errorf("unknown image version %d.%d", v>>16, v&0xFFFF)
	}
	table, locations, text := 4*uint64(u32(data, 4)), uint64(u32(data, 5)), uint64(u32(data, 6))
	end := headerSize + 2*table + locations + text
	if table == 0 || end > uint64(len(data)) {
		return nil, errDamaged
	}
	rest := data[headerSize:]
	return &Image{
		index:     data[:end],
		redirects: rest[:table],
		offsets:   rest[table : 2*table],
		locations: rest[2*table:][:locations],
		strings:   rest[2*table+locations:][:text],
		contents:  data[end:],
	}, nil
}

// Index returns the bytes that precede the resources' contents.
func (im *Image) Index() string { return im.index }

// Read returns a module's resource, such as "java/lang/Object.class".
// The error is [fs.ErrNotExist] if there is none.
func (im *Image) Read(module, name string) (string, error) {
	loc, ok := im.find(module, name)
	if !ok {
		return "", fs.ErrNotExist
	}
	return im.content(loc)
}

// Has reports whether a module holds a resource.
func (im *Image) Has(module, name string) bool {
	_, ok := im.find(module, name)
	return ok
}

// PackageModule names the module that holds the classes of a package, given
// in internal form.
func (im *Image) PackageModule(pkg string) (string, bool) {
	if strings.Contains(pkg, ".") {
		return "", false
	}
	pairs, err := im.Read(packagesTree, strings.ReplaceAll(pkg, "/", "."))
	if err != nil {
		return "", false
	}
	for ; len(pairs) >= 8; pairs = pairs[8:] {
		if isEmpty := u32(pairs, 0) != 0; !isEmpty {
			return im.stringAt(uint64(u32(pairs, 1))), true
		}
	}
	return "", false
}

// All yields the module and name of every resource, in no particular order.
func (im *Image) All() iter.Seq2[string, string] {
	return func(yield func(module, name string) bool) {
		for i := range uint32(len(im.offsets) / 4) {
			loc := im.locationAt(i)
			module := im.stringAt(loc[attrModule])
			if module != "" && module != modulesTree && module != packagesTree && !yield(module, im.nameOf(loc)) {
				return
			}
		}
	}
}

func (im *Image) find(module, name string) (location, bool) {
	path := "/" + module + "/" + name
	slots := uint32(len(im.offsets) / 4)
	var slot uint32
	switch redirect := int32(u32(im.redirects, hash(path, hashMultiplier)%slots)); {
	case redirect < 0:
		slot = uint32(-1 - redirect)
	case redirect > 0:
		slot = hash(path, uint32(redirect)) % slots
	default:
		return location{}, false
	}
	if slot >= slots {
		return location{}, false
	}
	loc := im.locationAt(slot)
	return loc, im.stringAt(loc[attrModule]) == module && im.nameOf(loc) == name
}

// locationAt decodes a run of attributes. Each is a byte that holds a kind and
// a length, then that many big-endian bytes.
func (im *Image) locationAt(slot uint32) (loc location) {
	s := im.locations[min(uint64(u32(im.offsets, slot)), uint64(len(im.locations))):]
	for range attrCount {
		if s == "" {
			break
		}
		kind, size := s[0]>>3, int(s[0]&7)+1
		if kind == attrEnd || kind >= attrCount || size >= len(s) {
			break
		}
		for i := range size {
			loc[kind] = loc[kind]<<8 | uint64(s[1+i])
		}
		s = s[1+size:]
	}
	return loc
}

func (im *Image) nameOf(loc location) string {
	parent, extension := im.stringAt(loc[attrParent]), im.stringAt(loc[attrExtension])
	slash, dot := "/", "."
	if parent == "" {
		slash = ""
	}
	if extension == "" {
		dot = ""
	}
	return parent + slash + im.stringAt(loc[attrBase]) + dot + extension
}

func (im *Image) stringAt(offset uint64) string {
	s, _, _ := strings.Cut(im.strings[min(offset, uint64(len(im.strings))):], "\x00")
	return s
}

func (im *Image) content(loc location) (string, error) {
	size := loc[attrCompressed]
	if size == 0 {
		size = loc[attrSize]
	}
	if total := uint64(len(im.contents)); loc[attrOffset] > total || size > total-loc[attrOffset] {
		return "", errDamaged
	}
	data := im.contents[loc[attrOffset]:][:size]
	if loc[attrCompressed] == 0 {
		return data, nil
	}
	return im.decompress(data)
}

// u32 returns the i-th little-endian word of s.
func u32(s string, i uint32) uint32 {
	return binary.LittleEndian.Uint32([]byte(s[4*i:][:4]))
}
