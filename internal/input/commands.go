// Spelling a program as a command line again, for `j2go diff`.

package input

import (
	"os"
	"path/filepath"
	"slices"
	"strings"
)

// InterpreterArgs returns the arguments with which `j2go` interprets the program. The program's own follow.
func (p *Program) InterpreterArgs() []string {
	args := []string{"run", "--jdk=" + p.JDK.Home}
	add := func(name string, values ...string) {
		for _, value := range values {
			args = append(args, name+"="+value)
		}
	}
	f := p.flags
	add("--class-path", f.ClassPath...)
	add("--module-path", f.ModulePath...)
	add("--main", f.Main)
	add("--module", f.Module)
	// The manifest's options would be added twice, which is harmless.
	add("--java-option", p.Options...)
	if f.EnablePreview {
		args = append(args, "--enable-preview")
	}
	if f.Jar != "" {
		args = append(args, p.Main.Path)
	}
	return append(args, "--")
}

// JavaCommand returns the command with which the program's JDK runs it. The program's arguments follow.
func (p *Program) JavaCommand() []string {
	f := p.flags
	command := slices.Concat([]string{filepath.Join(p.JDK.Home, "bin", "java")}, p.Options)
	join := func(lists []string) string { return strings.Join(lists, string(os.PathListSeparator)) }
	if len(f.ModulePath) > 0 {
		command = append(command, "--module-path", join(f.ModulePath))
	}
	classPath := f.ClassPath
	if f.Jar != "" {
		if len(classPath) == 0 && f.Main == "" && f.Module == "" {
			return append(command, "-jar", f.Jar)
		}
		classPath = append([]string{f.Jar}, classPath...)
	}
	if len(classPath) > 0 {
		command = append(command, "-cp", join(classPath))
	}
	if f.Module != "" {
		return append(command, "--module", f.Module)
	}
	return append(command, Display(p.MainClass))
}
