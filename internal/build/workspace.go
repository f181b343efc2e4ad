// The runtime's module, written out on disk.

package build

import (
	"context"
	"fmt"
	"os"
	"path/filepath"
	"strings"

	"j2go"
)

// Module is the path of the module that a program is built in.
const Module = "j2go"

// A Workspace is a folder that holds the runtime's module, for the go command to work in.
type Workspace struct {
	Dir string
	// Packages are those that have been added to the module, and are to be compiled with the runtime.
	Packages []string

	usesOthers bool
}

// NewWorkspace writes the runtime's module into an empty folder.
func NewWorkspace(dir string) (*Workspace, error) {
	return &Workspace{Dir: dir}, j2go.WalkRuntime(func(name string, data []byte) error {
		return WriteFile(filepath.Join(dir, name), data)
	})
}

// Use lets the added packages import from another module, and from what that requires.
func (w *Workspace) Use(moduleDir string) error {
	w.usesOthers = true
	text := fmt.Appendf(nil, "go %s.0\n\nuse (\n\t.\n\t%q\n)\n", strings.TrimPrefix(language, "go"), moduleDir)
	if err := WriteFile(filepath.Join(w.Dir, "go.work"), text); err != nil {
		return err
	}
	// A module's vendor folder does not serve a workspace.
	return os.RemoveAll(filepath.Join(w.Dir, "vendor"))
}

// Vendor copies the libraries that the module's packages use into it, unless they came with it.
func (w *Workspace) Vendor(ctx context.Context, tc *Toolchain, target Target) error {
	if _, err := os.Stat(filepath.Join(w.Dir, "vendor")); err == nil {
		return nil
	}
	scope := "mod"
	if w.usesOthers {
		scope = "work"
	}
	_, err := w.goCommand(ctx, tc, target, scope, "vendor")
	return err
}

func (w *Workspace) goCommand(ctx context.Context, tc *Toolchain, target Target, args ...string) ([]byte, error) {
	env := tc.Environ(target)
	if w.usesOthers {
		env = append(env, "GOWORK="+filepath.Join(w.Dir, "go.work"))
	}
	return run(ctx, w.Dir, env, tc.Command(), args...)
}
