package interp

// This file counts what ran in the interpreter, for -Xstats.

import (
	"cmp"
	"fmt"
	"io"
	"maps"
	"slices"
	"strings"
	"sync"
	"sync/atomic"

	"j2go/jvm/classfile"
	"j2go/rt/loader"
)

type counts struct{ calls, bytecodes atomic.Int64 }

// stats holds counts by method name, so that it keeps no class alive.
var stats struct {
	sync.Mutex
	methods map[string]*counts // nil unless enabled
}

// EnableStats makes the interpreter count its work, which slows it. It must be called before any method runs.
func EnableStats() { stats.methods = map[string]*counts{} }

func countsOf(m *loader.Method) *counts {
	if stats.methods == nil {
		return nil
	}
	name := classfile.ToUTF8(classfile.BinaryName(m.Class.Name) + "." + m.Name + m.Desc)
	stats.Lock()
	defer stats.Unlock()
	if stats.methods[name] == nil {
		stats.methods[name] = new(counts)
	}
	return stats.methods[name]
}

func (c *counts) add(calls, bytecodes int32) {
	c.calls.Add(int64(calls))
	c.bytecodes.Add(int64(bytecodes))
}

// WriteStats lists the methods that ran in the interpreter, busiest first.
func WriteStats(w io.Writer) error {
	stats.Lock()
	defer stats.Unlock()
	names := slices.SortedFunc(maps.Keys(stats.methods), func(a, b string) int {
		return cmp.Or(cmp.Compare(stats.methods[b].bytecodes.Load(), stats.methods[a].bytecodes.Load()), cmp.Compare(a, b))
	})
	var rows strings.Builder
	var total int64
	for _, name := range names {
		c := stats.methods[name]
		total += c.bytecodes.Load()
		fmt.Fprintf(&rows, "%12d %10d  %s\n", c.bytecodes.Load(), c.calls.Load(), name)
	}
	_, err := fmt.Fprintf(w, "j2go: the interpreter ran %d bytecodes in %d methods\n%12s %10s  method\n%s",
		total, len(names), "bytecodes", "calls", &rows)
	return err
}
