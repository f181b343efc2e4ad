//go:build !linux

package main

import (
	"errors"

	"j2go/internal/input"
)

func interpret(*input.Program, []string) error {
	return errors.New("`j2go run` needs Linux, as the runtime makes Linux system calls\nbuild a Linux binary with `j2go build`, and run it there")
}

// checkOptions accepts anything: the parser is part of the runtime, so here a bad option shows when the program starts.
func checkOptions([]string) error { return nil }
