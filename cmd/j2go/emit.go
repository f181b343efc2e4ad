// The emit command.

package main

import (
	"context"
	"errors"
	"time"

	"github.com/spf13/cobra"

	"j2go/internal/build"
	"j2go/internal/driver"
	"j2go/internal/emit"
	"j2go/internal/input"
)

func newEmitCommand(term *terminal) *cobra.Command {
	var flags compileFlags
	var dir string
	cmd := &cobra.Command{
		Use:   "emit [app.jar] -o DIR",
		Short: "Write a program as a Go module",
		Long: `Emit writes a formatted, self-contained Go module that "go build" turns into the
same program as "j2go build". The folder must be new, empty, or from an earlier emit.`,
		Example: "  j2go emit app.jar -o app-go\n  grep -r 'func HashMap_get(' app-go/gen\n  go build -C app-go -o ../app",
		RunE: func(cmd *cobra.Command, operands []string) error {
			if dir == "" {
				return usageError(cmd, errors.New("name the module's folder with -o"))
			}
			target, err := flags.target(cmd)
			if err != nil {
				return err
			}
			program, err := flags.open(cmd, term, operands, input.ToBuild)
			if err != nil {
				return err
			}
			if err := emit.CheckFolder(dir); err != nil {
				return err
			}
			program.Exclude(dir)
			toolchain, err := build.FindToolchain(cmd.Context())
			if err != nil {
				return err
			}
			return flags.session(term, program, func(ctx context.Context, options driver.Options) error {
				if _, err := surveyClasses(term, program, options.Cache); err != nil {
					return err
				}
				options.Target = target
				result, err := driver.Emit(ctx, options, toolchain, dir)
				if err != nil {
					return err
				}
				term.say("wrote %d Go packages for %s to %s in %.1f s; run `go build` there", result.Packages, target.Name, dir, time.Since(term.started).Seconds())
				return term.result(map[string]any{"path": dir, "target": target.Name, "goPackages": result.Packages})
			})
		},
	}
	cmd.Flags().StringVarP(&dir, "output", "o", "", "the module's `folder`")
	flags.register(cmd)
	return cmd
}
