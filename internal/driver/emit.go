// Writing a program out as a Go module.

package driver

import (
	"cmp"
	"context"
	"fmt"
	"path/filepath"

	"j2go/internal/build"
	"j2go/internal/emit"
	"j2go/internal/input"
)

// Emit writes the module into dir, which changes only once all of it is ready.
func Emit(ctx context.Context, o Options, tc *build.Toolchain, dir string) (r *Result, err error) {
	module := o.workspace
	if module == nil {
		if module, err = o.newWorkspace(); err != nil {
			return nil, err
		}
	}
	if err := module.Vendor(ctx, tc, o.Target); err != nil {
		return nil, fmt.Errorf("cannot copy the Go libraries that the runtime uses: %w", err)
	}
	writer := emit.NewWriter(ctx, module.Dir, o.Cache, o.Progress)
	r, err = Generate(ctx, o, writer)
	packages, writeErr := writer.Wait()
	if err := cmp.Or(writeErr, err); err != nil {
		return nil, err
	}
	r.Packages = packages
	if err := build.WriteFile(filepath.Join(module.Dir, "README.md"), emit.Readme(input.Display(o.Program.MainClass), o.Target)); err != nil {
		return nil, err
	}
	return r, emit.Install(module.Dir, dir)
}
