package analyze

// What the JDK runs before main. No analysis can tell it from what start-up merely might run.

import (
	_ "embed"
	"strings"
	"sync"

	"j2go/jvm/classfile"
	"j2go/jvm/link"
)

// startUpList names the classes that `J2GO_OPTS=-verbose:class j2go run` shows for a program that prints
// one line, in any supported release. One that it lacks costs a little time, and never a wrong result.
//
//go:embed startup.txt
var startUpList string

// StartUpClasses returns the names of the classes that start-up loads.
func StartUpClasses() []string { return strings.Fields(startUpList) }

var startUpClasses = sync.OnceValue(func() ClassSet {
	classes := ClassSet{}
	for _, name := range StartUpClasses() {
		classes[name] = true
	}
	return classes
})

var startUpPackages = sync.OnceValue(func() map[string]bool {
	packages := map[string]bool{}
	for _, name := range StartUpClasses() {
		packages[classfile.PackageOf(name)] = true
	}
	return packages
})

func inStartUpPackage(c *link.Class) bool { return startUpPackages()[c.Package()] }
