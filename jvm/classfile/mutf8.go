// This file converts modified UTF-8 (JVMS 4.4.7), which encodes each UTF-16 unit on its own and NUL in two bytes.

package classfile

import (
	"unicode/utf16"
	"unicode/utf8"
)

// IsASCII reports whether s holds only the bytes 1 to 127, which mean the same in
// modified UTF-8, UTF-8 and Latin-1.
func IsASCII(s string) bool {
	for i := range len(s) {
		if s[i]-1 >= utf8.RuneSelf-1 {
			return false
		}
	}
	return true
}

// decodeUnit returns the first UTF-16 unit of s and its size. A malformed byte stands for itself.
func decodeUnit(s string) (unit uint16, size int) {
	switch lead := uint16(s[0]); {
	case lead&0xE0 == 0xC0 && len(s) >= 2 && isContinuation(s[1]):
		return lead&0x1F<<6 | uint16(s[1]&0x3F), 2
	case lead&0xF0 == 0xE0 && len(s) >= 3 && isContinuation(s[1]) && isContinuation(s[2]):
		return lead<<12 | uint16(s[1]&0x3F)<<6 | uint16(s[2]&0x3F), 3
	default:
		return lead, 1
	}
}

func isContinuation(b byte) bool { return b&0xC0 == 0x80 }

// encodedSize returns the length of the one legal encoding of unit.
func encodedSize(unit uint16) int {
	switch {
	case unit != 0 && unit < 0x80:
		return 1
	case unit < 0x800:
		return 2
	}
	return 3
}

// ToUTF16 decodes modified UTF-8.
func ToUTF16(s string) []uint16 {
	units := make([]uint16, 0, len(s))
	for s != "" {
		unit, size := decodeUnit(s)
		units = append(units, unit)
		s = s[size:]
	}
	return units
}

// FromUTF16 encodes UTF-16, lone surrogates included, as modified UTF-8.
func FromUTF16(units []uint16) string {
	encoded := make([]byte, 0, len(units))
	for _, unit := range units {
		switch encodedSize(unit) {
		case 1:
			encoded = append(encoded, byte(unit))
		case 2:
			encoded = append(encoded, 0xC0|byte(unit>>6), 0x80|byte(unit)&0x3F)
		default:
			encoded = append(encoded, 0xE0|byte(unit>>12), 0x80|byte(unit>>6)&0x3F, 0x80|byte(unit)&0x3F)
		}
	}
	return string(encoded)
}

// ToUTF8 converts modified UTF-8 to Go's UTF-8. A lone surrogate becomes U+FFFD.
func ToUTF8(s string) string {
	if IsASCII(s) {
		return s
	}
	return string(utf16.Decode(ToUTF16(s)))
}

// FromUTF8 converts Go's UTF-8 to modified UTF-8.
func FromUTF8(s string) string {
	if IsASCII(s) {
		return s
	}
	return FromUTF16(utf16.Encode([]rune(s)))
}
