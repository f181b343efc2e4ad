// J2go compiles Java programs ahead of time into static executables, by way of Go.
//
// Run `j2go help` for the commands, or see docs/cli.md.
package main

import (
	"context"
	"errors"
	"fmt"
	"os"
	"strings"
	"syscall"

	"github.com/spf13/cobra"
)

func main() { os.Exit(execute(os.Args[1:])) }

func execute(args []string) int {
	term := newTerminal()
	root := newRootCommand(term)
	root.SetArgs(rewriteJavaFlags(args))
	cmd, err := root.ExecuteC()
	if err != nil && cmd == root && !isExit(err) {
		// The root does nothing itself, so the command is unknown.
		err = usageError(root, errors.New(strings.TrimSpace(err.Error())))
	}
	if err == nil {
		return 0
	}
	status := statusFailure
	if exit, ok := errors.AsType[*exitError](err); ok {
		status, err = exit.status, exit.err
	}
	if errors.Is(err, context.Canceled) {
		status, err = statusInterrupted, errors.New("interrupted")
	}
	if errors.Is(err, syscall.ENOSPC) {
		err = fmt.Errorf("%w\nfree some space: `j2go cache clean` empties the cache, and J2GO_CACHE moves it", err)
	}
	if err != nil {
		term.fail(err)
	}
	return status
}

func newRootCommand(term *terminal) *cobra.Command {
	root := &cobra.Command{
		Use:   "j2go",
		Short: "j2go compiles Java programs into static native executables, by way of Go.",
		Example: `  j2go build app.jar -o app
  j2go build app.jar --target linux/arm64 -o app-arm64
  j2go run app.jar -- --port 8080`,
		Version:       version(),
		SilenceErrors: true,
		SilenceUsage:  true,
	}
	root.SetVersionTemplate("j2go {{.Version}}\n")
	root.SetFlagErrorFunc(usageError)
	root.PersistentFlags().BoolVarP(&term.quiet, "quiet", "q", false, "print only errors")
	root.PersistentFlags().BoolVar(&term.json, "json", false, "print the result, or the error, as one JSON value")
	root.AddCommand(
		newBuildCommand(term),
		newRunCommand(term),
		newDiffCommand(term),
		newVerifyCommand(term),
		newWhyCommand(term),
		newEmitCommand(term),
		newDoctorCommand(term),
		newTargetsCommand(term),
		newCacheCommand(term),
	)
	return root
}
