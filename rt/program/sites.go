package program

// Site tables map a program counter to Java frames. Generated code puts each instruction that
// can call or throw at a position "/~k/java/util/HashMap.java:612", where k tells apart the sites
// that one function has on one line. The function's table gives the inline chain for (line, k).

import (
	"encoding/binary"
	"runtime"
	"strings"
	"unsafe"
)

// ShardPrefix starts the import path of every package of compiled Java code.
const ShardPrefix = "j2go/gen/java/"

// StartUpMark follows ShardPrefix for the classes that start-up loads. Go's linker
// lays packages out in the order of their imports, which is sorted, so these lie together.
const StartUpMark = "Start__"

// SitePrefix comes before k in the file name of a site.
const SitePrefix = "/~"

// A Frame is a position in a Java method.
type Frame struct {
	Class  ClassID
	Method int // index in the class file
	BCI    int // -1 in a native method
}

// A Site is an entry of a function's table.
type Site struct {
	Line   int // zero if the site only appears as a Caller
	Owner  int // index of the method's class in the function's list of classes
	Method int
	BCI    int
	Caller int // index of the site that this one is inlined at, or -1
}

// EncodeSites encodes a function's table. A site's k is the number of earlier sites on its line.
func EncodeSites(sites []Site) []byte {
	out := binary.AppendUvarint(nil, uint64(len(sites)))
	line := 0
	for i, s := range sites {
		out = binary.AppendVarint(out, int64(s.Line-line))
		line = s.Line
		distance := 0
		if s.Caller >= 0 {
			distance = i - s.Caller
		}
		for _, n := range [...]int{s.Owner, s.Method, s.BCI + 1, distance} {
			out = binary.AppendUvarint(out, uint64(n))
		}
	}
	return out
}

// decodeSitesUpTo decodes a table as far as the site (line, k). It returns nil if there is none.
func decodeSitesUpTo(encoded []byte, line, k int, sites []Site) []Site {
	next := func() int {
		n, size := binary.Uvarint(encoded)
		encoded = encoded[size:]
		return int(n)
	}
	current := 0
	for i := range next() {
		delta, size := binary.Varint(encoded)
		encoded = encoded[size:]
		current += int(delta)
		s := Site{Line: current, Owner: next(), Method: next(), BCI: next() - 1, Caller: -1}
		if distance := next(); distance > 0 {
			s.Caller = i - distance
		}
		sites = append(sites, s)
		if current == line {
			if k == 0 {
				return sites
			}
			k--
		}
	}
	return nil
}

// IsGenerated reports whether a Go function, by its name, is compiled Java code.
func IsGenerated(function string) bool { return strings.HasPrefix(function, ShardPrefix) }

// Frames appends the Java frames of a program counter, innermost first. As with runtime.Callers, pc
// is one past an instruction. It appends nothing for Go code, or for the outer half of a method
// with handlers. It costs about a microsecond, so callers should remember the answer.
func (p *Program) Frames(pc uintptr, frames []Frame) []Frame {
	function := runtime.FuncForPC(pc - 1)
	if function == nil || !IsGenerated(function.Name()) {
		return frames
	}
	record, ok := p.find(functionIndex, hashOf(function.Name()))
	if !ok {
		return frames
	}
	file, line := function.FileLine(pc - 1)
	_, file, _ = strings.Cut(file, SitePrefix)
	k := 0
	for i := 0; i < len(file) && file[i] != '/'; i++ {
		k = 10*k + int(file[i]-'0')
	}
	encoded := p.Tables[record+4+4*p.word(record):]
	var buffer [32]Site
	sites := decodeSitesUpTo(unsafe.Slice(unsafe.StringData(encoded), len(encoded)), line, k, buffer[:0])
	for i := len(sites) - 1; i >= 0; i = sites[i].Caller {
		frames = append(frames, Frame{ClassID(p.word(record + 4 + 4*uint32(sites[i].Owner))), sites[i].Method, sites[i].BCI})
	}
	return frames
}
