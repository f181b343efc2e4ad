// Describing how two outcomes differ.

package diff

import (
	"fmt"
	"slices"
	"strings"

	"github.com/aymanbagabas/go-udiff"
)

const (
	// Only a window of lines from the first difference on is diffed, which keeps the time linear.
	windowLines   = 200
	contextLines  = 3
	maxLineLength = 400
)

// A Difference is one way in which two runs disagree.
type Difference struct {
	Sides [2]string `json:"sides"`
	// What is "stdout", "stderr" or "exit code".
	What string `json:"what"`
	// Detail is a unified diff of a stream, or the two statuses.
	Detail string `json:"detail"`
}

// Compare returns the differences between two outcomes, if any.
func Compare(a, b *Outcome) []Difference {
	var found []Difference
	sides := [2]string{a.Side, b.Side}
	if !a.Stdout.equal(&b.Stdout) {
		found = append(found, Difference{sides, "stdout", describe(sides, &a.Stdout, &b.Stdout)})
	}
	if !a.Stderr.equal(&b.Stderr) {
		found = append(found, Difference{sides, "stderr", describe(sides, &a.Stderr, &b.Stderr)})
	}
	if a.Status != b.Status {
		found = append(found, Difference{sides, "exit code", fmt.Sprintf("%s: %s\n%s: %s", a.Side, a.Status, b.Side, b.Status)})
	}
	return found
}

func describe(sides [2]string, a, b *Output) string {
	left, right := slices.Collect(strings.Lines(a.kept.String())), slices.Collect(strings.Lines(b.kept.String()))
	first := commonPrefix(left, right)
	if first == len(left) && first == len(right) {
		return fmt.Sprintf("the first %d MB agree, of %d and %d bytes", maxKept>>20, a.size, b.size)
	}
	start := max(first-contextLines, 0)
	column := 0
	if first < len(left) && first < len(right) {
		column = commonPrefix([]byte(left[first]), []byte(right[first]))
	}
	window := func(lines []string) string {
		var text strings.Builder
		for _, line := range lines[start:min(len(lines), start+windowLines)] {
			text.WriteString(abridge(line, column))
		}
		return text.String()
	}
	var label string
	if start > 0 {
		label = fmt.Sprintf(" (line 1 here is its line %d)", start+1)
	}
	text := udiff.Unified(sides[0]+label, sides[1]+label, window(left), window(right))
	if end := start + windowLines; len(left) > end || len(right) > end {
		text += fmt.Sprintf("(not shown beyond line %d)", end)
	}
	return strings.TrimSuffix(text, "\n")
}

func commonPrefix[T comparable](a, b []T) (n int) {
	for n < len(a) && n < len(b) && a[n] == b[n] {
		n++
	}
	return n
}

// abridge cuts a long line down to the part around a column.
func abridge(line string, column int) string {
	if len(line) <= maxLineLength {
		return line
	}
	start := min(max(column-maxLineLength/2, 0), len(line)-maxLineLength)
	return "..." + strings.TrimSuffix(line[start:start+maxLineLength], "\n") + "...\n"
}
