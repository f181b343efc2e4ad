// Writing a program out as a Go module.

package driver

import (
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
	var generated recordingSink
	if r, err = Generate(ctx, o, &generated); err != nil {
		return nil, err
	}
	packages := generated.linked(r.Compiled)
	if err := emit.Write(ctx, packages, module.Dir, o.Cache, o.Progress); err != nil {
		return nil, err
	}
	r.Packages = len(packages)
	if err := build.WriteFile(filepath.Join(module.Dir, "README.md"), emit.Readme(input.Display(o.Program.MainClass), o.Target)); err != nil {
		return nil, err
	}
	return r, emit.Install(module.Dir, dir)
}
