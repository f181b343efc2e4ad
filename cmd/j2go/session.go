// Running a command with the cache open, and stopping it when a signal comes.

package main

import (
	"context"
	"os"
	"os/signal"
	"syscall"
	"time"

	"j2go/internal/cache"
	"j2go/internal/driver"
	"j2go/internal/input"
	"j2go/internal/pack"
)

// stopDelay is how long an interrupted command has to end its child processes and tidy up.
const stopDelay = 2 * time.Second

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
