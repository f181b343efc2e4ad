package rig

// This file compiles Java sources and packs class files.

import (
	"archive/zip"
	"bytes"
	"fmt"
	"os"
	"slices"

	"j2go/jvm/classpath"
)

// Javac compiles sources into a folder, with local variable names.
func Javac(jdk *classpath.JDK, output string, flags, sources []string) error {
	fixed := []string{jdkTool(jdk, "javac"), "-J-XX:TieredStopAtLevel=1", "-J-XX:+UseSerialGC",
		"-g", "-encoding", "UTF-8", "-proc:none", "-nowarn", "-d", output}
	return runTool("", slices.Concat(fixed, flags, sources)...)
}

// WriteJar packs the files under some folders, no two of which may have the same name.
func WriteJar(path string, dirs ...string) error {
	var archive bytes.Buffer
	jar := zip.NewWriter(&archive)
	origins := map[string]string{}
	for _, dir := range dirs {
		err := walkFiles(dir, func(name string, data []byte) error {
			if first, ok := origins[name]; ok {
				return fmt.Errorf("%s is in both %s and %s", name, first, dir)
			}
			origins[name] = dir
			file, err := jar.Create(name)
			if err == nil {
				_, err = file.Write(data)
			}
			return err
		})
		if err != nil {
			return err
		}
	}
	if err := jar.Close(); err != nil {
		return err
	}
	return os.WriteFile(path, archive.Bytes(), 0o666)
}
