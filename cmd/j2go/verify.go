// The verify command.

package main

import (
	"context"

	"github.com/spf13/cobra"

	"j2go/analyze/check"
	"j2go/internal/cache"
	"j2go/internal/explain"
	"j2go/internal/input"
)

func newVerifyCommand(term *terminal) *cobra.Command {
	var flags programFlags
	var verbose bool
	cmd := &cobra.Command{
		Use:   "verify [app.jar]",
		Short: "Check every class of a program or library",
		Long: `Verify checks the format, metadata, bytecode and symbolic references of every class.
It exits with 1 if a class is malformed or does not verify. Missing classes and
members are only counted, as HotSpot minds them only when they are used.`,
		Example: "  j2go verify app.jar\n  j2go verify -v -cp 'classes:lib/*'",
		RunE: func(cmd *cobra.Command, operands []string) error {
			program, err := flags.open(cmd, term, operands, input.ToInspect)
			if err != nil {
				return err
			}
			var report *check.Report
			err = withCache(term, func(_ context.Context, store *cache.Cache) (err error) {
				term.progress("checking classes", 0, 0)
				report, err = explain.Verify(program, store)
				return err
			})
			if err != nil {
				return err
			}
			printVerdict(term, program, report, verbose)
			if err := term.result(report); err != nil || len(report.Broken) == 0 {
				return err
			}
			return &exitError{status: statusFailure}
		},
	}
	cmd.Flags().BoolVarP(&verbose, "verbose", "v", false, "also list missing classes, unresolved references and misplaced files")
	flags.register(cmd)
	return cmd
}

func printVerdict(term *terminal, program *input.Program, report *check.Report, verbose bool) {
	if verbose {
		for _, problems := range [][]check.Problem{report.Missing, report.Unresolved, report.Misplaced} {
			for _, p := range problems {
				term.answer("%s", p)
			}
		}
	} else {
		warnOfMissing(term, program, report)
	}
	for _, p := range report.Broken {
		term.complain(p.String())
	}
	term.say("checked %s with JDK %d: %d broken, %s, %d misplaced", plural(report.Classes, "class", "classes"), program.JDK.Release,
		len(report.Broken), plural(len(report.Missing)+len(report.Unresolved), "unresolved reference", "unresolved references"), len(report.Misplaced))
}
