package main

// This file prints a table row by row, as the figures come in.

import (
	"fmt"
	"io"
	"math"
	"slices"
	"strings"
)

type column struct {
	heading string
	ratio   bool // its geometric mean ends the table
}

// A row has a value for each column, NaN where there is none. A nil row is a failure.
type row []float64

type table struct {
	title   string
	columns []column
	rows    []row
	started bool
}

func (t *table) add(w io.Writer, name string, values row) {
	if !t.started {
		t.started = true
		_, _ = fmt.Fprintf(w, "\n%s\n\n", t.title)
		t.print(w, "", func(i int) string { return t.columns[i].heading })
		t.print(w, "---", func(int) string { return "--:" })
	}
	if values == nil {
		t.print(w, name, func(int) string { return "failed" })
		return
	}
	t.rows = append(t.rows, values)
	t.print(w, name, func(i int) string { return format(values[i]) })
}

func (t *table) finish(w io.Writer) {
	if len(t.rows) < 2 || !slices.ContainsFunc(t.columns, func(c column) bool { return c.ratio }) {
		return
	}
	t.print(w, "geometric mean", func(i int) string {
		if !t.columns[i].ratio {
			return ""
		}
		var logs float64
		for _, values := range t.rows {
			logs += math.Log(values[i])
		}
		return format(math.Exp(logs / float64(len(t.rows))))
	})
}

func (t *table) print(w io.Writer, name string, cell func(column int) string) {
	var line strings.Builder
	fmt.Fprintf(&line, "| %-18s |", name)
	for i, c := range t.columns {
		fmt.Fprintf(&line, " %*s |", len(c.heading), cell(i))
	}
	_, _ = fmt.Fprintln(w, line.String())
}

// format keeps about three significant digits.
func format(x float64) string {
	switch {
	case math.IsNaN(x):
		return ""
	case x >= 100:
		return fmt.Sprintf("%.0f", x)
	case x >= 10:
		return fmt.Sprintf("%.1f", x)
	}
	return fmt.Sprintf("%.2f", x)
}
