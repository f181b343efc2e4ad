// What a build says about the parts of a program that may fail at run time.

package main

import (
	"fmt"
	"slices"
	"strings"

	"j2go/analyze/check"
	"j2go/internal/cache"
	"j2go/internal/explain"
	"j2go/internal/input"
	"j2go/jvm/classpath"
)

const (
	// maxExamples is how many cases a summary spells out.
	maxExamples = 3
	// maxChainLength is how many steps of a call chain a warning shows.
	maxChainLength = 5
)

// surveyClasses summarises the application's faults, and fails if one is in the main class.
func surveyClasses(term *terminal, program *input.Program, store *cache.Cache) (*check.Report, error) {
	term.progress("checking classes", 0, 0)
	problems, err := explain.Survey(program, store)
	if err != nil {
		return nil, err
	}
	main, _ := program.Find(program.MainClass)
	for _, p := range problems.Broken {
		if main.Entry != nil && p.Class == main.Name && p.Entry == main.Entry.Name {
			return nil, fmt.Errorf("the main class is broken\n%s\ncompile it again, or check the tool that rewrote it", p)
		}
	}
	if len(problems.Broken) > 0 {
		term.note("warning: %s, and will fail if loaded, as on HotSpot; `j2go verify` lists all\n%s",
			plural(len(problems.Broken), "class is broken", "classes are broken"), examples(problems.Broken, check.Problem.String))
	}
	if len(problems.Unresolved) > 0 {
		term.note("warning: %s, and will fail if executed, as on HotSpot; `j2go verify -v` lists all\n%s",
			plural(len(problems.Unresolved), "reference does not resolve", "references do not resolve"), examples(problems.Unresolved, check.Problem.String))
	}
	warnOfMissing(term, program, problems)
	if program.Main != nil && program.Main.Manifest.Get("Launcher-Agent-Class") != "" {
		term.note("warning: the Launcher-Agent-Class of %s will not run, as j2go does not support Java agents", program.Main.Name)
	}
	return problems, warnOfFolders(term, program)
}

// warnOfFolders catches folders that would publish more than the user meant: `-cp .` in a
// project, with its .git or .env, and `Class-Path: .` in a jar that lies among other files.
func warnOfFolders(term *terminal, program *input.Program) error {
	for _, e := range program.Entries {
		if !e.IsDir() {
			continue
		}
		files, err := e.Files()
		if err != nil {
			return err
		}
		if e.NamedBy != nil {
			term.note("warning: the whole of %s is embedded (%s), because the Class-Path of %s names it\nbuild from a copy of the jar, beside only the files that it needs",
				e.Path, plural(len(files), "file or folder", "files and folders"), e.NamedBy.Name)
		} else if i := slices.IndexFunc(files, func(f classpath.File) bool { return f.Name[0] == '.' }); i >= 0 {
			term.note("warning: the whole of %s is embedded, %q included\nkeep the classes in a folder of their own, with javac -d", e.Path, files[i].Name)
		}
	}
	return nil
}

func warnOfMissing(term *terminal, program *input.Program, problems *check.Report) {
	if len(program.Skipped) > 0 {
		term.note("warning: skipped %s that cannot be opened\n%s",
			plural(len(program.Skipped), "Class-Path entry", "Class-Path entries"), examples(program.Skipped, strings.Clone))
	}
	missing, count := explain.MissingPackages(problems), 0
	for _, pkg := range missing {
		count += len(pkg.Classes)
	}
	if count > 0 {
		term.note("warning: %s, which is usual for optional dependencies; `j2go verify -v` lists all\n%s",
			plural(count, "class is missing", "classes are missing"), examples(missing, func(pkg explain.MissingPackage) string {
				first, more := pkg.Classes[0], ""
				if len(pkg.Classes) > 1 {
					more = fmt.Sprintf(" and %d more of its package", len(pkg.Classes)-1)
				}
				return fmt.Sprintf("%s%s, named by %s in %s", first.Class, more, first.NamedBy, first.Entry)
			}))
	}
}

func warnOfNatives(term *terminal, unsupported []explain.UnsupportedNative) {
	// Methods that fail for one reason have much the same chain, so one stands for all.
	shown := map[string]bool{}
	distinct := slices.DeleteFunc(slices.Clone(unsupported), func(n explain.UnsupportedNative) bool {
		repeated := shown[n.Reason]
		shown[n.Reason] = true
		return repeated
	})
	if len(unsupported) > 0 {
		term.note("warning: the program may reach %s; `j2go build --report FILE` lists all\n%s",
			plural(len(unsupported), "unsupported native method", "unsupported native methods"),
			examples(distinct, func(n explain.UnsupportedNative) string {
				return strings.Replace(n.Chain.Format(maxChainLength), "\n", ": "+n.Reason+"\n", 1)
			}))
	}
}

func examples[T any](cases []T, describe func(T) string) string {
	var lines []string
	for _, c := range cases[:min(len(cases), maxExamples)] {
		lines = append(lines, describe(c))
	}
	if len(cases) > maxExamples {
		lines = append(lines, "...")
	}
	return strings.Join(lines, "\n")
}
