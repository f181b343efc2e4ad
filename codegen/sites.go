package codegen

// Line directives, and the site table that rt/program reads back.

import (
	"slices"

	"github.com/dave/jennifer/jen"

	"j2go/jvm/classfile"
	"j2go/jvm/link"
	"j2go/lower/ir"
	"j2go/rt/program"
)

// noSourceLine is the position of what comes from no Java line.
const noSourceLine = "declarations.go:1"

// A source is where a method's instructions came from.
type source struct {
	path  string
	lines []classfile.Line
}

// position returns the file and line to show for a site. Without line numbers, the bytecode index serves.
func (s *Shard) position(site *ir.Site) (path string, line int) {
	src := s.sources[site.Method]
	if src == nil {
		src = &source{path: sourcePath(site.Method.Class)}
		if code := site.Method.Code(); code != nil {
			src.lines = code.Lines()
		}
		s.sources[site.Method] = src
	}
	if line = classfile.LineAt(src.lines, site.BCI); line <= 0 {
		line = max(site.BCI+1, 1)
	}
	return src.path, line
}

type siteKey struct {
	method *link.Method
	bci    int
	caller int
	shown  bool
}

// A siteTable collects the sites of one function.
type siteTable struct {
	shard      *Shard
	sites      []program.Site
	directives []string
	owners     []*link.Class
	index      map[siteKey]int
	onLine     map[int]int
}

func newSiteTable(shard *Shard) *siteTable {
	return &siteTable{shard: shard, index: map[siteKey]int{}, onLine: map[int]int{}}
}

// add returns the index of a site. One that is not shown is only the caller of inlined code.
func (st *siteTable) add(site *ir.Site, shown bool) int {
	key := siteKey{site.Method, site.BCI, -1, shown}
	if site.Caller != nil {
		key.caller = st.add(site.Caller, false)
	}
	if i, ok := st.index[key]; ok {
		return i
	}
	owner := slices.Index(st.owners, site.Method.Class)
	if owner < 0 {
		owner = len(st.owners)
		st.owners = append(st.owners, site.Method.Class)
	}
	entry := program.Site{Owner: owner, Method: site.Method.Index, BCI: site.BCI, Caller: key.caller}
	directive := ""
	if shown {
		var path string
		path, entry.Line = st.shard.position(site)
		directive = "/*line " + program.SitePrefix + itoa(st.onLine[entry.Line]) + "/" + path + ":" + itoa(entry.Line) + "*/"
		st.onLine[entry.Line]++
	}
	st.index[key] = len(st.sites)
	st.sites = append(st.sites, entry)
	st.directives = append(st.directives, directive)
	return len(st.sites) - 1
}

// at starts a statement at a site. The rest of it must stay on one line, even after formatting.
func (st *siteTable) at(site *ir.Site) expr {
	if site == nil {
		return jen.Null()
	}
	return jen.Id(st.directives[st.add(site, true)])
}
