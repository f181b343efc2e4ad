// What a program takes from the machine that it runs on, and what it carries with it.

package hosting_test

import (
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"j2go/tests/rig"
)

const unknownUser = 54321

func (h *host) testResources(t *testing.T) {
	for _, main := range []string{"JarResources", "OwnResources"} {
		compare(t, process(t, h.hotSpot(main), t.TempDir()), process(t, h.command(main), t.TempDir()))
	}
}

func (h *host) testSealedPackages(t *testing.T) {
	for _, order := range []string{"Insider Outsider Outsider Insider$Colleague", "Outsider Insider", "Outsider$Heir Outsider"} {
		names := strings.Fields(order)
		compare(t, process(t, h.hotSpot("SealedPackages").With(names...), t.TempDir()), process(t, h.command("SealedPackages").With(names...), t.TempDir()))
	}
}

// surroundings returns the same run of Surroundings on HotSpot and on j2go.
func (h *host) surroundings(t *testing.T, env ...string) (hotSpot, j2go *exec.Cmd) {
	const name = "café"
	dir := t.TempDir()
	must(t, os.WriteFile(filepath.Join(dir, name), []byte("four"), 0o666))
	env = append(env, "GREETING=grüß")
	return process(t, h.hotSpot("Surroundings").With(name), dir, env...), process(t, h.command("Surroundings").With(name), dir, env...)
}

func (h *host) testEnvironment(t *testing.T) {
	for _, env := range []string{
		"", "LC_ALL=C TZ=Asia/Kathmandu", "LANG=C.UTF-8 TZ=:America/New_York HOME=/elsewhere",
		"LC_ALL=POSIX LANG=C.UTF-8 TZ=ABC+3:30", "LC_CTYPE=C.UTF-8 TZ=Nowhere/Known", "LC_ALL=C.UTF-8 TZ=",
	} {
		t.Run(env, func(t *testing.T) {
			hotSpot, j2go := h.surroundings(t, strings.Fields(env)...)
			compare(t, hotSpot, j2go)
		})
	}
}

func (h *host) testUnknownUser(t *testing.T) {
	for _, env := range [][]string{{"LC_ALL=C.UTF-8"}, {"LC_ALL=C.UTF-8", "HOME=/home/guest"}} {
		hotSpot, j2go := h.surroundings(t, env...)
		compare(t, asUser(t, unknownUser, hotSpot), asUser(t, unknownUser, j2go))
	}
}

// testEmptyRoot runs the binary, which is the only file in root, with no /dev, /proc or /etc.
func (h *host) testEmptyRoot(t *testing.T, root string) {
	if settings.Target != "" {
		t.Skip("the emulator would have to be in the root too")
	}
	alone := asUser(t, unknownUser, process(t, rig.Command{Words: []string{"/program"}}, "/"))
	alone.SysProcAttr.Chroot = root
	compare(t, process(t, h.hotSpot("SelfContained"), t.TempDir(), "TZ=UTC"), alone)
}
