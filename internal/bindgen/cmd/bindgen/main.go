// Bindgen rewrites the generated files of j2go's runtime. `go generate ./...` runs it.
//
// Usage:
//
//	bindgen ROOT
package main

import (
	"errors"
	"fmt"
	"os"

	"j2go/internal/bindgen"
)

func main() {
	if len(os.Args) != 2 {
		fmt.Fprintln(os.Stderr, "usage: bindgen ROOT")
		os.Exit(2)
	}
	if err := generate(os.Args[1]); err != nil {
		fmt.Fprintln(os.Stderr, "bindgen:", err)
		os.Exit(1)
	}
}

// generate writes the bindings of the valid directives even when others are wrong,
// so that one mistake does not leave the tree unable to build.
func generate(root string) error {
	set, invalid := bindgen.LoadRuntime(root)
	if set == nil {
		return invalid
	}
	files, err := set.RuntimeFiles()
	if err == nil {
		err = files.Write()
	}
	return errors.Join(invalid, err)
}
