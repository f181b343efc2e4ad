// The targets command.

package main

import (
	"github.com/spf13/cobra"

	"j2go/internal/build"
)

func newTargetsCommand(term *terminal) *cobra.Command {
	return &cobra.Command{
		Use:     "targets",
		Short:   "List the machines that j2go builds for",
		Example: "  j2go targets",
		Args:    noOperands,
		RunE: func(*cobra.Command, []string) error {
			for _, t := range build.Targets {
				term.answer("%-15s %s", t.Name, t.Machines)
			}
			return term.result(build.Targets)
		},
	}
}
