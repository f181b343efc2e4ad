package process

import (
	"os"
	"path/filepath"
	"testing"
	"time"
)

func TestParseStatusWithAwkwardName(t *testing.T) {
	const line = "42 (a) b (c) S 7 42 42 0 -1 4194304 1 0 0 0 30 12 0 0 20 0 1 0 500 1 1\n"
	got, ok := parseStatus(line, 1_000_000)
	if want := (processStatus{parent: 7, cpuMillis: 420, startMillis: 1_005_000}); !ok || got != want {
		t.Errorf("got %+v, %v; want %+v", got, ok, want)
	}
	if _, ok := parseStatus(line[:40], 0); ok {
		t.Error("a truncated line was accepted")
	}
}

func TestOffsetOfPOSIXRule(t *testing.T) {
	july := time.Date(2024, 7, 1, 0, 0, 0, 0, time.UTC)
	for rule, want := range map[string]string{
		"ABC+3": "GMT-03:00", "<+0545>-5:45": "GMT+05:45", "CET-1CEST,M3.5.0,M10.5.0/3": "GMT+02:00", "nonsense": "GMT", "": "GMT",
	} {
		if got := offsetID(july.In(zoneOfRule(rule))); got != want {
			t.Errorf("%q: got %s, want %s", rule, got, want)
		}
	}
}

func TestZoneOfFile(t *testing.T) {
	root := t.TempDir()
	must := func(err error) {
		if err != nil {
			t.Fatal(err)
		}
	}
	must(os.MkdirAll(filepath.Join(root, "zoneinfo/Asia"), 0o755))
	for name, content := range map[string]string{"zoneinfo/Asia/Tokyo": "JST", "zoneinfo/Asia/Seoul": "KST", "zoneinfo/posixrules": "KST", "copy": "KST", "other": "???"} {
		must(os.WriteFile(filepath.Join(root, name), []byte(content), 0o644))
	}
	must(os.Symlink("./zoneinfo//Asia/Tokyo", filepath.Join(root, "link")))
	for file, want := range map[string]string{"link": "Asia/Tokyo", "copy": "Asia/Seoul", "other": "", "absent": ""} {
		if got := zoneOfFile(filepath.Join(root, file), filepath.Join(root, "zoneinfo")); got != want {
			t.Errorf("%s: got %q, want %q", file, got, want)
		}
	}
}
