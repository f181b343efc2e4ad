// The cache command.

package main

import (
	"github.com/spf13/cobra"

	"j2go/internal/cache"
)

func newCacheCommand(term *terminal) *cobra.Command {
	cmd := &cobra.Command{
		Use:   "cache",
		Short: "Show or empty the build cache",
		Long: `The cache holds translated and compiled classes, for each JDK and target. It lies
in J2GO_CACHE, or else in the user's cache folder. After a build it drops the least
recently used entries beyond J2GO_CACHE_LIMIT, which is 5g by default.`,
		Example: "  j2go cache\n  j2go cache clean",
		Args:    noOperands,
		RunE: func(*cobra.Command, []string) error {
			usage, err := cache.Measure()
			if err != nil {
				return err
			}
			term.answer("%s\n%s", usage.Dir, describeUsage(usage))
			return term.result(usage)
		},
	}
	cmd.AddCommand(&cobra.Command{
		Use:   "clean",
		Short: "Empty the build cache",
		Args:  noOperands,
		RunE: func(*cobra.Command, []string) error {
			before, err := cache.Measure()
			if err != nil {
				return err
			}
			if err := cache.Clean(func() { term.note("waiting for running builds to finish") }); err != nil {
				return err
			}
			term.say("removed %s, %s, from %s", plural(before.Entries, "entry", "entries"), megabytes(before.Bytes), before.Dir)
			return term.result(before)
		},
	})
	return cmd
}

func describeUsage(u cache.Usage) string {
	return plural(u.Entries, "entry", "entries") + ", " + megabytes(u.Bytes) + " of at most " + megabytes(u.Limit)
}
