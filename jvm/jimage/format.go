// Package jimage reads and writes a JDK's lib/modules file.
//
// An image is a header, a perfect hash table from names to locations, the
// locations, a string table, and then the resources' contents. Everything
// before the contents is the index.
package jimage

const (
	magic      = 0xCAFEDADA
	version    = 1 << 16
	headerSize = 28

	hashMultiplier = 0x01000193

	// The pseudo-modules whose resources describe the folders of jrt:/.
	modulesTree  = "modules"
	packagesTree = "packages"
)

// The attributes of a location. The first four are offsets into the string
// table, and spell the name as /module/parent/base.extension.
const (
	attrEnd = iota
	attrModule
	attrParent
	attrBase
	attrExtension
	attrOffset
	attrCompressed
	attrSize
	attrCount
)

// A location says what a resource is called and where its content lies.
type location [attrCount]uint64

func hash(name string, seed uint32) uint32 {
	for i := range len(name) {
		seed = seed*hashMultiplier ^ uint32(name[i])
	}
	return seed & 0x7FFFFFFF
}
