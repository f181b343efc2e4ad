// Bringing an executable up to date. The cache keeps a summary of each build, with the
// executable's hash, so an output that is already the right one is left alone.

package driver

import (
	"cmp"
	"context"
	"crypto/sha256"
	"errors"
	"fmt"
	"io"
	"os"

	"golang.org/x/sync/errgroup"

	"j2go/codegen"
	"j2go/internal/build"
	"j2go/internal/cache"
	"j2go/internal/explain"
	"j2go/internal/pack"
)

// A Summary describes an executable.
type Summary struct {
	Bytes int64
	Hash  [sha256.Size]byte

	Modules                    []string
	Classes, Methods, Packages int
	Unsupported                []explain.UnsupportedNative
	Shards                     map[string]string // the first class of each shard, by import path
	Blobs                      []BlobSize
}

// A BlobSize is the size of one part of the embedded files.
type BlobSize struct {
	Label string
	Bytes int64
}

// Made is the outcome of [Make].
type Made struct {
	Summary
	WasCurrent       bool // the output needed no change
	PackagesCompiled int  // those that were not in the cache
}

// Make builds an executable and puts it at output, unless it is there already.
func Make(ctx context.Context, o Options, tc *build.Toolchain, output string) (*Made, error) {
	key, err := o.buildKey(tc)
	if err != nil {
		return nil, err
	}
	// Only the go command knows what a package of natives depends on, so no key covers it.
	keyed := o.natives == nil
	if known, ok := cache.LookupValue[Summary](o.Cache, key); ok && keyed && known.describes(output) {
		return &Made{Summary: known, WasCurrent: true}, nil
	}

	made := &Made{}
	r, err := buildWhile(ctx, o, tc, func(r *Result) error { return made.describe(o, r) })
	if err != nil {
		return nil, err
	}
	made.Packages, made.PackagesCompiled = r.Packages, r.PackagesCompiled
	var hashing errgroup.Group
	hashing.Go(func() (err error) {
		made.Bytes, made.Hash, err = hashFile(r.Executable)
		return err
	})
	if err := cmp.Or(build.Install(r.Executable, output), hashing.Wait()); err != nil {
		return nil, fmt.Errorf("cannot write %s: %w", output, err)
	}
	if keyed {
		_, err = cache.Value(o.Cache, key, func() (Summary, error) { return made.Summary, nil })
	}
	return made, err
}

// buildKey identifies all that goes into the executable. The bundle holds the launch options and the JDK's data files.
func (o Options) buildKey(tc *build.Toolchain) (cache.Key, error) {
	modules, err := pack.ChooseModules(o.Program, o.Cache)
	if err != nil {
		return cache.Key{}, err
	}
	blobs, err := o.blobs(modules, nil)
	parts := []any{o.analysisKey(modules), tc.Version, o.Target.Name, o.ClosedWorld}
	for _, blob := range blobs {
		parts = append(parts, blob.Package().Key)
	}
	return cache.NewKey("build", parts...), err
}

// describe fills in what is known before linking.
func (s *Summary) describe(o Options, r *Result) error {
	graph, err := o.graphOf(r)
	if err != nil {
		return err
	}
	s.Modules, s.Classes, s.Methods = r.Modules, len(r.Compiled.Classes), len(r.Compiled.Funcs)
	s.Unsupported = explain.UnsupportedNatives(graph, r.Reach)
	s.Shards = map[string]string{}
	for _, shard := range r.Compiled.Shards {
		s.Shards[codegen.ShardPath(shard)] = r.Reach.World.Members(shard)[0]
	}
	for _, blob := range r.Blobs {
		data, err := blob.Data()
		if err != nil {
			return err
		}
		s.Blobs = append(s.Blobs, BlobSize{blob.Label, int64(len(data))})
	}
	return nil
}

// describes reports whether a file is the executable, and can be run.
func (s *Summary) describes(path string) bool {
	const ownerExecutes = 0o100
	if info, err := os.Stat(path); err != nil || info.Size() != s.Bytes || info.Mode()&ownerExecutes == 0 {
		return false
	}
	_, hash, err := hashFile(path)
	return err == nil && hash == s.Hash
}

func hashFile(path string) (size int64, hash [sha256.Size]byte, err error) {
	f, err := os.Open(path)
	if err != nil {
		return 0, hash, err
	}
	h := sha256.New()
	size, err = io.Copy(h, f)
	return size, [sha256.Size]byte(h.Sum(nil)), errors.Join(err, f.Close())
}
