// Between file names, which are UTF-8, and class names, which are modified UTF-8 (JVMS 4.4.7).

package classpath

import (
	"strings"

	"j2go/jvm/classfile"
)

const (
	classSuffix = ".class"
	moduleInfo  = "module-info"
)

// className returns the class that a loader would look for in a file, and
// false if no loader would: the file is not a class, or no class has such a name.
func className(file string) (string, bool) {
	name, ok := strings.CutSuffix(file, classSuffix)
	junk := strings.HasPrefix(name, "META-INF/") || strings.HasPrefix(name, "__MACOSX/")
	if !ok || junk || name == moduleInfo || !isClassName(name) {
		return "", false
	}
	return classfile.FromUTF8(name), true
}

// isClassName checks the form of a binary name (JVMS 4.2.1). No such name can lead out of a folder.
func isClassName(name string) bool {
	return name != "" && name[0] != '/' && name[len(name)-1] != '/' &&
		!strings.Contains(name, "//") && !strings.ContainsAny(name, ".;[")
}

// fileName returns the file that holds a class.
func fileName(class string) string { return classfile.ToUTF8(class) + classSuffix }
