// The system's time zone, for java.util.TimeZone.

package process

import (
	"bytes"
	"fmt"
	"path"
	"strings"
	"syscall"
	"time"

	"golang.org/x/sys/unix"

	"j2go/rt"
	"j2go/rt/loader"
	"j2go/rt/natives/posix"
	"j2go/rt/vfs"
)

const (
	localZoneFile = "/etc/localtime"
	zoneFolder    = "/usr/share/zoneinfo"
)

// systemZoneID returns null if the zone has no known name.
//
//j2go:native java/util/TimeZone.getSystemTimeZoneID(Ljava/lang/String;)Ljava/lang/String;
func systemZoneID(t *rt.Thread, _ *rt.Object) *rt.Object {
	name, _ := syscall.Getenv("TZ")
	if name == "" {
		name = zoneOfFile(localZoneFile, zoneFolder)
	}
	if name == "" {
		return nil
	}
	return posix.Decode(t, strings.TrimPrefix(strings.TrimPrefix(name, ":"), "posix/"))
}

// zoneOfFile names the zone that file links to, or else the one under folder that it is a copy of.
func zoneOfFile(file, folder string) string {
	if target, err := vfs.Readlink(file); err == nil {
		if _, name, ok := strings.Cut(path.Clean(target), "zoneinfo/"); ok {
			return name
		}
	}
	rules, err := vfs.ReadFile(file)
	if err != nil {
		return ""
	}
	return findZone(folder, []string{"UTC", "GMT", "."}, rules)
}

// findZone searches the named files and folders under root for one with the given content.
func findZone(root string, names []string, rules []byte) string {
	for _, name := range names {
		full := path.Join(root, name)
		status, err := vfs.Stat(full)
		switch base := path.Base(name); {
		case err != nil || base == "localtime" || base == "posixrules" || base == "ROC":
			// These aliases mean nothing to Java.
		case status.Type() == unix.S_IFDIR:
			children, _ := vfs.List(full) // an unreadable folder holds no answer
			for i, child := range children {
				children[i] = path.Join(name, child)
			}
			if found := findZone(root, children, rules); found != "" {
				return found
			}
		case status.Size == int64(len(rules)):
			if content, err := vfs.ReadFile(full); err == nil && bytes.Equal(content, rules) {
				return name
			}
		}
	}
	return ""
}

// systemOffsetID is the fallback for a zone whose name Java does not know.
//
//j2go:native java/util/TimeZone.getSystemGMTOffsetID()Ljava/lang/String;
func systemOffsetID(t *rt.Thread) *rt.Object {
	now := time.Now()
	if rule, _ := syscall.Getenv("TZ"); now.Location().String() == "UTC" {
		now = now.In(zoneOfRule(rule))
	}
	return loader.NewString(t, offsetID(now))
}

func offsetID(now time.Time) string {
	_, seconds := now.Zone()
	sign := '+'
	switch {
	case seconds == 0:
		return "GMT"
	case seconds < 0:
		sign, seconds = '-', -seconds
	}
	return fmt.Sprintf("GMT%c%02d:%02d", sign, seconds/3600, seconds/60%60)
}

// zoneOfRule reads a POSIX rule such as "CET-1CEST,M3.5.0,M10.5.0/3". Go parses
// one only as the footer of a zone file (RFC 8536), so this makes an empty file for it.
func zoneOfRule(rule string) *time.Location {
	header := "TZif2" + strings.Repeat("\x00", 15+4*4) + "\x00\x00\x00\x01" + "\x00\x00\x00\x01"
	section := header + strings.Repeat("\x00", 6+1) // one type, UTC, with an empty name
	zone, err := time.LoadLocationFromTZData(rule, []byte(section+section+"\n"+rule+"\n"))
	if err != nil {
		return time.UTC
	}
	return zone
}
