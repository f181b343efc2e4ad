package rig

// This file serves tests that drive one Java program of their own.

import (
	"fmt"

	"j2go/jvm/classpath"
)

// CompileSource compiles one [Source], given by its path in the source tree, and returns its program.
func CompileSource(jdk *classpath.JDK, path string) (Program, error) {
	sources, err := FindSources(path)
	if err != nil {
		return Program{}, err
	}
	if len(sources) != 1 {
		return Program{}, fmt.Errorf("%s matches %d files, not one", path, len(sources))
	}
	if err := CompileSources(jdk, sources); err != nil {
		return Program{}, err
	}
	return sources[0].Program(jdk), nil
}
