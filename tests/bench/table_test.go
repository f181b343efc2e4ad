package main

import (
	"math"
	"strings"
	"testing"
)

func TestTableEndsWithTheGeometricMeanOfItsRatios(t *testing.T) {
	var text strings.Builder
	table := table{title: "Title", columns: []column{{heading: "time ms"}, {heading: "speed-up", ratio: true}}}
	table.add(&text, "a", row{1234.5, 2})
	table.add(&text, "b", nil)
	table.add(&text, "c", row{math.NaN(), 200})
	table.finish(&text)
	want := `
Title

|                    | time ms | speed-up |
| ---                |     --: |      --: |
| a                  |    1234 |     2.00 |
| b                  |  failed |   failed |
| c                  |         |      200 |
| geometric mean     |         |     20.0 |
`
	if text.String() != want {
		t.Errorf("got:%s\nwant:%s", text.String(), want)
	}
}
