//go:build apps

package apps_test

import (
	"errors"
	"flag"
	"fmt"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"j2go/tests/rig"
)

var soak = flag.Duration("soak", 5*time.Minute, "how long TestSoak loads the server")

// TestSoak keeps the Tomcat binary under wrk. No request may fail, memory must level off, and SIGTERM must stop it in order.
func TestSoak(t *testing.T) {
	jdk := settings.JDK(t)
	apps, err := rig.FindApps("tests/apps")
	if err != nil {
		t.Fatal(err)
	}
	job, err := apps[slices.IndexFunc(apps, func(app *rig.App) bool { return app.Name == "tomcat" })].Prepare(jdk)
	if err != nil {
		t.Fatal(err)
	}
	command, err := job.Program.Compiled(jdk, settings.Target, filepath.Join(t.TempDir(), job.Name))
	if err != nil {
		t.Fatal(err)
	}
	rig.Timeout += *soak
	err = job.InWorkingFolder(func(dir string) error {
		session, err := job.Server.Start(command.With(job.Args...), dir)
		if err != nil {
			return err
		}
		loadErr := checkMemoryUnderLoad(t, session, job.Server.Load)
		result, err := session.Stop()
		if result.ExitCode != job.ExitCode || !strings.HasSuffix(string(result.Stdout), "server stopped\n") {
			t.Errorf("after SIGTERM: exit code %d, stdout:\n%s", result.ExitCode, result.Stdout)
		}
		return errors.Join(loadErr, err)
	})
	if err != nil {
		t.Error(err)
	}
}

func checkMemoryUnderLoad(t *testing.T, session *rig.Session, path string) error {
	const rounds, tolerance = 5, 1.2
	peaks := make([]float64, rounds)
	for round := range peaks {
		throughput, err := session.Load(path, *soak/rounds)
		if err != nil {
			return err
		}
		var now float64
		if now, peaks[round], err = session.Memory(); err != nil {
			return err
		}
		t.Logf("%.0f requests a second, p99 %v, %.0f MB, peak %.0f MB", throughput.Rate, throughput.P99, now, peaks[round])
	}
	// The first two rounds fill the server's pools.
	if settled, last := peaks[1], peaks[rounds-1]; last > settled*tolerance {
		return fmt.Errorf("peak memory grew from %.0f MB to %.0f MB", settled, last)
	}
	return nil
}
