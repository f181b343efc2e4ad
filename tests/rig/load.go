package rig

// This file puts a server under load, with wrk, and reads its memory use.

import (
	"errors"
	"fmt"
	"os"
	"os/exec"
	"regexp"
	"strconv"
	"time"
)

// Connections is the number that [Session.Load] keeps open.
const Connections = 256

// Throughput is how well a server did under load.
type Throughput struct {
	Rate float64 // requests a second
	P99  time.Duration
}

// Load requests a path as fast as it can for a while. Any failed request is an error.
func (s *Session) Load(path string, duration time.Duration) (Throughput, error) {
	seconds := strconv.Itoa(max(int(duration.Seconds()), 1))
	report, err := exec.Command("wrk", "--latency", "-t1", "-c", strconv.Itoa(Connections), "-d", seconds, "--timeout", "20", s.URL+path).CombinedOutput()
	if err != nil {
		return Throughput{}, fmt.Errorf("wrk: %w\n%s", err, report)
	}
	return ParseLoadReport(string(report))
}

var (
	rateSyntax   = regexp.MustCompile(`Requests/sec:\s+([\d.]+)`)
	p99Syntax    = regexp.MustCompile(`(?m)^\s+99%\s+(\S+)`)
	errorsSyntax = regexp.MustCompile(`Non-2xx|Socket errors`)
	memorySyntax = regexp.MustCompile(`VmHWM:\s+(\d+) kB\s+VmRSS:\s+(\d+) kB`)
)

// ParseLoadReport reads the output of wrk --latency.
func ParseLoadReport(report string) (Throughput, error) {
	rateMatch, p99Match := rateSyntax.FindStringSubmatch(report), p99Syntax.FindStringSubmatch(report)
	if rateMatch == nil || p99Match == nil || errorsSyntax.MatchString(report) {
		return Throughput{}, fmt.Errorf("wrk reports:\n%s", report)
	}
	rate, rateErr := strconv.ParseFloat(rateMatch[1], 64)
	p99, p99Err := time.ParseDuration(p99Match[1])
	return Throughput{rate, p99}, errors.Join(rateErr, p99Err)
}

// Memory returns the server's resident size in megabytes: the present one, and the highest so far.
func (s *Session) Memory() (now, peak float64, err error) {
	status, err := os.ReadFile(fmt.Sprintf("/proc/%d/status", s.Pid))
	match := memorySyntax.FindStringSubmatch(string(status))
	if match == nil {
		return 0, 0, errors.Join(errors.New("the server has ended"), err)
	}
	peak, peakErr := strconv.ParseFloat(match[1], 64)
	now, nowErr := strconv.ParseFloat(match[2], 64)
	return now / 1024, peak / 1024, errors.Join(peakErr, nowErr)
}
