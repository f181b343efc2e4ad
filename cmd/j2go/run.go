// The run command.

package main

import (
	"github.com/spf13/cobra"

	"j2go/internal/input"
)

func newRunCommand(term *terminal) *cobra.Command {
	var flags programFlags
	cmd := &cobra.Command{
		Use:   "run [app.jar] [-- args]",
		Short: "Run a program in the interpreter",
		Long: `Run interprets a program and the JDK, with no build and no Go toolchain.
The exit status is the program's.`,
		Example: `  j2go run app.jar -- --port 8080
  j2go run -cp 'classes:lib/*' --main com.acme.Cli -- input.txt`,
		RunE: func(cmd *cobra.Command, operands []string) error {
			args := flags.takeOperand(cmd, operands)
			program, err := flags.openGiven(term, input.ToRun)
			if err != nil {
				return err
			}
			return interpret(program, args)
		},
	}
	flags.register(cmd)
	cmd.SetFlagErrorFunc(programFlagError)
	return cmd
}
