// The flags of the commands that compile.

package main

import (
	"errors"
	"slices"

	"github.com/spf13/cobra"

	"j2go/internal/build"
)

// compileFlags describes a program and how to compile it.
type compileFlags struct {
	programFlags
	targetNames []string
	closedWorld bool
	locales     []string
	natives     string
}

func (c *compileFlags) register(cmd *cobra.Command) {
	c.programFlags.register(cmd)
	f := cmd.Flags()
	f.StringSliceVarP(&c.targetNames, "target", "t", nil, "the machine to build for, as `os/arch` (default: GOOS and GOARCH, else this one)")
	f.BoolVar(&c.closedWorld, "closed-world", false, "leave out the JDK's class files that only the interpreter needs")
	f.StringSliceVar(&c.locales, "locales", nil, "keep the locale data of these `languages` only, as in en,de")
	f.StringVar(&c.natives, "natives", "", "the `folder` of a Go package that implements the program's native methods")
	var names []string
	for _, t := range build.Targets {
		names = append(names, t.Name)
	}
	cobra.CheckErr(cmd.RegisterFlagCompletionFunc("target", cobra.FixedCompletions(names, cobra.ShellCompDirectiveNoFileComp)))
}

func (c *compileFlags) targets() (targets []build.Target, err error) {
	if len(c.targetNames) == 0 {
		t, err := build.DefaultTarget()
		return []build.Target{t}, err
	}
	for _, name := range c.targetNames {
		t, err := build.ParseTarget(name)
		if err != nil {
			return nil, err
		}
		if !slices.Contains(targets, t) {
			targets = append(targets, t)
		}
	}
	return targets, nil
}

// target is for the commands that work on one at a time.
func (c *compileFlags) target(cmd *cobra.Command) (build.Target, error) {
	targets, err := c.targets()
	if err != nil {
		return build.Target{}, err
	}
	if len(targets) > 1 {
		return build.Target{}, usageError(cmd, errors.New(cmd.Name()+" takes one --target"))
	}
	return targets[0], nil
}
