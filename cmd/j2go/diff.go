// The diff command.

package main

import (
	"context"
	"errors"
	"fmt"
	"os"
	"runtime"
	"strings"
	"time"

	"github.com/spf13/cobra"

	"j2go/analyze"
	"j2go/internal/build"
	"j2go/internal/diff"
	"j2go/internal/driver"
	"j2go/internal/explain"
	"j2go/internal/input"
)

// A miscompiled program may never end. With no --timeout, a run gets this much more time than the interpreter took.
const (
	timeoutFactor = 30
	timeoutMargin = 30 * time.Second
)

type diffCommand struct {
	compileFlags
	term         *terminal
	java, bisect bool
	timeout      time.Duration

	j2go      string // the command whose interpreter is the reference
	runner    *diff.Runner
	reference *diff.Outcome // the interpreter's
}

type diffResult struct {
	Agree       bool              `json:"agree"`
	Differences []diff.Difference `json:"differences"`
	Culprits    []string          `json:"culprits,omitempty"`
}

func newDiffCommand(term *terminal) *cobra.Command {
	d := &diffCommand{term: term}
	cmd := &cobra.Command{
		Use:   "diff [app.jar] [-- args]",
		Short: "Compare the compiled program with the interpreter",
		Long: `Diff runs a program in the interpreter and then compiled, with the same arguments
and standard input, and compares stdout, stderr and exit code. It exits with 0 if
they agree, 1 if they do not, and 2 on trouble. Each run has its side effects.

The binary for another --target runs under qemu-user.`,
		Example: "  j2go diff app.jar -- input.txt\n  j2go diff --java --bisect app.jar < input.txt\n  j2go diff --target linux/arm64 app.jar",
		RunE: func(cmd *cobra.Command, operands []string) error {
			err := d.run(cmd, operands)
			if err != nil && !isExit(err) {
				return &exitError{statusUsage, err}
			}
			return err
		},
	}
	cmd.Flags().BoolVar(&d.java, "java", false, "also run the JDK's java, as a third side")
	cmd.Flags().BoolVar(&d.bisect, "bisect", false, "find the compiled method that causes a difference")
	cmd.Flags().DurationVar(&d.timeout, "timeout", 0, "stop each run after this long (default: 30 s + 30 times the interpreter's time)")
	d.register(cmd)
	cmd.SetFlagErrorFunc(programFlagError)
	return cmd
}

func (d *diffCommand) run(cmd *cobra.Command, operands []string) error {
	d.runner = diff.NewRunner(d.takeOperand(cmd, operands), os.Stdin)
	if runtime.GOOS != "linux" {
		return errors.New("`j2go diff` needs Linux, as both sides are Linux programs")
	}
	target, err := d.target(cmd)
	if err != nil {
		return err
	}
	if d.j2go, err = os.Executable(); err != nil {
		return err
	}
	emulator, err := target.Runner()
	if err != nil {
		return err
	}
	program, err := d.openGiven(d.term, input.ToBuild)
	if err != nil {
		return err
	}
	toolchain, err := build.FindToolchain(cmd.Context())
	if err != nil {
		return err
	}
	return d.session(d.term, program, func(ctx context.Context, options driver.Options) error {
		options.Target = target
		built, err := driver.Build(ctx, options, toolchain)
		if err != nil {
			return err
		}
		compiled := diff.Side{Name: "compiled", Command: append(emulator, built.Executable)}
		result, err := d.compare(ctx, program, compiled, built)
		if err != nil {
			return err
		}
		if err := d.term.result(result); err != nil || result.Agree {
			return err
		}
		return &exitError{status: statusFailure}
	})
}

func (d *diffCommand) compare(ctx context.Context, program *input.Program, compiled diff.Side, built *driver.Result) (*diffResult, error) {
	interpreted, err := d.interpreted(program, compiled, built)
	if err != nil {
		return nil, err
	}
	d.term.progress("running the interpreter", 0, 0)
	if d.reference, err = d.runner.Run(ctx, interpreted, d.timeout); err != nil {
		return nil, err
	}
	if d.reference.TimedOut() {
		return nil, fmt.Errorf("the interpreter did not finish in %s\nraise --timeout, or give the program less to do", d.timeout)
	}
	if d.timeout == 0 {
		d.timeout = timeoutMargin + timeoutFactor*d.reference.Elapsed
	}

	result := &diffResult{Differences: []diff.Difference{}}
	sides, agreeing := []diff.Side{compiled}, "compiled and interpreted"
	if d.java {
		sides, agreeing = append(sides, diff.Side{Name: "java", Command: program.JavaCommand()}), "compiled, interpreted and java"
	}
	for _, side := range sides {
		d.term.progress("running "+side.Name, 0, 0)
		found, err := d.differences(ctx, side)
		if err != nil {
			return nil, err
		}
		for _, difference := range found {
			d.term.answer("%s differs between %s and %s:\n%s", difference.What, difference.Sides[0], difference.Sides[1], difference.Detail)
		}
		result.Differences = append(result.Differences, found...)
	}
	if result.Agree = len(result.Differences) == 0; result.Agree {
		d.term.say("%s agree: same stdout, same stderr, %s", agreeing, d.reference.Status)
	} else if d.bisect && result.Differences[0].Sides[1] == compiled.Name {
		result.Culprits, err = d.findCulprits(ctx, compiled, built)
	}
	return result, err
}

// interpreted returns the reference side. Only the executable holds a package of natives, so then its own interpreter serves.
func (d *diffCommand) interpreted(program *input.Program, compiled diff.Side, built *driver.Result) (side diff.Side, err error) {
	if d.natives != "" {
		side, err = diff.CompileOnly(compiled, nil, built.Executable+".none")
	} else {
		side.Command = append([]string{d.j2go}, program.InterpreterArgs()...)
	}
	side.Name = "interpreted"
	return side, err
}

func (d *diffCommand) differences(ctx context.Context, side diff.Side) ([]diff.Difference, error) {
	outcome, err := d.runner.Run(ctx, side, d.timeout)
	if err != nil {
		return nil, err
	}
	return diff.Compare(d.reference, outcome), nil
}

func (d *diffCommand) findCulprits(ctx context.Context, compiled diff.Side, built *driver.Result) ([]string, error) {
	runs := 0
	culprits, err := diff.Bisect(built.Compiled.SortedFuncs(), built.Compiled.Callees, func(funcs []*analyze.Func) (bool, error) {
		runs++
		d.term.progress(fmt.Sprintf("bisecting, run %d", runs), 0, 0)
		side, err := diff.CompileOnly(compiled, funcs, built.Executable+".methods")
		if err != nil {
			return false, err
		}
		found, err := d.differences(ctx, side)
		return len(found) > 0, err
	})
	if errors.Is(err, diff.ErrNotCompiledCode) {
		d.term.answer("%v", err)
		return nil, nil
	} else if err != nil {
		return nil, err
	}
	var names []string
	for _, f := range culprits {
		names = append(names, explain.MethodName(f.Method))
	}
	d.term.answer("bisected in %d runs: the difference comes from the compiled code of %s, or of a method inlined there", runs, strings.Join(names, " or "))
	return names, nil
}
