// What the commands that compile have in common: their flags, the cache, and interruption.

package main

import (
	"context"
	"errors"
	"os"
	"os/signal"
	"slices"
	"syscall"
	"time"

	"github.com/spf13/cobra"

	"j2go/internal/build"
	"j2go/internal/cache"
	"j2go/internal/driver"
	"j2go/internal/input"
	"j2go/internal/pack"
)

// stopDelay is how long an interrupted command has to end its child processes and tidy up.
const stopDelay = 2 * time.Second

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

// session calls work with the cache open, and with a context that a signal cancels.
func (c *compileFlags) session(term *terminal, program *input.Program, work func(context.Context, driver.Options) error) error {
	locales, err := pack.ParseLocales(c.locales, program.JDK)
	if err != nil {
		return err
	}
	return withCache(term, func(ctx context.Context, store *cache.Cache) error {
		program.Exclude(store.Dir())
		options := driver.Options{Program: program, ClosedWorld: c.closedWorld, Locales: locales, Cache: store, Progress: term.progress}
		if c.natives != "" {
			if err := options.AddNatives(c.natives); err != nil {
				return err
			}
		}
		return work(ctx, options)
	})
}

func withCache(term *terminal, work func(context.Context, *cache.Cache) error) error {
	store, err := cache.Open()
	if err != nil {
		return err
	}
	paceCollector()
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM)
	defer stop()
	done := make(chan error, 1)
	go func() { done <- work(ctx, store) }()
	select {
	case err = <-done:
	case <-ctx.Done():
		select {
		case err = <-done:
		case <-time.After(stopDelay):
			err = ctx.Err()
		}
	}
	// A failure after a signal is that of a child that the signal ended.
	if err != nil && ctx.Err() != nil {
		err = context.Canceled
	}
	term.endProgress()
	if closeErr := store.Close(); closeErr != nil && err == nil {
		term.note("cannot tidy the cache: %v", closeErr)
	}
	return err
}
