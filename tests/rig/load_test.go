package rig

import (
	"testing"
	"time"
)

func TestParseLoadReport(t *testing.T) {
	const report = "  Latency Distribution\n     50%  900.00us\n     99%    1.50s\n  10 requests in 1s\nRequests/sec:   5120.25\n"
	if got, err := ParseLoadReport(report); got != (Throughput{5120.25, 1500 * time.Millisecond}) || err != nil {
		t.Errorf("got %+v, error %v", got, err)
	}
	if _, err := ParseLoadReport(report + "  Non-2xx or 3xx responses: 3\n"); err == nil {
		t.Error("failed requests are no error")
	}
}
