package codegen

// Go names for Java names. A Java name is arbitrary text, so only its ASCII letters and digits
// are used; where that loses something, a hash of the whole name keeps the result unique.

import (
	"crypto/sha256"
	"encoding/hex"
	"go/token"
	"go/types"
	"strconv"
	"strings"

	"j2go/analyze"
	"j2go/jvm/link"
	"j2go/rt/program"
)

// maxNameLength bounds the readable part of a name, which may end up in a file name.
const maxNameLength = 100

func isLetter(c byte) bool { return 'a' <= c|0x20 && c|0x20 <= 'z' }

func isDigit(c byte) bool { return '0' <= c && c <= '9' }

// isWord reports whether s has only ASCII letters and digits, and at least one.
func isWord(s string) bool {
	for i := range len(s) {
		if !isLetter(s[i]) && !isDigit(s[i]) {
			return false
		}
	}
	return s != "" && len(s) <= maxNameLength
}

// words returns the runs of letters and digits in s, joined, and starting with a letter.
func words(s, separator string) string {
	joined := strings.Join(strings.FieldsFunc(s, func(r rune) bool {
		return r >= 0x80 || !isLetter(byte(r)) && !isDigit(byte(r))
	}), separator)
	if joined == "" || !isLetter(joined[0]) {
		joined = "x" + joined
	}
	return joined[:min(len(joined), maxNameLength)]
}

func digest(text string, bytes int) string {
	sum := sha256.Sum256([]byte(text))
	return hex.EncodeToString(sum[:bytes])
}

// ShardPath returns the import path of a shard: j2go/gen/java/java_util_3.
func ShardPath(shard analyze.Shard) string {
	javaPackage := shard.Package
	name := strings.ToLower(words(javaPackage, "_"))
	if javaPackage == "" {
		name = "Unnamed"
	} else if strings.ReplaceAll(name, "_", "/") != javaPackage || name == "unnamed" {
		name += "_X" + digest(javaPackage, 5)
	}
	if shard.StartUp {
		name = program.StartUpMark + name
	}
	return program.ShardPrefix + name + "_" + strconv.Itoa(shard.Index)
}

// className returns HashMap__Node for java/util/HashMap$Node,
// and whether no other class of the package has that name.
func className(c *link.Class) (name string, unique bool) {
	simple := c.Name[strings.LastIndexByte(c.Name, '/')+1:]
	name = words(simple, "__")
	if c.IsArray() {
		return name + "_array", false
	}
	return name, strings.ReplaceAll(name, "__", "$") == simple
}

// FuncName returns the name of a method's function within its shard: HashMap_get,
// HashMap_new_2 for the second constructor, HashMap_static for the class initialiser.
func FuncName(m *link.Method) string {
	class, unique := className(m.Class)
	name := m.Name
	switch {
	case name == "<init>":
		name = "new"
	case name == "<clinit>":
		name = "static"
	case !isWord(name) || !isLetter(name[0]) || name == "new" || name == "static":
		name, unique = words(name, "_"), false
	}
	if !unique {
		return class + "_" + name + "_x" + digest(m.String(), 5)
	}
	overload := 1
	for _, earlier := range m.Class.Methods[:m.Index] {
		if earlier.Name == m.Name {
			overload++
		}
	}
	if overload > 1 {
		name += "_" + strconv.Itoa(overload)
	}
	return class + "_" + name
}

// classSymbol is the linker's name for a class's rt.Statics. Shards declare
// the variable with no content, and the link package defines it.
func classSymbol(class string) string { return "j2go/java.class_" + digest(class, 10) }

// selectorSymbol is the linker's name for an interface method's rt.Selector.
func selectorSymbol(m *link.Method) string { return "j2go/java.selector_" + digest(m.String(), 10) }

// sourcePath returns the file name under which profiles show a class: java/util/HashMap.java.
func sourcePath(c *link.Class) string {
	var path strings.Builder
	if pkg := c.Package(); pkg != "" {
		path.WriteString(words(pkg, "/") + "/")
	}
	stem, extension, _ := strings.Cut(c.File.SourceFile(), ".")
	if stem == "" {
		stem, _ = className(c)
		extension = "class"
	}
	return path.String() + words(stem, "_") + "." + words(extension, "_")
}

// A scope hands out names that are unique within it. The value is the last suffix tried.
type scope map[string]int

// claim returns name, or name with a number after it if that is taken.
func (s scope) claim(name string) string {
	claimed := name
	for s[claimed] > 0 || isReserved(claimed) {
		s[name] = max(s[name], 1) + 1
		claimed = name + strconv.Itoa(s[name])
	}
	s[claimed] = 1
	return claimed
}

// isReserved reports whether generated code needs the name for something else. Other
// package-level names contain an underscore and local ones do not, so neither hides the other.
func isReserved(name string) bool {
	switch name {
	case "t", "ref", "ptr", "frame", "caught", "result", "slot", "callee", "recoverer", "rt", "unsafe", "atomic", "math", "bits", "binary", "runtime":
		return true
	}
	return token.IsKeyword(name) || types.Universe.Lookup(name) != nil
}

// quoted makes text safe for a line comment.
func quoted(text string) string {
	q := strconv.QuoteToASCII(text)
	return q[1 : len(q)-1]
}
