package boot

// This file reads run-time options, which are spelled as the java command's are.

import (
	"errors"
	"fmt"
	"math"
	"os"
	"strconv"
	"strings"

	"j2go/jvm/classfile"
	"j2go/rt/loader"
)

// optionsVariable is the environment variable that holds run-time options.
const optionsVariable = "J2GO_OPTS"

// minHeap is the least -Xmx that HotSpot starts with.
const minHeap = 2 << 20

type options struct {
	words      []string
	properties []string       // names and values, in turn
	numbered   map[string]int // how often each repeatable module option has been given
	mainClass  string

	maxHeap, initialHeap, stackSize uint64
	maxDirect                       *uint64
	processors                      int32
	heapPercent                     float64

	assertions              []loader.Assertion
	assertAll, assertSystem bool
	preview                 bool

	verboseClass, stats, licences bool
	cpuProfile, heapProfile       string
	interpreted                   func(class, name, desc string) bool
}

// parseOptions reads a program's default options, then those of the environment.
func parseOptions(defaults []string, environment string) (*options, error) {
	o := &options{}
	if err := o.addAll(defaults); err != nil {
		return nil, err
	}
	words, err := splitWords(environment)
	if err == nil {
		err = o.addAll(words)
	}
	if err != nil {
		return nil, fmt.Errorf("%s: %w", optionsVariable, err)
	}
	return o, nil
}

// splitWords splits at white space outside single or double quotes, as HotSpot splits JAVA_TOOL_OPTIONS.
func splitWords(text string) ([]string, error) {
	var words []string
	var word []byte
	var quote byte
	for _, c := range []byte(text + " ") {
		switch {
		case quote != 0 && c == quote:
			quote = 0
		case quote == 0 && (c == '"' || c == '\''):
			quote = c
		case quote != 0 || strings.IndexByte(" \t\n\r", c) < 0:
			word = append(word, c)
		case len(word) > 0:
			words, word = append(words, string(word)), nil
		}
	}
	if quote != 0 {
		return nil, fmt.Errorf("a %c quote is not closed", quote)
	}
	return words, nil
}

func (o *options) addAll(words []string) error {
	for i := 0; i < len(words); i++ {
		word := words[i]
		if property, _ := moduleProperty(word); property != "" && i+1 < len(words) {
			i++
			word += "=" + words[i]
		}
		if err := o.add(word); err != nil {
			return fmt.Errorf("%s: %w", word, err)
		}
		o.words = append(o.words, word)
	}
	return nil
}

func (o *options) add(word string) (err error) {
	name, value, _ := strings.Cut(word, "=")
	switch {
	case strings.HasPrefix(word, "-D") && name != "-D":
		o.setProperty(name[len("-D"):], value)
	case strings.HasPrefix(word, "-Xmx"):
		o.maxHeap, err = parseSize(word[len("-Xmx"):], minHeap)
	case strings.HasPrefix(word, "-Xms"):
		o.initialHeap, err = parseSize(word[len("-Xms"):], 0)
	case strings.HasPrefix(word, "-Xss"):
		o.stackSize, err = parseSize(word[len("-Xss"):], 0)
	case strings.HasPrefix(word, "-XX:"):
		return o.addTuning(name[len("-XX:"):], value)
	case word == "-verbose:class" || word == "-verbose":
		o.verboseClass = true
	case word == "-Xlicenses":
		o.licences = true
	case word == "-Xstats":
		o.stats = true
	case word == "--enable-preview":
		o.preview = true
	case name == "-Xcpuprofile" && value != "":
		o.cpuProfile = value
	case name == "-Xheapprofile" && value != "":
		o.heapProfile = value
	case name == "-Xcompile-only" && value != "":
		o.interpreted, err = allExceptListed(value)
	case name == "--main" && value != "":
		o.mainClass = classfile.FromUTF8(value)
	case o.addAssertion(word), o.addModuleOption(name, value):
	default:
		return errors.New("unknown or incomplete option\n" + usage)
	}
	return err
}

const usage = `      the options are -Dname=value, -Xmx, -Xms, -Xss, -ea, -da, -esa, -verbose:class, -Xstats,
      -Xcpuprofile=FILE, -Xheapprofile=FILE, --add-opens, --add-exports and --enable-preview`

func (o *options) setProperty(name, value string) { o.properties = append(o.properties, name, value) }

// addTuning takes the -XX options that mean something here. The rest
// tune HotSpot's collectors and compilers, and are accepted so that scripts keep working.
func (o *options) addTuning(name, value string) (err error) {
	switch name {
	case "MaxHeapSize":
		o.maxHeap, err = parseSize(value, minHeap)
	case "MaxRAMPercentage":
		percent, err := strconv.ParseFloat(value, 64)
		if err != nil || math.IsNaN(percent) || percent <= 0 || percent > 100 {
			return errors.New("give a number above 0 and up to 100")
		}
		o.heapPercent = percent
	case "MaxDirectMemorySize":
		o.maxDirect = new(uint64)
		*o.maxDirect, err = parseSize(value, 0)
	case "ActiveProcessorCount":
		count, err := strconv.ParseUint(value, 10, 15)
		if err != nil {
			return errors.New("give a number of processors")
		}
		o.processors = int32(count)
	}
	return err
}

// heapLimit returns the limit that the options set, or zero. memory gives the size of the machine or container.
func (o *options) heapLimit(memory func() uint64) uint64 {
	if o.maxHeap == 0 && o.heapPercent > 0 {
		return max(uint64(float64(memory())*o.heapPercent/100), minHeap)
	}
	return o.maxHeap
}

// parseSize reads a number of bytes with an optional k, m, g or t.
func parseSize(text string, least uint64) (uint64, error) {
	shift := 0
	if text != "" {
		if unit := strings.Index("kmgt", strings.ToLower(text[len(text)-1:])); unit >= 0 {
			shift, text = 10*(unit+1), text[:len(text)-1]
		}
	}
	size, err := strconv.ParseUint(text, 10, 63-shift)
	if err != nil {
		return 0, errors.New("not a size\n      write a number and k, m or g, as in 512m")
	}
	if size<<shift < least {
		return 0, fmt.Errorf("too small\n      give at least %dm", least>>20)
	}
	return size << shift, nil
}

// addAssertion reports whether word turns assertions on or off, and records it.
func (o *options) addAssertion(word string) bool {
	name, scope, scoped := strings.Cut(word, ":")
	enabled := strings.HasPrefix(name, "-e")
	switch name {
	case "-esa", "-dsa", "-enablesystemassertions", "-disablesystemassertions":
		o.assertSystem = enabled
		return !scoped
	case "-ea", "-da", "-enableassertions", "-disableassertions":
		if scope == "" {
			o.assertAll = enabled
		} else {
			scope, isPackage := strings.CutSuffix(scope, "...")
			o.assertions = append(o.assertions, loader.Assertion{Name: scope, Package: isPackage, Enabled: enabled})
		}
		return true
	}
	return false
}

// moduleProperty returns the system property through which the JDK takes a module option, or "".
// The properties of a repeatable option are numbered.
func moduleProperty(option string) (property string, repeatable bool) {
	switch option {
	case "--add-opens":
		return "jdk.module.addopens", true
	case "--add-exports":
		return "jdk.module.addexports", true
	case "--add-reads":
		return "jdk.module.addreads", true
	case "--add-modules":
		return "jdk.module.addmods", true
	case "--enable-native-access":
		return "jdk.module.enable.native.access", true
	case "--module-path":
		return "jdk.module.path", false
	case "--illegal-native-access":
		return "jdk.module.illegal.native.access", false
	case "--sun-misc-unsafe-memory-access":
		return "sun.misc.unsafe.memory.access", false
	}
	return "", false
}

func (o *options) addModuleOption(name, value string) bool {
	property, repeatable := moduleProperty(name)
	if property == "" || value == "" {
		return false
	}
	if repeatable {
		if o.numbered == nil {
			o.numbered = map[string]int{}
		}
		property += "." + strconv.Itoa(o.numbered[name])
		o.numbered[name]++
	}
	o.setProperty(property, value)
	return true
}

// allExceptListed returns a test for the methods that a file does not list.
// j2go diff --bisect writes the file: names such as a/B.c()V, each followed by a zero byte.
func allExceptListed(path string) (func(class, name, desc string) bool, error) {
	data, err := os.ReadFile(path)
	if err != nil {
		return nil, err
	}
	listed := map[string]bool{}
	for method := range strings.SplitSeq(string(data), "\x00") {
		listed[method] = true
	}
	return func(class, name, desc string) bool { return !listed[class+"."+name+desc] }, nil
}
