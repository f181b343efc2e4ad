// Between file names, which are UTF-8, and class names, which are modified UTF-8 (JVMS 4.4.7).

package classpath

import (
	"strings"
	"unicode/utf16"
	"unicode/utf8"
)

const (
	classSuffix = ".class"
	moduleInfo  = "module-info"
)

// className returns the class that a loader would look for in a file, and
// false if no loader would: the file is not a class, or no class has such a name.
func className(file string) (string, bool) {
	name, ok := strings.CutSuffix(file, classSuffix)
	junk := strings.HasPrefix(name, "META-INF/") || strings.HasPrefix(name, "__MACOSX/")
	if !ok || junk || name == moduleInfo || !isClassName(name) {
		return "", false
	}
	return ModifiedUTF8(name), true
}

// isClassName checks the form of a binary name (JVMS 4.2.1). No such name can lead out of a folder.
func isClassName(name string) bool {
	return name != "" && name[0] != '/' && name[len(name)-1] != '/' &&
		!strings.Contains(name, "//") && !strings.ContainsAny(name, ".;[")
}

func packageOf(class string) string { return class[:max(strings.LastIndexByte(class, '/'), 0)] }

// ModifiedUTF8 converts a name from a file system or a command line to the form that class files use.
func ModifiedUTF8(s string) string {
	if !strings.ContainsFunc(s, func(r rune) bool { return r == 0 || r > 0xFFFF }) {
		return s
	}
	var out []byte
	for _, r := range s {
		switch {
		case r == 0:
			out = append(out, 0xC0, 0x80)
		case r > 0xFFFF:
			for _, unit := range utf16.AppendRune(nil, r) {
				out = append(out, 0xE0|byte(unit>>12), 0x80|byte(unit>>6)&0x3F, 0x80|byte(unit)&0x3F)
			}
		default:
			out = utf8.AppendRune(out, r)
		}
	}
	return string(out)
}

// fileName returns the file that holds a class.
func fileName(class string) string {
	var out []byte
	for i := 0; i < len(class); i++ {
		if class[i] == 0xED && i+6 <= len(class) && class[i+3] == 0xED {
			unit := func(at int) rune { return 0xD000 | rune(class[at+1]&0x3F)<<6 | rune(class[at+2]&0x3F) }
			if r := utf16.DecodeRune(unit(i), unit(i+3)); r != utf8.RuneError {
				out = utf8.AppendRune(out, r)
				i += 5
				continue
			}
		}
		out = append(out, class[i])
	}
	return string(out) + classSuffix
}
