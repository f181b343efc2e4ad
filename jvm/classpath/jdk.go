// One installed JDK: its release file and its classes.

package classpath

import (
	"crypto/sha256"
	"encoding/binary"
	"fmt"
	"hash/crc32"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"sync"

	"j2go/jvm/classfile"
	"j2go/jvm/jimage"
)

// Releases lists the JDK releases whose class libraries j2go supports.
var Releases = []int{17, 21, 25}

const downloadAdvice = "download a Linux JDK 17, 21 or 25 (for one, from https://adoptium.net), unpack it and pass its folder with --jdk"

// A Fingerprint identifies content, for use in cache keys.
type Fingerprint = [sha256.Size]byte

// A JDK is an installed JDK or JRE that j2go supports. j2go only reads it.
type JDK struct {
	Home    string // absolute, with symbolic links resolved
	Release int    // the feature release, such as 17
	Version string // the full version, such as 17.0.9
	Vendor  string
	Arch    string // the processor it was built for, such as x86_64
	Image   *jimage.Image

	modules     []string
	resources   func() map[string][]string
	fingerprint func() Fingerprint
}

// OpenJDK opens the JDK in a folder, and refuses one that j2go cannot use.
func OpenJDK(dir string) (*JDK, error) {
	home, err := realPath(dir)
	if err != nil {
		return nil, fmt.Errorf("no JDK at %s: %w\n%s", dir, err, downloadAdvice)
	}
	text, err := readReleaseFile(home)
	if err != nil {
		return nil, fmt.Errorf("%s is not a JDK: it has no release file\npass --jdk the folder that holds lib/modules", dir)
	}
	facts := parseReleaseFile(text)
	jdk := &JDK{Home: home, Version: facts["JAVA_VERSION"], Vendor: facts["IMPLEMENTOR"], Arch: facts["OS_ARCH"]}
	jdk.Release = featureRelease(jdk.Version)
	if system := facts["OS_NAME"]; system != "" && !strings.EqualFold(system, "Linux") {
		return nil, fmt.Errorf("%s is a JDK for %s, and j2go builds Linux programs from a Linux JDK\n%s", dir, system, downloadAdvice)
	}
	if !slices.Contains(Releases, jdk.Release) {
		return nil, fmt.Errorf("%s is JDK %d (version %q), which j2go does not support\n%s", dir, jdk.Release, jdk.Version, downloadAdvice)
	}
	imagePath := filepath.Join(home, "lib", "modules")
	data, err := mapFile(imagePath)
	if err == nil {
		jdk.Image, err = jimage.Parse(data)
	}
	if err != nil {
		return nil, fmt.Errorf("%s: %w\nreinstall this JDK, or choose another with --jdk", imagePath, err)
	}
	jdk.modules = strings.Fields(facts["MODULES"])
	jdk.resources = sync.OnceValue(jdk.listResources)
	if len(jdk.modules) == 0 {
		for module := range jdk.resources() {
			jdk.modules = append(jdk.modules, module)
		}
	}
	slices.Sort(jdk.modules)
	jdk.fingerprint = sync.OnceValue(func() Fingerprint {
		// SHA-256 of the whole image would add a tenth of a second or more to each build.
		sum := crc32.Checksum(bytesOf(data), crc32.MakeTable(crc32.Castagnoli))
		return sha256.Sum256(binary.BigEndian.AppendUint32([]byte(text+jdk.Image.Index()), sum))
	})
	return jdk, nil
}

// readReleaseFile also looks where a macOS bundle and a JDK 8's jre folder
// keep the file, so that those can be refused by name.
func readReleaseFile(home string) (string, error) {
	if filepath.Base(home) == "jre" {
		if text, err := os.ReadFile(filepath.Join(home, "..", "release")); err == nil && !exists(filepath.Join(home, "release")) {
			return string(text), nil
		}
	}
	text, err := os.ReadFile(filepath.Join(home, "release"))
	if err != nil {
		text, err = os.ReadFile(filepath.Join(home, "Contents", "Home", "release"))
	}
	return string(text), err
}

func parseReleaseFile(text string) map[string]string {
	facts := map[string]string{}
	for line := range strings.Lines(text) {
		if key, value, ok := strings.Cut(strings.TrimSpace(line), "="); ok {
			facts[key] = strings.Trim(value, `"`)
		}
	}
	return facts
}

// featureRelease turns "17.0.9" into 17, "25-ea" into 25 and "1.8.0_392" into 8.
func featureRelease(version string) int {
	version = strings.TrimPrefix(version, "1.")
	digits := strings.TrimSuffix(version, strings.TrimLeft(version, "0123456789"))
	release, err := strconv.Atoi(digits)
	if err != nil {
		return 0
	}
	return release
}

// Fingerprint identifies the JDK's classes and resources, wherever it is installed.
func (j *JDK) Fingerprint() Fingerprint { return j.fingerprint() }

// Modules lists the JDK's modules, sorted.
func (j *JDK) Modules() []string { return j.modules }

// Resources lists, sorted, the files of a module, class files among them.
func (j *JDK) Resources(module string) []string { return j.resources()[module] }

func (j *JDK) listResources() map[string][]string {
	byModule := map[string][]string{}
	for module, name := range j.Image.All() {
		byModule[module] = append(byModule[module], name)
	}
	for _, names := range byModule {
		slices.Sort(names)
	}
	return byModule
}

// Classes lists, sorted, the names of a module's classes.
func (j *JDK) Classes(module string) []string {
	var classes []string
	for _, file := range j.Resources(module) {
		if name, ok := className(file); ok {
			classes = append(classes, name)
		}
	}
	slices.Sort(classes)
	return classes
}

// Class returns a class file and the name of its module.
func (j *JDK) Class(name string) (data, module string, ok bool) {
	module, ok = j.Image.PackageModule(classfile.PackageOf(name))
	if !ok {
		return "", "", false
	}
	data, err := j.Image.Read(module, name+classSuffix)
	return data, module, err == nil
}
