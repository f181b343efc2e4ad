// What the commands print: results on stdout; notes, progress and errors on stderr.

package main

import (
	"encoding/json"
	"fmt"
	"os"
	"strconv"
	"strings"
	"sync"
	"time"
	"unicode"

	"golang.org/x/term"
)

const (
	prefix = "j2go: "
	indent = "      "
	// redrawInterval spaces out updates of the progress line.
	redrawInterval = 100 * time.Millisecond
)

type terminal struct {
	quiet, json bool

	mu       sync.Mutex
	isTTY    bool
	started  time.Time
	lastDraw time.Time // zero while no progress line is showing
}

func newTerminal() *terminal {
	return &terminal{isTTY: term.IsTerminal(int(os.Stderr.Fd())) && os.Getenv("TERM") != "dumb", started: time.Now()}
}

// say prints a line of a result, unless --quiet or --json was given.
func (t *terminal) say(format string, args ...any) {
	if !t.quiet {
		t.answer(format, args...)
	}
}

// answer prints a line that is the very thing asked for, unless --json was given.
func (t *terminal) answer(format string, args ...any) {
	if !t.json {
		t.write(os.Stdout, printable(fmt.Sprintf(format, args...)))
	}
}

// note prints a remark or warning, unless --quiet was given.
func (t *terminal) note(format string, args ...any) {
	if !t.quiet {
		t.write(os.Stderr, labelled(fmt.Sprintf(format, args...)))
	}
}

// result prints a value if --json was given.
func (t *terminal) result(value any) error {
	if !t.json {
		return nil
	}
	text, err := json.MarshalIndent(value, "", "  ")
	if err == nil {
		t.write(os.Stdout, string(text))
	}
	return err
}

// complain prints a fault, even if --quiet was given.
func (t *terminal) complain(message string) { t.write(os.Stderr, labelled(message)) }

func (t *terminal) fail(err error) {
	t.complain(err.Error())
	// A map of strings always encodes.
	_ = t.result(map[string]string{"error": err.Error()})
}

// progress shows how far a phase has come, on a terminal only.
func (t *terminal) progress(phase string, done, total int) {
	t.mu.Lock()
	defer t.mu.Unlock()
	if !t.isTTY || t.quiet || done > 0 && time.Since(t.lastDraw) < redrawInterval {
		return
	}
	if total > 0 {
		phase += fmt.Sprintf(" %d/%d", done, total)
	}
	t.lastDraw = time.Now()
	fmt.Fprintf(os.Stderr, "\r\x1b[K%s%s (%.0f s)", prefix, phase, time.Since(t.started).Seconds())
}

// endProgress clears the progress line.
func (t *terminal) endProgress() {
	t.mu.Lock()
	defer t.mu.Unlock()
	if !t.lastDraw.IsZero() {
		fmt.Fprint(os.Stderr, "\r\x1b[K")
		t.lastDraw = time.Time{}
	}
}

func (t *terminal) write(to *os.File, text string) {
	t.endProgress()
	// With the terminal gone there is nowhere to report a failure.
	_, _ = fmt.Fprintln(to, text)
}

// labelled marks a message as j2go's, and aligns its further lines under the first.
func labelled(message string) string {
	return prefix + strings.ReplaceAll(printable(message), "\n", "\n"+indent)
}

// printable escapes control characters, so that a name from a jar cannot drive the terminal.
func printable(text string) string {
	var out strings.Builder
	for _, r := range text {
		if unicode.IsControl(r) && r != '\n' && r != '\t' {
			out.WriteString(strings.Trim(strconv.QuoteRune(r), "'"))
		} else {
			out.WriteRune(r)
		}
	}
	return out.String()
}

func megabytes(size int64) string { return fmt.Sprintf("%.1f MB", float64(size)/(1<<20)) }

func plural(n int, one, many string) string {
	if n == 1 {
		return "1 " + one
	}
	return strconv.Itoa(n) + " " + many
}
