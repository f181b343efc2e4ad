package rig

// This file runs a program in a fixed environment and compares what it did.

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"slices"
	"strings"
	"syscall"
	"time"

	"github.com/aymanbagabas/go-udiff"
)

// Timeout bounds each run of a program. When it passes, the program is asked for a thread dump and killed.
var Timeout = 3 * time.Minute

// A Command starts a program. The program's arguments go at the end of its words.
type Command struct {
	Words   []string
	Options []string // for J2GO_OPTS
	Env     []string // NAME=value, beside the fixed environment
}

// With returns the command with more words.
func (c Command) With(words ...string) Command {
	c.Words = slices.Concat(c.Words, words)
	return c
}

// A Result is what a program did.
type Result struct {
	Stdout   []byte
	Stderr   []byte // shown with a difference, but not compared
	ExitCode int    // 128 plus the signal for a process that a signal killed
	Elapsed  time.Duration
	// Effects lists what else is compared, a line each: files written, responses served.
	Effects string
}

// A Process is a running command.
type Process struct {
	cmd            *exec.Cmd
	context        context.Context
	cancel         context.CancelFunc
	started        time.Time
	stdout, stderr bytes.Buffer
}

// Start starts the command in a folder.
func (c Command) Start(dir string) (*Process, error) {
	p := &Process{}
	p.context, p.cancel = context.WithTimeout(context.Background(), Timeout)
	p.cmd = exec.CommandContext(p.context, c.Words[0], c.Words[1:]...)
	p.cmd.Dir, p.cmd.Stdout, p.cmd.Stderr = dir, &p.stdout, &p.stderr
	p.cmd.Env = slices.Concat(os.Environ(), []string{
		"LC_ALL=C.UTF-8", "TZ=UTC", "J2GO_OPTS=" + strings.Join(c.Options, " "),
	}, c.Env)
	p.cmd.Cancel = func() error { return p.cmd.Process.Signal(syscall.SIGQUIT) }
	p.cmd.WaitDelay = 2 * time.Second
	p.started = time.Now()
	if err := p.cmd.Start(); err != nil {
		p.cancel()
		return nil, err
	}
	return p, nil
}

// Wait waits for the process to end. Any exit code is a result, not an error.
func (p *Process) Wait() (Result, error) {
	defer p.cancel()
	err := p.cmd.Wait()
	result := Result{Stdout: p.stdout.Bytes(), Stderr: p.stderr.Bytes(), Elapsed: time.Since(p.started)}
	if p.context.Err() != nil {
		return result, fmt.Errorf("still running after %v\nstdout:\n%s\nstderr:\n%s", Timeout, excerpt(p.stdout.String()), excerpt(p.stderr.String()))
	}
	if exit, ok := errors.AsType[*exec.ExitError](err); ok {
		result.ExitCode, err = exit.ExitCode(), nil
		if status := exit.Sys().(syscall.WaitStatus); status.Signaled() {
			result.ExitCode = 128 + int(status.Signal())
		}
	}
	return result, err
}

// Run runs the command in a folder, to its end.
func (c Command) Run(dir string) (Result, error) {
	p, err := c.Start(dir)
	if err != nil {
		return Result{}, err
	}
	return p.Wait()
}

// Compare returns an error that shows how a result differs from HotSpot's, or nil.
func Compare(hotSpot, got Result) error {
	var report strings.Builder
	if got.ExitCode != hotSpot.ExitCode {
		fmt.Fprintf(&report, "exit code %d, but %d on HotSpot\n", got.ExitCode, hotSpot.ExitCode)
	}
	report.WriteString(excerpt(udiff.Unified("HotSpot's stdout", "j2go's stdout", string(hotSpot.Stdout), string(got.Stdout))))
	report.WriteString(excerpt(udiff.Unified("HotSpot's effects", "j2go's effects", hotSpot.Effects, got.Effects)))
	if report.Len() == 0 {
		return nil
	}
	if len(got.Stderr) > 0 {
		report.WriteString("j2go's stderr:\n" + excerpt(string(got.Stderr)))
	}
	return errors.New(report.String())
}

// excerpt keeps the start of a long text.
func excerpt(text string) string {
	const maxLines, maxLineLength = 60, 400
	var kept strings.Builder
	for i, line := range slices.Collect(strings.Lines(text)) {
		if i == maxLines {
			kept.WriteString("...\n")
			break
		}
		if len(line) > maxLineLength {
			line = line[:maxLineLength] + "...\n"
		}
		kept.WriteString(line)
	}
	return kept.String()
}
