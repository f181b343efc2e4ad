//go:build apps

package apps_test

import (
	"bufio"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"testing"

	"j2go/tests/rig"
)

// A database that is killed in mid-write must reopen with every committed row, on HotSpot too.
func TestKilledDatabase(t *testing.T) {
	jdk, dir := settings.JDK(t), t.TempDir()
	apps, err := rig.FindApps("tests/apps")
	if err != nil {
		t.Fatal(err)
	}
	job, err := apps[slices.IndexFunc(apps, func(app *rig.App) bool { return app.Name == "h2file" })].Prepare(jdk)
	if err != nil {
		t.Fatal(err)
	}
	binary, err := job.Program.Compiled(jdk, settings.Target, filepath.Join(t.TempDir(), "ledger"))
	if err != nil {
		t.Fatal(err)
	}
	checkers := []rig.Command{binary, job.Program.HotSpot(jdk)}
	for round, commits := range []int{1, 37, 400, 1500} {
		committed := writeUntilKilled(t, binary, dir, commits)
		// They take turns at being the first to open the damaged file.
		slices.Reverse(checkers)
		for _, checker := range checkers {
			result, err := checker.With("check").Run(dir)
			found, _ := strconv.Atoi(strings.TrimSpace(string(result.Stdout)))
			if err != nil || found < committed || found > committed+1 {
				t.Fatalf("round %d: %d batches were committed, but %s found %d (%v)\n%s", round, committed, checker.Words[0], found, err, result.Stderr)
			}
		}
	}
}

// writeUntilKilled kills the writer after some commits, and returns the last one that it announced.
func writeUntilKilled(t *testing.T, binary rig.Command, dir string, commits int) (last int) {
	writer := exec.CommandContext(t.Context(), binary.Words[0], binary.With("write").Words[1:]...)
	writer.Dir, writer.Stderr = dir, t.Output()
	stdout, err := writer.StdoutPipe()
	if err == nil {
		err = writer.Start()
	}
	for lines := bufio.NewScanner(stdout); err == nil && lines.Scan(); {
		last, err = strconv.Atoi(lines.Text())
		if commits--; commits == 0 && err == nil {
			err = writer.Process.Signal(os.Kill)
		}
	}
	if err != nil {
		t.Fatal(err)
	}
	if ended := writer.Wait(); commits > 0 {
		t.Fatalf("the writer ended by itself: %v", ended)
	}
	return last
}
