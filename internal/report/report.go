// Package report writes the page of `j2go build --report`: one HTML file, with no script and nothing to fetch.
package report

import (
	"bytes"
	_ "embed"
	"fmt"
	"html/template"
	"path/filepath"

	"j2go/analyze/check"
	"j2go/internal/driver"
	"j2go/internal/explain"
	"j2go/internal/input"
)

//go:embed page.html
var pageTemplate string

// The treemap's shape on a wide screen, in CSS pixels.
const (
	mapWidth, mapHeight = 1200, 620
	headingHeight       = 20
)

// A Build is what a report describes.
type Build struct {
	driver.Summary
	Program    *input.Program
	Executable string
	Target     string
	Problems   *check.Report
}

// A tile is a part and its place, in percent of its parent.
type tile struct {
	*Part
	rect
	Hue      int
	Labelled bool // there is room for text
	Tiles    []tile
}

// Page returns the report on a build.
func Page(b Build) ([]byte, error) {
	root, err := measure(b)
	if err != nil {
		return nil, err
	}
	page, err := template.New("report").Funcs(template.FuncMap{
		"size":    formatSize,
		"percent": func(size int64) string { return fmt.Sprintf("%.1f%%", 100*float64(size)/float64(root.Bytes)) },
		"round":   func(x float64) string { return fmt.Sprintf("%.3f", x) },
	}).Parse(pageTemplate)
	if err != nil {
		return nil, err
	}
	var text bytes.Buffer
	err = page.Execute(&text, struct {
		Build
		Name, Main string
		Root       *Part
		Tiles      []tile
		Missing    []explain.MissingPackage
	}{b, filepath.Base(b.Executable), input.Display(b.Program.MainClass), root, layOut(root.Children, mapWidth, mapHeight), explain.MissingPackages(b.Problems)})
	return text.Bytes(), err
}

func layOut(parts []*Part, width, height float64) []tile {
	const minLabelWidth, minLabelHeight, hueStep = 60, 34, 137
	sizes := make([]float64, len(parts))
	for i, p := range parts {
		sizes[i] = float64(p.Bytes)
	}
	var tiles []tile
	for i, r := range squarify(sizes, rect{W: width, H: height}) {
		t := tile{
			Part: parts[i], rect: rect{100 * r.X / width, 100 * r.Y / height, 100 * r.W / width, 100 * r.H / height},
			Hue: (210 + i*hueStep) % 360, Labelled: r.W >= minLabelWidth && r.H >= minLabelHeight,
		}
		if t.Labelled {
			r.H -= headingHeight
		}
		t.Tiles = layOut(parts[i].Children, r.W, r.H)
		tiles = append(tiles, t)
	}
	return tiles
}

func formatSize(size int64) string {
	if size < 1<<20 {
		return fmt.Sprintf("%.1f KB", float64(size)/(1<<10))
	}
	return fmt.Sprintf("%.1f MB", float64(size)/(1<<20))
}
