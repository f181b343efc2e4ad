// The table of mounted file systems, as getmntent(3) reads it.

package nio

import (
	"strings"

	"j2go/rt"
	"j2go/rt/loader"
	"j2go/rt/natives/posix"
	"j2go/rt/vfs"
)

var (
	mountName    = loader.FieldRef{Class: "sun/nio/fs/UnixMountEntry", Name: "name"}
	mountFolder  = loader.FieldRef{Class: "sun/nio/fs/UnixMountEntry", Name: "dir"}
	mountType    = loader.FieldRef{Class: "sun/nio/fs/UnixMountEntry", Name: "fstype"}
	mountOptions = loader.FieldRef{Class: "sun/nio/fs/UnixMountEntry", Name: "opts"}
)

// A mountTable is an open file in the format of fstab(5).
type mountTable struct{ content, unread string }

var mountTables posix.Handles[mountTable]

// nextLine returns the next line with its newline, or "" at the end.
func (m *mountTable) nextLine() string {
	for line := range strings.Lines(m.unread) {
		m.unread = m.unread[len(line):]
		return line
	}
	return ""
}

// nextEntry returns the first four fields of the next entry.
func (m *mountTable) nextEntry() (entry [4]string, ok bool) {
	for line := m.nextLine(); line != ""; line = m.nextLine() {
		fields := strings.FieldsFunc(line, func(r rune) bool { return r == ' ' || r == '\t' || r == '\n' })
		if len(fields) == 0 || fields[0][0] == '#' {
			continue
		}
		unescape := strings.NewReplacer(`\040`, " ", `\011`, "\t", `\012`, "\n", `\134`, `\`, `\\`, `\`)
		for i := range copy(entry[:], fields) {
			entry[i] = unescape.Replace(entry[i])
		}
		return entry, true
	}
	return entry, false
}

//j2go:native sun/nio/fs/LinuxNativeDispatcher.setmntent0(JJ)J
func openMounts(t *rt.Thread, path, _ int64) int64 {
	content, err := vfs.ReadFile(text(path))
	check(t, err)
	return mountTables.Add(&mountTable{string(content), string(content)})
}

//j2go:native sun/nio/fs/UnixNativeDispatcher.getlinelen(J)I
func nextLineLength(_ *rt.Thread, handle int64) int32 {
	if line := mountTables.Get(handle).nextLine(); line != "" {
		return int32(len(line))
	}
	return -1
}

//j2go:native sun/nio/fs/UnixNativeDispatcher.rewind(J)V
func rewindMounts(_ *rt.Thread, handle int64) {
	table := mountTables.Get(handle)
	table.unread = table.content
}

//j2go:native sun/nio/fs/LinuxNativeDispatcher.getmntent0(JLsun/nio/fs/UnixMountEntry;JI)I
func nextMount(t *rt.Thread, handle int64, mount *rt.Object, _ int64, _ int32) int32 {
	entry, ok := mountTables.Get(handle).nextEntry()
	if !ok {
		return -1
	}
	mountName.SetRef(t, mount, bytesOf(t, entry[0]))
	mountFolder.SetRef(t, mount, bytesOf(t, entry[1]))
	mountType.SetRef(t, mount, bytesOf(t, entry[2]))
	mountOptions.SetRef(t, mount, bytesOf(t, entry[3]))
	return 0
}

//j2go:native sun/nio/fs/LinuxNativeDispatcher.endmntent(J)V
func closeMounts(_ *rt.Thread, handle int64) { mountTables.Remove(handle) }
