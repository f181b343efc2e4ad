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

func TestParseLoadReport(t *testing.T) {
	const report = "  Latency Distribution\n     50%  900.00us\n     99%    1.50s\n  10 requests in 1s\nRequests/sec:   5120.25\n"
	if rate, p99, err := parseLoadReport(report); rate != 5120.25 || p99 != 1500 || err != nil {
		t.Errorf("got %v a second, p99 %v ms, error %v", rate, p99, err)
	}
	if _, _, err := parseLoadReport(report + "  Non-2xx or 3xx responses: 3\n"); err == nil {
		t.Error("failed requests are no error")
	}
}
