// Exit statuses, and the errors that choose them.

package main

import (
	"errors"
	"fmt"

	"github.com/spf13/cobra"
)

// Exit statuses. `diff` keeps 1 for a difference, so there any trouble is 2.
const (
	statusFailure     = 1
	statusUsage       = 2
	statusInterrupted = 130
)

// An exitError ends the process with a chosen status. If err is nil, the command has already said why.
type exitError struct {
	status int
	err    error
}

func (e *exitError) Error() string { return fmt.Sprintf("exit status %d", e.status) }

func isExit(err error) bool {
	_, ok := errors.AsType[*exitError](err)
	return ok
}

func usageError(cmd *cobra.Command, err error) error {
	return &exitError{statusUsage, fmt.Errorf("%w\nsee `%s --help`", err, cmd.CommandPath())}
}

func noOperands(cmd *cobra.Command, operands []string) error {
	if len(operands) > 0 {
		return usageError(cmd, fmt.Errorf("unexpected argument %q", operands[0]))
	}
	return nil
}

// programFlagError is for the commands that run a program, where an unknown flag may well be the program's.
func programFlagError(cmd *cobra.Command, err error) error {
	return usageError(cmd, fmt.Errorf("%w\nthe program's own arguments go after --", err))
}
