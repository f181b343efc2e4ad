package rig

// This file handles applications: a folder with sources, inputs and a list of jars.

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"regexp"
	"strings"

	"j2go/jvm/classpath"
)

// An App is a folder of tests/apps or samples. docs/testing.md describes its layout.
// The fields are those of the folder's app.json.
type App struct {
	Name string `json:"-"`
	dir  string

	About        string
	Release      int      // the least JDK release that runs it
	Dependencies []string // group:artifact:version[:classifier], for the class path
	InputJars    []string // the same, for the folder lib of the working folder
	InputSources []string // the same, of sources jars: unpacked there into src, and listed in sources.txt
	Jar          string   // what the folder's own pom.xml builds, to be run as with java -jar
	Main         string
	Args         []string
	Options      []string
	Flags        []string
	Generator    string // a class that is run once, on HotSpot, to add to the input
	Ignore       string // a regular expression for the parts of stdout that vary, such as timings
	ExitCode     int    // on HotSpot
	Server       *Server
	Untimed      bool // leaves it out of the benchmarks
}

// FindApps returns the applications among the folders under a folder of the source tree:
// those with an app.json, and those with a Main.java, which need none.
func FindApps(parent string) ([]*App, error) {
	dirs, err := filepath.Glob(filepath.Join(Root(), parent, "*"))
	var apps []*App
	for _, dir := range dirs {
		app := &App{Name: filepath.Base(dir), dir: dir, Main: "Main"}
		if manifest := filepath.Join(dir, "app.json"); exists(manifest) {
			err = errors.Join(err, readJSON(manifest, app))
		} else if !exists(filepath.Join(dir, "Main.java")) {
			continue
		}
		apps = append(apps, app)
	}
	return apps, err
}

// A Job is an application that is ready to run.
type Job struct {
	*App
	Program Program
	jdk     *classpath.JDK
	built   entry // holds the application's own jar and the folder input
}

const ownJar = "app.jar"

// Prepare downloads the application's jars, compiles its sources and generates its input.
func (a *App) Prepare(jdk *classpath.JDK) (*Job, error) {
	files, err := listFiles(a.dir)
	if err != nil {
		return nil, err
	}
	libraries, err := fetchJars(a.Dependencies)
	if err != nil {
		return nil, err
	}
	job := &Job{App: a, jdk: jdk, built: entryFor("app", files, jdk.Home, jdk.Version)}
	job.Program = Program{ClassPath: libraries, Main: a.Main, Options: a.Options, Flags: a.Flags}
	if err := job.built.ensure(job.build); err != nil {
		return nil, err
	}
	if jar := job.built.path(ownJar); a.Jar != "" {
		job.Program.Jar = jar
	} else if exists(jar) {
		job.Program.ClassPath = append([]string{jar}, libraries...)
	}
	return job, nil
}

func (j *Job) build(target string) error {
	jar, input := filepath.Join(target, ownJar), filepath.Join(target, "input")
	build := j.compile
	if j.Jar != "" {
		build = j.mavenPackage
	}
	if err := inTempDir("", func(scratch string) error { return build(scratch, jar) }); err != nil {
		return err
	}
	if err := j.copyInput(input); err != nil || j.Generator == "" {
		return err
	}
	generator := Program{ClassPath: append([]string{jar}, j.Program.ClassPath...), Main: j.Generator}
	return runTool(input, generator.HotSpot(j.jdk).Words...)
}

// compile makes a jar of the Java files outside the folders input and resources, and of what is in resources.
func (j *Job) compile(classes, jar string) error {
	var sources []string
	err := fs.WalkDir(os.DirFS(j.dir), ".", func(name string, _ fs.DirEntry, err error) error {
		if name == "input" || name == "resources" {
			return fs.SkipDir
		}
		if strings.HasSuffix(name, ".java") {
			sources = append(sources, filepath.Join(j.dir, name))
		}
		return err
	})
	if err != nil || len(sources) == 0 {
		return err
	}
	if err := Javac(j.jdk, classes, []string{"-parameters", "-cp", j.Program.classPath()}, sources); err != nil {
		return err
	}
	return WriteJar(jar, classes, filepath.Join(j.dir, "resources"))
}

func (j *Job) mavenPackage(project, jar string) error {
	if err := os.CopyFS(project, os.DirFS(j.dir)); err != nil {
		return err
	}
	if err := maven(project, "package", "-Dmaven.test.skip"); err != nil {
		return err
	}
	return copyFile(filepath.Join(project, j.Jar), jar)
}

func (j *Job) copyInput(input string) error {
	jars, err := fetchJars(j.InputJars)
	err = errors.Join(err, os.MkdirAll(filepath.Join(input, "lib"), 0o777))
	for _, jar := range jars {
		err = errors.Join(err, copyFile(jar, filepath.Join(input, "lib", filepath.Base(jar))))
	}
	err = errors.Join(err, unpackSources(j.InputSources, input))
	if own := filepath.Join(j.dir, "input"); exists(own) {
		err = errors.Join(err, os.CopyFS(input, os.DirFS(own)))
	}
	return err
}

// InWorkingFolder gives use a fresh copy of the input, with an empty folder named out.
func (j *Job) InWorkingFolder(use func(dir string) error) error {
	return inTempDir("", func(dir string) error {
		if err := errors.Join(os.CopyFS(dir, os.DirFS(j.built.path("input"))), os.Mkdir(filepath.Join(dir, "out"), 0o777)); err != nil {
			return err
		}
		return use(dir)
	})
}

// Run runs the job with one of its program's commands. The files that it leaves in out are among its effects.
func (j *Job) Run(command Command) (result Result, err error) {
	ignore, err := regexp.Compile(j.Ignore)
	if err != nil {
		return result, err
	}
	err = j.InWorkingFolder(func(dir string) error {
		if j.Server != nil {
			result, err = j.Server.converse(command.With(j.Args...), dir)
		} else {
			result, err = command.With(j.Args...).Run(dir)
		}
		written, listErr := listFiles(filepath.Join(dir, "out"))
		result.Effects += written
		return errors.Join(err, listErr)
	})
	result.Stdout = ignore.ReplaceAll(result.Stdout, nil)
	return result, err
}

// Expected returns the job's result on HotSpot, having checked that the job works there.
func (j *Job) Expected() (Result, error) {
	return entryFor("result", j.built.path()).cachedResult(func() (Result, error) {
		result, err := j.Run(j.Program.HotSpot(j.jdk))
		if err == nil && (result.ExitCode != j.ExitCode || len(result.Stdout)+len(result.Effects) == 0) {
			err = fmt.Errorf("exit code %d, stdout:\n%s\nstderr:\n%s", result.ExitCode, excerpt(string(result.Stdout)), excerpt(string(result.Stderr)))
		}
		return result, err
	})
}
