// The doctor command.

package main

import (
	"context"
	"fmt"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"j2go/internal/build"
	"j2go/internal/cache"
	"j2go/jvm/classpath"
)

// A health says how a check went. Only an error stops `j2go build` from working.
type health string

const (
	healthy  health = "ok"
	optional health = "note"
	broken   health = "error"
)

type finding struct {
	Check  string `json:"check"`
	Status health `json:"status"`
	Detail string `json:"detail"`
}

func newDoctorCommand(term *terminal) *cobra.Command {
	var jdk string
	cmd := &cobra.Command{
		Use:     "doctor",
		Short:   "Check Go, the JDKs, qemu and the cache",
		Long:    "Doctor checks what j2go uses, and exits with 1 if something would stop a build.",
		Example: "  j2go doctor",
		Args:    noOperands,
		RunE: func(cmd *cobra.Command, _ []string) error {
			findings := slices.Concat([]finding{checkGo(cmd.Context())}, checkJDKs(jdk), checkEmulators(), []finding{checkCache()})
			for _, f := range findings {
				if f.Status == broken || !term.quiet {
					term.answer("%-5s  %-5s  %s", f.Status, f.Check, strings.ReplaceAll(f.Detail, "\n", "\n"+strings.Repeat(" ", 14)))
				}
			}
			ready := !slices.ContainsFunc(findings, func(f finding) bool { return f.Status == broken })
			if err := term.result(map[string]any{"ok": ready, "checks": findings}); err != nil || ready {
				return err
			}
			return &exitError{status: statusFailure}
		},
	}
	cmd.Flags().StringVar(&jdk, "jdk", "", "check the JDK in this `folder` in place of the default one")
	return cmd
}

func checkGo(ctx context.Context) finding {
	toolchain, err := build.FindToolchain(ctx)
	if err != nil {
		return finding{"Go", broken, err.Error()}
	}
	return finding{"Go", healthy, toolchain.Version + " at " + toolchain.Root}
}

func checkJDKs(dir string) []finding {
	describe := func(jdk *classpath.JDK) string {
		return fmt.Sprintf("%s (%s) at %s", jdk.Version, jdk.Vendor, jdk.Home)
	}
	var findings []finding
	chosen, err := classpath.ChooseJDK(dir)
	if err != nil {
		findings = append(findings, finding{"JDK", broken, err.Error()})
	} else {
		findings = append(findings, finding{"JDK", healthy, describe(chosen) + ", the default"})
	}
	for _, home := range classpath.InstalledHomes() {
		if jdk, err := classpath.OpenJDK(home); err != nil {
			problem, _, _ := strings.Cut(err.Error(), "\n")
			findings = append(findings, finding{"JDK", optional, problem})
		} else if chosen == nil || jdk.Home != chosen.Home {
			findings = append(findings, finding{"JDK", healthy, describe(jdk)})
		}
	}
	return findings
}

func checkEmulators() (findings []finding) {
	for _, target := range build.Targets {
		if target.IsHost() {
			continue
		}
		if runner, err := target.Runner(); err != nil {
			findings = append(findings, finding{"qemu", optional, fmt.Sprintf("no %s: only `j2go diff --target %s` needs it", target.Emulator, target.Name)})
		} else {
			findings = append(findings, finding{"qemu", healthy, runner[0] + " runs " + target.Name})
		}
	}
	return findings
}

func checkCache() finding {
	store, err := cache.Open()
	if err == nil {
		err = store.Close()
	}
	var usage cache.Usage
	if err == nil {
		usage, err = cache.Measure()
	}
	if err != nil {
		return finding{"cache", broken, err.Error()}
	}
	return finding{"cache", healthy, usage.Dir + ": " + describeUsage(usage)}
}
