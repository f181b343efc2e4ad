package lang

// This file supplies the initial system properties.

import (
	"cmp"
	"os"
	"runtime"
	"strconv"
	"strings"

	"golang.org/x/sys/unix"

	"j2go/rt"
	"j2go/rt/loader"
	"j2go/rt/natives/posix"
)

var stringClass = loader.ClassRef{Name: "java/lang/String"}

//j2go:native jdk/internal/util/SystemProps$Raw.vmProperties()[Ljava/lang/String;
func vmProperties(t *rt.Thread) *rt.Object {
	libraryPath := "/usr/java/packages/lib:/usr/lib64:/lib64:/lib:/usr/lib"
	if first := os.Getenv("LD_LIBRARY_PATH"); first != "" {
		libraryPath = first + ":" + libraryPath
	}
	return loader.NewStrings(t, append([]string{
		"java.vm.specification.name", "Java Virtual Machine Specification",
		"java.vm.specification.vendor", "Oracle Corporation",
		"java.vm.specification.version", strconv.Itoa(loader.Release()),
		"java.vm.name", "j2go",
		"java.vm.vendor", "j2go",
		"java.library.path", libraryPath,
		"jdk.debug", "release",
	}, settings.Properties...))
}

// platformProperties returns the values in the order in which this release's SystemProps.Raw numbers them.
//
//j2go:native jdk/internal/util/SystemProps$Raw.platformProperties()[Ljava/lang/String;
func platformProperties(t *rt.Thread) *rt.Object {
	p := platform{text: localeOf("LC_MESSAGES"), format: localeOf("LC_CTYPE")}
	p.user, _ = posix.UserByID(uint32(os.Getuid())) // the zero User if there is no entry
	names := strings.Fields(platformPropertyOrder(loader.Release()))
	array := stringClass.Get(t).NewArray(t, int32(len(names)))
	for i, name := range names {
		if value := p.value(t, name); value != "" {
			rt.Elements[*rt.Object](array)[i] = loader.NewString(t, value)
		}
	}
	return array
}

// A platform is what the process's environment says about its user.
type platform struct {
	text, format locale
	user         posix.User
}

// value returns a platform property, or "" if it has no value.
func (p *platform) value(t *rt.Thread, name string) string {
	if part, ok := strings.CutPrefix(name, "display_"); ok {
		return p.text.part(part)
	}
	if part, ok := strings.CutPrefix(name, "format_"); ok {
		return p.format.part(part)
	}
	switch name {
	case "file_encoding", "native_encoding", "sun_jnu_encoding":
		return p.format.encoding
	case "stdout_encoding":
		return p.terminalEncoding(1)
	case "stderr_encoding":
		return p.terminalEncoding(2)
	case "user_dir":
		directory, err := unix.Getwd()
		if err != nil {
			panic(t.Error("java/lang/Error", "Properties init: Could not determine current working directory."))
		}
		return directory
	case "user_name":
		return cmp.Or(p.user.Name, "?")
	case "user_home":
		if loader.Release() < 19 || len(p.user.Home) >= 2 {
			return cmp.Or(p.user.Home, "?")
		}
		return cmp.Or(os.Getenv("HOME"), "?")
	}
	return machineProperty(name)
}

func (p *platform) terminalEncoding(fd int) string {
	if posix.IsTerminal(fd) {
		return p.format.encoding
	}
	return ""
}

func (l locale) part(name string) string {
	switch name {
	case "language":
		return l.language
	case "country":
		return l.country
	case "script":
		return l.script
	}
	return l.variant
}

// machineProperty returns a property that is the same for every process of a machine, or "".
func machineProperty(name string) string {
	switch name {
	case "file_separator":
		return "/"
	case "path_separator":
		return ":"
	case "line_separator":
		return "\n"
	case "java_io_tmpdir":
		return "/tmp"
	case "os_name":
		return "Linux"
	case "os_arch":
		if runtime.GOARCH == "arm64" {
			return "aarch64"
		}
		return runtime.GOARCH
	case "os_version":
		var system unix.Utsname
		if unix.Uname(&system) != nil {
			return "unknown"
		}
		return unix.ByteSliceToString(system.Release[:])
	case "sun_arch_data_model":
		return strconv.Itoa(strconv.IntSize)
	case "sun_cpu_endian":
		return "little"
	case "sun_io_unicode_encoding":
		return "UnicodeLittle"
	}
	return ""
}
