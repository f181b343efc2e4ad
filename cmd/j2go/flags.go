// The flags that describe a Java program, which most commands share.

package main

import (
	"fmt"
	"path/filepath"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"j2go/internal/input"
)

// programFlags is a program as one command's line describes it.
type programFlags struct{ input.Flags }

func (p *programFlags) register(cmd *cobra.Command) {
	f := cmd.Flags()
	f.SortFlags = false
	f.StringArrayVar(&p.ClassPath, "class-path", nil, "jars and folders, as a `path` list for java (also -cp)")
	f.StringVar(&p.Main, "main", "", "the main `class` (default: the jar's Main-Class)")
	f.StringVar(&p.JDK, "jdk", "", "the JDK's `folder` (default: JAVA_HOME, java on PATH, the usual install folders)")
	f.StringArrayVarP(&p.ModulePath, "module-path", "p", nil, "modules and folders of modules, as a `path` list")
	f.StringVarP(&p.Module, "module", "m", "", "the main module and class, as `module/pkg.Main`")
	f.StringSliceVar(&p.AddModules, "add-modules", nil, "`modules` to add to those that the jars name")
	f.StringArrayVar(&p.AddOpens, "add-opens", nil, "open a package, as `module/package=target`")
	f.StringArrayVar(&p.AddExports, "add-exports", nil, "export a package, as `module/package=target`")
	f.StringArrayVar(&p.AddReads, "add-reads", nil, "let a module read another, as `module=target`")
	f.BoolVar(&p.EnablePreview, "enable-preview", false, "allow the JDK's preview features")
	f.VarP(&optionList{"-D", &p.JavaOptions}, "define", "D", "a default system property, as in -Dname=value")
	f.VarP(&optionList{"-X", &p.JavaOptions}, "extra", "X", "a default -X option, as in -Xmx512m or -Xss4m")
	f.Var(&optionList{"", &p.JavaOptions}, "java-option", "any other default option, such as -ea")
}

// An optionList collects java's options in their order, restoring the prefix that pflag took for a flag's name.
type optionList struct {
	prefix  string
	options *[]string
}

func (l *optionList) String() string { return "" }
func (l *optionList) Type() string   { return "option" }
func (l *optionList) Set(value string) error {
	*l.options = append(*l.options, l.prefix+value)
	return nil
}

// rewriteJavaFlags respells java's one-dash words, which pflag would read as clusters of letters.
func rewriteJavaFlags(args []string) (words []string) {
	for i, arg := range args {
		switch name, _, _ := strings.Cut(arg, ":"); name {
		case "--":
			return append(words, args[i:]...)
		case "-jar":
			continue // the jar is an operand
		case "-cp", "-classpath", "--classpath", "--cp":
			arg = "--class-path"
		case "-ea", "-da", "-esa", "-dsa", "-enableassertions", "-disableassertions", "-verbose":
			arg = "--java-option=" + arg
		case "-version":
			arg = "--version"
		}
		words = append(words, arg)
	}
	return words
}

// takeOperand consumes the first operand, if it names the program: a jar or,
// after --class-path, the main class. It returns the other operands.
func (p *programFlags) takeOperand(cmd *cobra.Command, operands []string) []string {
	if len(operands) == 0 || cmd.ArgsLenAtDash() == 0 {
		return operands
	}
	first := operands[0]
	hasPath := len(p.ClassPath) > 0 || len(p.ModulePath) > 0 || p.Module != ""
	switch {
	case !hasPath || isJarName(first):
		p.Jar = first
	case p.Main == "" && p.Module == "":
		p.Main = first
	default:
		return operands
	}
	return operands[1:]
}

func isJarName(operand string) bool {
	return slices.Contains([]string{".jar", ".war", ".zip"}, strings.ToLower(filepath.Ext(operand)))
}

// open opens the program of a command that takes no further operands.
func (p *programFlags) open(cmd *cobra.Command, term *terminal, operands []string, purpose input.Purpose) (*input.Program, error) {
	if rest := p.takeOperand(cmd, operands); len(rest) > 0 {
		return nil, usageError(cmd, fmt.Errorf("unexpected argument %q: give one jar, and any others with --class-path", rest[0]))
	}
	return p.openGiven(term, purpose)
}

// openGiven opens the program once the operands have been taken.
func (p *programFlags) openGiven(term *terminal, purpose input.Purpose) (*input.Program, error) {
	if err := checkOptions(p.JavaOptions); err != nil {
		return nil, err
	}
	program, err := input.Open(p.Flags, purpose)
	if err == nil && program.JDKNote != "" {
		term.note("%s", program.JDKNote)
	}
	return program, err
}
