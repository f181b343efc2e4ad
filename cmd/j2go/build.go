// The build command.

package main

import (
	"cmp"
	"context"
	"fmt"
	"os"
	"path/filepath"
	"time"

	"github.com/spf13/cobra"

	"j2go/analyze/check"
	"j2go/internal/build"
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
			built, err := driver.Build(ctx, options, toolchain)
			if err != nil {
				return err
			}
			// What a program reaches is much the same on every target.
			if i == 0 {
				result.Modules, result.Unsupported = built.Modules, explain.UnsupportedNatives(program.MainClass, built.Reach)
				warnOfNatives(b.term, result.Unsupported)
				err := b.writeReport(report.Build{Program: program, Result: built, Name: filepath.Base(result.Outputs[0].Path),
					Target: target.Name, Problems: problems, Unsupported: result.Unsupported})
				if err != nil {
					return err
				}
			}
			if err := b.install(built, &result.Outputs[i]); err != nil {
				return err
			}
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

func (b *buildCommand) writeReport(built report.Build) error {
	if b.report == "" {
		return nil
	}
	page, err := report.Page(built)
	if err != nil {
		return err
	}
	staged := built.Result.Executable + ".html"
	if err := build.WriteFile(staged, page); err != nil {
		return err
	}
	if err := build.Install(staged, b.report); err != nil {
		return fmt.Errorf("cannot write %s: %w", b.report, err)
	}
	b.term.say("wrote the report %s", b.report)
	return nil
}

// install puts an executable in its place, and says what is in it.
func (b *buildCommand) install(built *driver.Result, out *builtFile) error {
	info, err := os.Stat(built.Executable)
	if err != nil {
		return err
	}
	if err := build.Install(built.Executable, out.Path); err != nil {
		return fmt.Errorf("cannot write %s: %w", out.Path, err)
	}
	out.Bytes, out.Classes, out.Methods = info.Size(), len(built.Reach.Classes), len(built.Reach.Funcs)
	out.Packages, out.PackagesCompiled = built.Packages, built.PackagesCompiled
	b.term.say("compiled %d methods of %d classes with JDK %s (%d of %d Go packages were cached)",
		out.Methods, out.Classes, built.Reach.World.Set.JDK.Version, out.Packages-out.PackagesCompiled, out.Packages)
	b.term.say("wrote %s for %s: %s in %.1f s", out.Path, out.Target, megabytes(out.Bytes), time.Since(b.term.started).Seconds())
	return nil
}
