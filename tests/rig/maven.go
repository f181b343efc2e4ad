package rig

// This file gets jars from Maven Central, through Maven.

import (
	"archive/zip"
	"encoding/xml"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"sync"
)

const dependencyPlugin = "org.apache.maven.plugins:maven-dependency-plugin:3.6.1"

type pom struct {
	XMLName      xml.Name `xml:"project"`
	ModelVersion string   `xml:"modelVersion"`
	artifact
	Dependencies []artifact `xml:"dependencies>dependency"`
}

type artifact struct {
	Group      string `xml:"groupId"`
	Name       string `xml:"artifactId"`
	Version    string `xml:"version"`
	Classifier string `xml:"classifier,omitempty"`
}

// fetchJars returns the jars of some artifacts and of what they need at run time, in Maven's order.
func fetchJars(coordinates []string) ([]string, error) {
	if len(coordinates) == 0 {
		return nil, nil
	}
	const orderFile = "class-path.txt"
	jars := entryFor(append([]string{"jars"}, coordinates...)...)
	err := jars.ensure(func(dir string) error {
		if err := writePOM(filepath.Join(dir, "pom.xml"), coordinates); err != nil {
			return err
		}
		return maven(dir, dependencyPlugin+":copy-dependencies", dependencyPlugin+":build-classpath",
			"-DincludeScope=runtime", "-DoutputDirectory=.", "-Dmdep.outputFile="+orderFile, "-Dmdep.prefix=.")
	})
	if err != nil {
		return nil, err
	}
	order, err := os.ReadFile(jars.path(orderFile))
	var paths []string
	for _, name := range filepath.SplitList(string(order)) {
		if strings.HasSuffix(name, ".jar") {
			paths = append(paths, jars.path(name))
		}
	}
	return paths, err
}

// unpackSources unpacks jars into dir/src, and lists their Java files in dir/sources.txt.
func unpackSources(coordinates []string, dir string) error {
	jars, err := fetchJars(coordinates)
	if err != nil || len(jars) == 0 {
		return err
	}
	var list strings.Builder
	for _, path := range jars {
		jar, err := zip.OpenReader(path)
		if err != nil {
			return err
		}
		for _, file := range jar.File {
			if strings.HasSuffix(file.Name, ".java") {
				list.WriteString("src/" + file.Name + "\n")
			}
		}
		if err := errors.Join(os.CopyFS(filepath.Join(dir, "src"), jar), jar.Close()); err != nil {
			return err
		}
	}
	return os.WriteFile(filepath.Join(dir, "sources.txt"), []byte(list.String()), 0o666)
}

func writePOM(path string, coordinates []string) error {
	project := pom{ModelVersion: "4.0.0", artifact: artifact{Group: "j2go", Name: "jars", Version: "1"}}
	for _, text := range coordinates {
		parts := append(strings.Split(text, ":"), "")
		if len(parts) < 4 {
			return fmt.Errorf("%q is not group:artifact:version[:classifier]", text)
		}
		project.Dependencies = append(project.Dependencies, artifact{parts[0], parts[1], parts[2], parts[3]})
	}
	text, err := xml.Marshal(project)
	if err != nil {
		return err
	}
	return os.WriteFile(path, text, 0o666)
}

// oneMaven is held while Maven runs: its local repository is not safe for two at once.
var oneMaven sync.Mutex

func maven(project string, args ...string) error {
	oneMaven.Lock()
	defer oneMaven.Unlock()
	return runTool(project, append([]string{"mvn", "--batch-mode", "--quiet"}, args...)...)
}
