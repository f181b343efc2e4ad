// The options that the program starts with.

package input

import (
	"fmt"
	"regexp"
	"strings"

	"j2go/jvm/classpath"
)

func checkOptions(flags Flags) error {
	for _, option := range flags.JavaOptions {
		isSize := strings.HasPrefix(option, "-Xmx") || strings.HasPrefix(option, "-Xms") || strings.HasPrefix(option, "-Xss")
		switch {
		case isSize && !regexp.MustCompile(`^0*[1-9][0-9]{0,17}[kKmMgGtT]?$`).MatchString(option[len("-Xmx"):]):
			return fmt.Errorf("%s is not a size\nwrite a number and k, m or g, as in %s512m", option, option[:len("-Xmx")])
		case option == "-D" || strings.HasPrefix(option, "-D="):
			return fmt.Errorf("%s names no property\nwrite -Dname=value", option)
		}
	}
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
