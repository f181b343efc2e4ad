// Package compile drives the compiler: it translates the shards that a program reaches,
// or finds them in the cache, and hands them and the link packages to a build.Sink.
package compile

import (
	"context"
	"slices"
	"strings"

	"j2go"
	"j2go/analyze"
	"j2go/codegen"
	"j2go/internal/build"
	"j2go/internal/cache"
	"j2go/internal/input"
	"j2go/jvm/classfile"
	"j2go/rt/natives/catalog"
)

// Options says what to compile.
type Options struct {
	Program *input.Program
	// Modules lists the JDK modules that the binary embeds.
	Modules  []string
	Target   build.Target
	Cache    *cache.Cache
	Progress build.Progress
	// Natives holds the application's own implementations of native methods.
	Natives catalog.Table
	// Only, if set, leaves all other classes to the interpreter. The shards are then the program's own.
	Only analyze.ClassSet
}

// Program generates a program's packages. With a nil sink it only finds what the program reaches.
func Program(ctx context.Context, options Options, sink build.Sink) (*analyze.Reach, error) {
	t := newTranslator(ctx, options, sink)
	reach, err := t.trace()
	if err != nil || sink == nil {
		return reach, err
	}
	packages, err := codegen.Link(reach, func(identity []byte, render func() (codegen.Package, error)) (codegen.Package, error) {
		return cache.Value(t.Cache, cache.NewKey("part", t.identity, identity), render)
	})
	if err != nil {
		return nil, err
	}
	for _, p := range packages {
		if err := sink.Add(build.NewPackage(p.Path, p.Imports, p.Files)); err != nil {
			return nil, err
		}
	}
	return reach, nil
}

func (t *translator) trace() (*analyze.Reach, error) {
	if t.Only != nil {
		return t.world.TraceWithin(t.Only, t.Modules, t.summaries)
	}
	return t.world.Trace(t.Modules, t.summaries)
}

// JDKModule generates every shard of a module of the JDK, whether or not anything reaches it.
func JDKModule(ctx context.Context, options Options, module string, sink build.Sink) ([]*analyze.Summary, error) {
	t := newTranslator(ctx, options, sink)
	return t.summaries(t.world.Shards(module))
}

func newTranslator(ctx context.Context, options Options, sink build.Sink) *translator {
	natives := slices.Concat(catalog.Entries, options.Natives)
	slices.SortFunc(natives, func(a, b catalog.Entry) int { return strings.Compare(a.Name, b.Name) })
	target := codegen.TargetFor(options.Target.Arch)
	config := analyze.Config{
		Set: options.Program.Set, PointerSize: target.PointerSize, Preview: options.Program.Preview,
		Exports: exportedPackages(options.Program.Options), Natives: natives,
	}
	source := j2go.SourceHash("analyze", "codegen", "lower", "internal/compile", "rt/program",
		"jvm/abi", "jvm/classfile", "jvm/desugar", "jvm/link", "jvm/verify")
	return &translator{
		ctx: ctx, Options: options, sink: sink, world: analyze.NewWorld(config), target: target,
		identity: cache.NewKey("translator", source, config.Set.JDK.Fingerprint(), target.PointerSize, target.WeaklyOrdered),
	}
}

// exportedPackages returns the packages that launch options export or open to the class path.
func exportedPackages(options []string) []string {
	var packages []string
	for _, option := range options {
		name, value, _ := strings.Cut(option, "=")
		source, targets, _ := strings.Cut(value, "=")
		_, pkg, _ := strings.Cut(source, "/")
		if (name == "--add-exports" || name == "--add-opens") && slices.Contains(strings.Split(targets, ","), "ALL-UNNAMED") {
			packages = append(packages, classfile.InternalName(pkg))
		}
	}
	slices.Sort(packages)
	return packages
}
