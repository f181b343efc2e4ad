// The two compressions of `jlink --compress`: zlib, and constant-pool strings
// shared through the image's string table.

package jimage

import (
	"compress/zlib"
	"encoding/binary"
	"fmt"
	"io"
	"math"
	"strings"
)

const (
	compressedMagic      = 0xCAFEFAFA
	compressedHeaderSize = 29

	maxLayers       = 4
	maxResourceSize = 64 << 20

	tagUtf8             = 1
	tagLong             = 5
	tagDouble           = 6
	tagSharedString     = 23
	tagSharedDescriptor = 25
)

// constantSizes gives the length of each fixed-size constant by its tag (JVMS 4.4).
var constantSizes = [256]uint8{3: 4, 4: 4, 5: 8, 6: 8, 7: 2, 8: 2, 9: 4, 10: 4, 11: 4, 12: 4, 15: 3, 16: 2, 17: 4, 18: 4, 19: 2, 20: 2}

// decompress undoes each layer of compression in turn.
func (im *Image) decompress(data string) (string, error) {
	for range maxLayers {
		if len(data) < compressedHeaderSize || u32(data, 0) != compressedMagic {
			return data, nil
		}
		size, body := u32(data, 3), data[compressedHeaderSize:]
		if size > maxResourceSize {
			return "", errDamaged
		}
		var err error
		switch method := im.stringAt(uint64(u32(data, 5))); method {
		case "zip":
			data, err = unzip(body, size)
		case "compact-cp":
			data, err = im.unshareStrings(body)
		default:
			err = fmt.Errorf("unknown compression %q", method)
		}
		if err != nil {
			return "", err
		}
	}
	return "", errDamaged
}

func unzip(body string, size uint32) (string, error) {
	r, err := zlib.NewReader(strings.NewReader(body))
	if err != nil {
		return "", errDamaged
	}
	var out strings.Builder
	if _, err := io.CopyN(&out, r, int64(size)); err != nil {
		return "", errDamaged
	}
	return out.String(), nil
}

// unshareStrings rebuilds a class file whose Utf8 constants were moved to the string table.
func (im *Image) unshareStrings(body string) (string, error) {
	in := &cursor{rest: body}
	out := []byte(in.take(8))
	count := in.take(2)
	out = append(out, count...)
	for left := bigEndian(count) - 1; left > 0 && !in.short; left-- {
		var text string
		switch tag := in.take(1)[0]; tag {
		case tagUtf8:
			text = in.take(bigEndian(in.take(2)))
		case tagSharedString:
			text = im.stringAt(in.number())
		case tagSharedDescriptor:
			text = im.unshareDescriptor(in)
		case tagLong, tagDouble:
			left--
			fallthrough
		default:
			out = append(append(out, tag), in.take(int(constantSizes[tag]))...)
			continue
		}
		if len(text) > math.MaxUint16 || len(out) > maxResourceSize {
			return "", errDamaged
		}
		out = append(binary.BigEndian.AppendUint16(append(out, tagUtf8), uint16(len(text))), text...)
	}
	if in.short {
		return "", errDamaged
	}
	return string(out) + in.rest, nil
}

// unshareDescriptor fills a template such as "(L;I)L;" with a package and a class for each L.
func (im *Image) unshareDescriptor(in *cursor) string {
	template := im.stringAt(in.number())
	names := &cursor{rest: in.take(int(min(in.number(), math.MaxUint16)))}
	var out strings.Builder
	for i := 0; i < len(template) && out.Len() <= math.MaxUint16; i++ {
		out.WriteByte(template[i])
		if template[i] == 'L' {
			if pkg := im.stringAt(names.number()); pkg != "" {
				out.WriteString(pkg + "/")
			}
			out.WriteString(im.stringAt(names.number()))
		}
	}
	in.short = in.short || names.short
	return out.String()
}

// A cursor reads a string. Past the end it gives zeros and sets short.
type cursor struct {
	rest  string
	short bool
}

func (c *cursor) take(n int) string {
	if n > len(c.rest) {
		c.short = true
		return strings.Repeat("\x00", n)
	}
	s := c.rest[:n]
	c.rest = c.rest[n:]
	return s
}

// number reads four big-endian bytes or, if the top bit is set, as many as the next two bits say.
func (c *cursor) number() uint64 {
	first, more := c.take(1)[0], 3
	if first&0x80 != 0 {
		first, more = first&0x1F, max(int(first>>5&3)-1, 0)
	}
	return uint64(first)<<(8*more) | uint64(bigEndian(c.take(more)))
}

func bigEndian(s string) (n int) {
	for i := range len(s) {
		n = n<<8 | int(s[i])
	}
	return n
}
