// The options that the program starts with.

package input

import (
	"fmt"
	"strings"

	"j2go/jvm/classpath"
)

func checkOptions(flags Flags) error {
	for name, values := range map[string][]string{"--add-opens": flags.AddOpens, "--add-exports": flags.AddExports} {
		for _, value := range values {
			if from, to, _ := strings.Cut(value, "="); to == "" || !strings.Contains(from, "/") {
				return fmt.Errorf("%s %s is malformed\nwrite module/package=target, as in %[1]s java.base/java.lang=ALL-UNNAMED", name, value)
			}
		}
	}
	return nil
}

// launchOptions spells the flags, and what the main jar's manifest adds, as java would take them.
func launchOptions(flags Flags, main *classpath.Entry) (options []string) {
	add := func(name string, values []string, suffix string) {
		for _, value := range values {
			options = append(options, name+"="+value+suffix)
		}
	}
	if len(flags.AddModules) > 0 {
		options = append(options, "--add-modules="+strings.Join(flags.AddModules, ","))
	}
	add("--add-opens", flags.AddOpens, "")
	add("--add-exports", flags.AddExports, "")
	add("--add-reads", flags.AddReads, "")
	if main != nil {
		add("--add-opens", manifestPackages(main, "Add-Opens"), "=ALL-UNNAMED")
		add("--add-exports", manifestPackages(main, "Add-Exports"), "=ALL-UNNAMED")
	}
	if flags.EnablePreview {
		options = append(options, "--enable-preview")
	}
	return append(options, flags.JavaOptions...)
}

// manifestPackages returns an attribute's module/package pairs. Like java, it ignores malformed ones.
func manifestPackages(e *classpath.Entry, attribute string) (pairs []string) {
	for pair := range strings.FieldsSeq(e.Manifest.Get(attribute)) {
		if strings.Count(pair, "/") == 1 && !strings.Contains(pair, "=") {
			pairs = append(pairs, pair)
		}
	}
	return pairs
}

// LaunchOptions returns Options and the module path, given where each of the program's entries lies at run time.
func (p *Program) LaunchOptions(entryPaths []string) []string {
	var modulePath []string
	for i, e := range p.Entries {
		if e.OnModulePath {
			modulePath = append(modulePath, entryPaths[i])
		}
	}
	if len(modulePath) == 0 {
		return p.Options
	}
	return append([]string{"--module-path=" + strings.Join(modulePath, ":")}, p.Options...)
}
