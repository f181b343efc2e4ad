// What needs the runtime, which builds only for Linux.

package main

import (
	"errors"
	"strings"

	"j2go/internal/input"
	"j2go/rt/boot"
	"j2go/rt/natives/all"
)

// interpret becomes the Java program, and does not return.
func interpret(program *input.Program, args []string) error {
	source := program.Source()
	boot.Main(boot.Config{
		Source:     source,
		MainClass:  program.MainClass,
		MainModule: program.MainModule,
		Natives:    all.Tables(),
		Args:       args,
		Options:    program.LaunchOptions(source.Entries()),
	})
	return nil
}

func checkOptions(options []string) error {
	if err := boot.CheckOptions(options); err != nil {
		return errors.New(strings.ReplaceAll(err.Error(), "\n"+indent, "\n"))
	}
	return nil
}
