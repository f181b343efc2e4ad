package rig

// This file handles programs that are one Java file each.

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"j2go/jvm/classfile"
	"j2go/jvm/classpath"
)

// A Source is a program in one file, in the unnamed package. Comment lines can give it settings:
//
//	// options: -Xmx64m --add-opens=java.base/java.lang=ALL-UNNAMED
//	// javac: --add-exports java.base/jdk.internal.misc=ALL-UNNAMED
//	// releases: 17 21
//	// unemulated: why it cannot run under qemu
//
// A file in a folder named like jdk21 needs that release or a later one.
type Source struct {
	Group, Name string // the folder's name, and the class's
	path, text  string
}

var (
	settingSyntax = regexp.MustCompile(`(?m)^// (options|javac|releases|unemulated): (.*)$`)
	groupSyntax   = regexp.MustCompile(`^jdk(\d+)$`)
)

// FindSources returns the files that match a pattern, relative to the source tree.
func FindSources(pattern string) ([]Source, error) {
	paths, err := filepath.Glob(filepath.Join(Root(), pattern))
	var sources []Source
	for _, path := range paths {
		text, err := os.ReadFile(path)
		if err != nil {
			return nil, err
		}
		name := strings.TrimSuffix(filepath.Base(path), ".java")
		sources = append(sources, Source{Group: filepath.Base(filepath.Dir(path)), Name: name, path: path, text: string(text)})
	}
	return sources, err
}

func (s Source) setting(name string) []string {
	var words []string
	for _, match := range settingSyntax.FindAllStringSubmatch(s.text, -1) {
		if match[1] == name {
			words = append(words, strings.Fields(match[2])...)
		}
	}
	return words
}

// RunsOn reports whether the program is meant for a JDK's release.
func (s Source) RunsOn(jdk *classpath.JDK) bool {
	if match := groupSyntax.FindStringSubmatch(s.Group); match != nil {
		if least, _ := strconv.Atoi(match[1]); jdk.Release < least {
			return false
		}
	}
	releases := s.setting("releases")
	return releases == nil || slices.Contains(releases, strconv.Itoa(jdk.Release))
}

// Obstacle returns the reason why the program cannot be tested on a target other than the default, or "".
func (s Source) Obstacle(target string) string {
	if target == "" {
		return ""
	}
	return strings.Join(s.setting("unemulated"), " ")
}

func (s Source) classes(jdk *classpath.JDK) entry {
	return entryFor("classes", s.Name, s.text, jdk.Home, jdk.Version)
}

// Program returns the program that [CompileSources] has made of the file.
func (s Source) Program(jdk *classpath.JDK) Program {
	return Program{ClassPath: []string{s.classes(jdk).path()}, Main: s.Name, Options: s.setting("options")}
}

// Expected returns the program's result on HotSpot, with no arguments.
func (s Source) Expected(jdk *classpath.JDK) (Result, error) {
	return entryFor("result", s.classes(jdk).path()).cachedResult(func() (result Result, err error) {
		err = inTempDir("", func(dir string) error {
			result, err = s.Program(jdk).HotSpot(jdk).Run(dir)
			return err
		})
		if err == nil && len(result.Stdout) == 0 {
			err = fmt.Errorf("%s prints nothing, so it tests nothing\n%s", s.Name, result.Stderr)
		}
		return result, err
	})
}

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

// CompileSources compiles the files that are not in the cache, with one run of javac
// for all those that need the same flags.
func CompileSources(jdk *classpath.JDK, sources []Source) error {
	batches := map[string][]Source{}
	for _, s := range sources {
		if !s.classes(jdk).exists() {
			flags := strings.Join(s.setting("javac"), " ")
			batches[flags] = append(batches[flags], s)
		}
	}
	var errs []error
	for flags, batch := range batches {
		errs = append(errs, inTempDir("", func(dir string) error { return compileBatch(jdk, dir, strings.Fields(flags), batch) }))
	}
	return errors.Join(errs...)
}

func compileBatch(jdk *classpath.JDK, dir string, flags []string, batch []Source) error {
	var paths []string
	for _, s := range batch {
		paths = append(paths, s.path)
	}
	if err := Javac(jdk, dir, flags, paths); err != nil {
		return err
	}
	classesOf := map[string][]string{} // by source file
	err := walkFiles(dir, func(name string, data []byte) error {
		class, err := classfile.Parse(string(data))
		if err == nil {
			classesOf[class.SourceFile()] = append(classesOf[class.SourceFile()], name)
		}
		return err
	})
	for _, s := range batch {
		err = errors.Join(err, s.classes(jdk).ensure(func(target string) error {
			for _, name := range classesOf[filepath.Base(s.path)] {
				if err := copyFile(filepath.Join(dir, name), filepath.Join(target, name)); err != nil {
					return err
				}
			}
			return nil
		}))
	}
	return err
}
