package compile

// Translating shards, through two levels of cache: a manifest says what text a shard's classes
// give, and the sink keeps the archive of each text. So a change that leaves the text as it was compiles nothing.

import (
	"bytes"
	"context"
	"encoding/gob"
	"runtime"
	"slices"
	"sync/atomic"

	"golang.org/x/sync/errgroup"

	"j2go/analyze"
	"j2go/codegen"
	"j2go/internal/build"
	"j2go/internal/cache"
	"j2go/jvm/link"
	"j2go/lower"
	"j2go/lower/ir"
)

type translator struct {
	Options
	ctx      context.Context
	sink     build.Sink
	world    *analyze.World
	target   codegen.Target
	identity cache.Key

	wanted, done atomic.Int64
}

// A manifest is what the cache keeps of a translated shard.
type manifest struct {
	Dependencies []analyze.Dependency
	Summary      analyze.Summary
	Imports      []string
	Text         cache.Key
}

// summaries implements analyze.Summaries.
func (t *translator) summaries(shards []analyze.Shard) ([]*analyze.Summary, error) {
	t.wanted.Add(int64(len(shards)))
	summaries := make([]*analyze.Summary, len(shards))
	group, ctx := errgroup.WithContext(t.ctx)
	group.SetLimit(runtime.GOMAXPROCS(0))
	for i, shard := range shards {
		group.Go(func() (err error) {
			if ctx.Err() != nil {
				return context.Cause(ctx)
			}
			summaries[i], err = t.summary(shard)
			t.Progress("translating to Go", int(t.done.Add(1)), int(t.wanted.Load()))
			return err
		})
	}
	return summaries, group.Wait()
}

func (t *translator) key(shard analyze.Shard) cache.Key {
	parts := []any{t.identity, codegen.ShardPath(shard), shard.Module}
	if shard.Module == "" {
		parts = append(parts, t.world.Preview, t.world.Exports)
		for _, name := range t.world.Members(shard) {
			class, _ := t.world.Set.Find(name)
			parts = append(parts, name, class.Fingerprint())
		}
	}
	if t.Only != nil {
		parts = append(parts, slices.DeleteFunc(slices.Clone(t.world.Members(shard)), func(name string) bool { return !t.Only[name] }))
	}
	return cache.NewKey("shard", parts...)
}

func (t *translator) summary(shard analyze.Shard) (*analyze.Summary, error) {
	var m manifest
	var files build.Files
	_, err := t.Cache.GetIf(t.key(shard), func(data []byte) bool {
		return gob.NewDecoder(bytes.NewReader(data)).Decode(&m) == nil && t.world.Satisfies(m.Dependencies)
	}, func() (data []byte, err error) {
		if m, files, err = t.translate(shard); err != nil {
			return nil, err
		}
		var encoded bytes.Buffer
		err = gob.NewEncoder(&encoded).Encode(m)
		return encoded.Bytes(), err
	})
	if err != nil || t.sink == nil {
		return &m.Summary, err
	}
	return &m.Summary, t.sink.Add(build.Package{
		Path: codegen.ShardPath(shard), Imports: m.Imports, Key: m.Text,
		Files: func() (again build.Files, err error) {
			if files != nil {
				return files, nil
			}
			_, again, err = t.translate(shard)
			return again, err
		},
	})
}

func (t *translator) translate(shard analyze.Shard) (manifest, build.Files, error) {
	env := t.world.NewEnv()
	classes := slices.DeleteFunc(env.Classes(shard), func(c *link.Class) bool { return t.Only != nil && !t.Only.Has(c) })
	unit, code, summary := lower.NewUnit(env), codegen.NewShard(t.world, codegen.ShardPath(shard), classes, t.target), t.world.NewSummarizer()
	summary.Own = summary.Indexes(classes...)
	for _, c := range classes {
		verified := env.Verify(c) == nil
		if !verified {
			summary.Unverified = append(summary.Unverified, summary.Indexes(c)...)
		}
		for _, m := range c.Methods {
			if m.IsAbstract() {
				continue
			}
			var body *ir.Func
			if verified {
				body = tryLower(unit, m)
			}
			summary.Funcs = append(summary.Funcs, addMethod(code, summary, m, body))
		}
	}
	p, err := code.Package()
	return manifest{env.Dependencies(), summary.Summary, p.Imports, build.Files(p.Files).Key()}, p.Files, err
}

// tryLower returns the body of a method, or nil if it cannot be compiled.
// One odd method then costs its own speed, and not the build.
func tryLower(unit *lower.Unit, m *link.Method) (body *ir.Func) {
	defer func() {
		if recover() != nil {
			body = nil
		}
	}()
	body, err := unit.Lower(m)
	if err != nil || body.Check() != nil {
		return nil
	}
	return body
}

func addMethod(code *codegen.Shard, summary *analyze.Summarizer, m *link.Method, body *ir.Func) analyze.FuncSummary {
	f := summary.Describe(m, body)
	var written codegen.Function
	if f.Stub = body == nil || isForInterpreter(body); f.Stub {
		written = code.AddStub(m)
	} else {
		written = code.AddFunc(body)
	}
	f.Name, f.Body, f.Sites = written.Name, written.Body, written.Sites
	f.Owners, f.Variables = summary.Indexes(written.Owners...), summary.Indexes(written.Classes...)
	return f
}

// The sizes, in instructions, past which a method is left to the interpreter. Go compiles a
// huge function in more than linear time, which a class initialiser, run once, never repays.
const (
	maxInitializerSize = 2500
	maxBundleSize      = 300 // of the method that makes a resource bundle's table
	maxMethodSize      = 40000
)

func isForInterpreter(body *ir.Func) bool {
	size := 0
	for _, b := range body.Blocks {
		size += len(b.Values)
		if last := len(b.Values) - 1; last >= 0 && b.Values[last].Op == ir.Fail && b.Values[last].Failure() == analyze.ErrRunTimeAccess {
			return true
		}
	}
	switch body.Method.Name + body.Method.Desc {
	case "<clinit>()V":
		return size > maxInitializerSize
	case "getContents()[[Ljava/lang/Object;":
		return size > maxBundleSize
	}
	return size > maxMethodSize
}
