// The build command.

package main

import (
	"cmp"
	"context"
	"fmt"
	"path/filepath"
	"time"

	"github.com/spf13/cobra"

	"j2go/analyze/check"
	"j2go/internal/build"
	"j2go/internal/cache"
	"j2go/internal/driver"
	"j2go/internal/explain"
	"j2go/internal/input"
	"j2go/internal/report"
)

type buildCommand struct {
	compileFlags
	term   *terminal
	output string
	report string
}

func newBuildCommand(term *terminal) *cobra.Command {
	b := &buildCommand{term: term}
	cmd := &cobra.Command{
		Use:   "build [app.jar] [-o app]",
		Short: "Compile a program into one static executable",
		Long: `Build compiles a program, and the parts of the JDK that it uses, into one static
Linux executable. Options such as -D and -Xmx become the executable's defaults,
which J2GO_OPTS overrides at run time.

With several targets, each executable's name ends in its target: app-linux-arm64.`,
		Example: `  j2go build app.jar -o app
  j2go build -cp 'classes:lib/*' --main com.acme.Cli -Xmx256m -o cli
  j2go build app.jar --target linux/arm64,linux/arm -o dist/app
  j2go build --module-path mods --module com.acme/com.acme.Cli -o cli`,
		RunE: b.run,
	}
	cmd.Flags().StringVarP(&b.output, "output", "o", "", "the executable's `file` (default: named after the jar or main class)")
	cmd.Flags().StringVar(&b.report, "report", "", "write an HTML page of sizes, missing classes and unsupported natives to this `file`")
	b.register(cmd)
	return cmd
}

// builtFile is what --json says of one executable.
type builtFile struct {
	Target           string `json:"target"`
	Path             string `json:"path"`
	Bytes            int64  `json:"bytes"`
	Classes          int    `json:"classes"`
	Methods          int    `json:"methods"`
	Packages         int    `json:"goPackages"`
	PackagesCompiled int    `json:"goPackagesCompiled"`
	UpToDate         bool   `json:"upToDate"`
}

type buildResult struct {
	JDK         string                      `json:"jdk"`
	Main        string                      `json:"mainClass"`
	Modules     []string                    `json:"modules"`
	Outputs     []builtFile                 `json:"outputs"`
	Broken      []check.Problem             `json:"brokenClasses,omitempty"`
	Missing     []explain.MissingPackage    `json:"missingClasses"`
	Unsupported []explain.UnsupportedNative `json:"unsupportedNatives"`
	Seconds     float64                     `json:"seconds"`
}

func (b *buildCommand) run(cmd *cobra.Command, operands []string) error {
	targets, err := b.targets()
	if err != nil {
		return err
	}
	program, err := b.open(cmd, b.term, operands, input.ToBuild)
	if err != nil {
		return err
	}
	result := buildResult{JDK: program.JDK.Version, Main: input.Display(program.MainClass)}
	for _, target := range targets {
		path := cmp.Or(b.output, defaultOutput(program))
		if len(targets) > 1 {
			path += target.Suffix()
		}
		if err := checkOutput(path, program); err != nil {
			return err
		}
		program.Exclude(path)
		result.Outputs = append(result.Outputs, builtFile{Target: target.Name, Path: path})
	}
	if err := b.checkReport(program, result.Outputs); err != nil {
		return err
	}
	toolchain, err := build.FindToolchain(cmd.Context())
	if err != nil {
		return err
	}
	return b.session(b.term, program, func(ctx context.Context, options driver.Options) error {
		problems, err := surveyClasses(b.term, program, options.Cache)
		if err != nil {
			return err
		}
		result.Broken, result.Missing = problems.Broken, explain.MissingPackages(problems)
		for i, target := range targets {
			options.Target = target
			out := &result.Outputs[i]
			made, err := driver.Make(ctx, options, toolchain, out.Path)
			if err != nil {
				return err
			}
			// What a program reaches is much the same on every target.
			if i == 0 {
				result.Modules, result.Unsupported = made.Modules, append([]explain.UnsupportedNative{}, made.Unsupported...)
				warnOfNatives(b.term, made.Unsupported)
				described := report.Build{Summary: made.Summary, Program: program, Executable: out.Path, Target: target.Name, Problems: problems}
				if err := b.writeReport(described, options.Cache); err != nil {
					return err
				}
			}
			b.announce(program, made, out)
		}
		result.Seconds = time.Since(b.term.started).Round(time.Millisecond).Seconds()
		return b.term.result(result)
	})
}

func (b *buildCommand) checkReport(program *input.Program, outputs []builtFile) error {
	if b.report == "" {
		return nil
	}
	if err := checkOutput(b.report, program); err != nil {
		return err
	}
	program.Exclude(b.report)
	for _, out := range outputs {
		if isSamePlace(out.Path, b.report) {
			return fmt.Errorf("the report and the executable are both %s\nchoose another name", b.report)
		}
	}
	return nil
}

func (b *buildCommand) writeReport(built report.Build, store *cache.Cache) error {
	if b.report == "" {
		return nil
	}
	page, err := report.Page(built)
	if err != nil {
		return err
	}
	dir, err := store.TempDir()
	if err != nil {
		return err
	}
	staged := filepath.Join(dir, "report.html")
	if err := build.WriteFile(staged, page); err != nil {
		return err
	}
	if err := build.Install(staged, b.report); err != nil {
		return fmt.Errorf("cannot write %s: %w", b.report, err)
	}
	b.term.say("wrote the report %s", b.report)
	return nil
}

// announce says what is in an executable.
func (b *buildCommand) announce(program *input.Program, made *driver.Made, out *builtFile) {
	out.Bytes, out.Classes, out.Methods = made.Bytes, made.Classes, made.Methods
	out.Packages, out.PackagesCompiled, out.UpToDate = made.Packages, made.PackagesCompiled, made.WasCurrent
	if out.UpToDate {
		b.term.say("%s for %s is up to date: %s", out.Path, out.Target, megabytes(out.Bytes))
		return
	}
	b.term.say("compiled %d methods of %d classes with JDK %s (%d of %d Go packages were cached)",
		out.Methods, out.Classes, program.JDK.Version, out.Packages-out.PackagesCompiled, out.Packages)
	b.term.say("wrote %s for %s: %s in %.1f s", out.Path, out.Target, megabytes(out.Bytes), time.Since(b.term.started).Seconds())
}
