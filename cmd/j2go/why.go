// The why command.

package main

import (
	"context"
	"errors"
	"slices"

	"github.com/spf13/cobra"

	"j2go/internal/driver"
	"j2go/internal/explain"
	"j2go/internal/input"
)

func newWhyCommand(term *terminal) *cobra.Command {
	var flags compileFlags
	cmd := &cobra.Command{
		Use:   "why pkg.Class[.method] [app.jar]",
		Short: "Show the chain of calls that makes a class or method reachable",
		Long: `Why shows how a program reaches a class or method, and so why it is compiled.
It exits with 1 if the program does not reach it.`,
		Example: "  j2go why java.util.TreeMap app.jar\n  j2go why com.acme.Codec.decode -cp classes --main com.acme.Cli",
		RunE: func(cmd *cobra.Command, operands []string) error {
			// The name and the jar may come in either order.
			at := slices.IndexFunc(operands, func(operand string) bool { return !isJarName(operand) })
			if at < 0 {
				return usageError(cmd, errors.New("name a class or a method"))
			}
			name := operands[at]
			target, err := flags.target(cmd)
			if err != nil {
				return err
			}
			program, err := flags.open(cmd, term, slices.Delete(operands, at, at+1), input.ToBuild)
			if err != nil {
				return err
			}
			return flags.session(term, program, func(ctx context.Context, options driver.Options) error {
				options.Target = target
				graph, err := driver.Explain(ctx, options)
				if err != nil {
					return err
				}
				answer, err := explain.Why(name, program, graph)
				if err != nil {
					return err
				}
				return printAnswer(term, answer)
			})
		},
	}
	flags.register(cmd)
	return cmd
}

func printAnswer(term *terminal, answer explain.Answer) error {
	for _, chain := range answer.Chains {
		term.answer("%s", chain.Format(len(chain.Steps)))
	}
	if err := term.result(answer); err != nil || answer.Reachable {
		return err
	}
	term.answer("%s is not reachable: %s", answer.Name, answer.Note)
	return &exitError{status: statusFailure}
}
