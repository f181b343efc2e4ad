// Users and groups, read from /etc/passwd and /etc/group. Name services such
// as LDAP need the C library, so their accounts are unknown.

package posix

import (
	"strconv"
	"strings"

	"j2go/rt/vfs"
)

// A User is an entry of passwd(5).
type User struct {
	Name, Home string
	UID, GID   uint32
}

// A Group is an entry of group(5).
type Group struct {
	Name string
	GID  uint32
}

// UserByID finds the first user with the given id.
func UserByID(uid uint32) (User, bool) {
	return findAccount("/etc/passwd", parseUser, func(u User) bool { return u.UID == uid })
}

// UserByName finds a user by login name.
func UserByName(name string) (User, bool) {
	return findAccount("/etc/passwd", parseUser, func(u User) bool { return u.Name == name })
}

// GroupByID finds the first group with the given id.
func GroupByID(gid uint32) (Group, bool) {
	return findAccount("/etc/group", parseGroup, func(g Group) bool { return g.GID == gid })
}

// GroupByName finds a group by name.
func GroupByName(name string) (Group, bool) {
	return findAccount("/etc/group", parseGroup, func(g Group) bool { return g.Name == name })
}

func findAccount[T any](file string, parse func(fields []string) (T, bool), wanted func(T) bool) (none T, found bool) {
	content, err := vfs.ReadFile(file)
	if err != nil {
		return none, false
	}
	for line := range strings.SplitSeq(string(content), "\n") {
		line = strings.TrimLeft(line, " \t")
		// "+" and "-" start the NIS lines of nsswitch's compat mode.
		if line == "" || strings.ContainsAny(line[:1], "#+-") {
			continue
		}
		if account, ok := parse(strings.Split(line, ":")); ok && wanted(account) {
			return account, true
		}
	}
	return none, false
}

func parseUser(fields []string) (User, bool) {
	if len(fields) < 6 {
		return User{}, false
	}
	uid, uidErr := strconv.ParseUint(fields[2], 10, 32)
	gid, gidErr := strconv.ParseUint(fields[3], 10, 32)
	return User{Name: fields[0], Home: fields[5], UID: uint32(uid), GID: uint32(gid)}, uidErr == nil && gidErr == nil
}

func parseGroup(fields []string) (Group, bool) {
	if len(fields) < 3 {
		return Group{}, false
	}
	gid, err := strconv.ParseUint(fields[2], 10, 32)
	return Group{Name: fields[0], GID: uint32(gid)}, err == nil
}
