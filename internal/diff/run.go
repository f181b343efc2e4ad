// Package diff runs a program in several ways and compares what it does.
package diff

import (
	"bytes"
	"context"
	"crypto/sha256"
	"errors"
	"fmt"
	"hash"
	"io"
	"os"
	"os/exec"
	"time"
)

const (
	// maxKept is how much of each stream is kept for showing. All of it is compared.
	maxKept = 16 << 20
	// drainDelay is how long a finished program's children may hold its output open.
	drainDelay = time.Second
)

// A Side is one way to run the program.
type Side struct {
	Name    string
	Command []string
	Env     []string // added to this process's
}

// An Outcome is what a run did.
type Outcome struct {
	Side           string
	Stdout, Stderr Output
	// Status is "exit status 0", "signal: killed" and so on.
	Status  string
	Elapsed time.Duration
}

// Output is a stream's content.
type Output struct {
	kept bytes.Buffer
	size int64
	hash hash.Hash
}

func (o *Output) Write(p []byte) (int, error) {
	o.kept.Write(p[:min(len(p), maxKept-o.kept.Len())])
	o.size += int64(len(p))
	return o.hash.Write(p)
}

func (o *Output) equal(other *Output) bool { return bytes.Equal(o.hash.Sum(nil), other.hash.Sum(nil)) }

// A Runner gives every run the same arguments and input.
type Runner struct {
	args  []string
	stdin *replay
}

// NewRunner returns a Runner. It reads stdin only as fast as a program does.
func NewRunner(args []string, stdin io.Reader) *Runner { return &Runner{args, &replay{source: stdin}} }

// Run runs a side to its end, or until a timeout that is not zero. Timing out is an outcome, not an error.
func (r *Runner) Run(ctx context.Context, side Side, timeout time.Duration) (*Outcome, error) {
	limited := ctx
	if timeout > 0 {
		var cancel context.CancelFunc
		limited, cancel = context.WithTimeout(ctx, timeout)
		defer cancel()
	}
	out := &Outcome{Side: side.Name, Stdout: Output{hash: sha256.New()}, Stderr: Output{hash: sha256.New()}}
	cmd := exec.CommandContext(limited, side.Command[0], side.Command[1:]...)
	cmd.Args, cmd.Env = append(cmd.Args, r.args...), append(os.Environ(), side.Env...)
	cmd.Stdout, cmd.Stderr, cmd.WaitDelay = &out.Stdout, &out.Stderr, drainDelay
	stdin, err := cmd.StdinPipe()
	if err != nil {
		return nil, err
	}
	started := time.Now()
	if err := cmd.Start(); err != nil {
		return nil, fmt.Errorf("cannot start the %s program: %w", side.Name, err)
	}
	go func() {
		// A program need not read all of its input.
		_, _ = io.Copy(stdin, r.stdin.reader())
		_ = stdin.Close()
	}()
	err = cmd.Wait()
	if ctx.Err() != nil {
		return nil, context.Cause(ctx)
	}
	if _, exited := errors.AsType[*exec.ExitError](err); err != nil && !exited && !errors.Is(err, exec.ErrWaitDelay) && limited.Err() == nil {
		return nil, fmt.Errorf("running the %s program: %w", side.Name, err)
	}
	out.Status, out.Elapsed = cmd.ProcessState.String(), time.Since(started)
	if limited.Err() != nil {
		out.Status = timedOut
	}
	return out, nil
}

const timedOut = "timed out"

// TimedOut reports whether the run was stopped.
func (o *Outcome) TimedOut() bool { return o.Status == timedOut }
