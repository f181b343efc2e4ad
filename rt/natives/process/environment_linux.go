// The environment and identity that this process was started with.

package process

import (
	"strings"
	"syscall"

	"j2go/jvm/abi"
	"j2go/rt"
	"j2go/rt/heap"
	"j2go/rt/loader"
	"j2go/rt/natives/posix"
)

//j2go:unreachable com/sun/security/auth/module/NTSystem.* its library exists only on Windows

// environment returns names and values, alternating.
//
//j2go:native java/lang/ProcessEnvironment.environ()[[B
func environment(t *rt.Thread) *rt.Object {
	var parts []*rt.Object
	for _, variable := range syscall.Environ() {
		if name, value, ok := strings.Cut(variable, "="); ok {
			parts = append(parts, heap.NewBytes(t, []byte(name)), heap.NewBytes(t, []byte(value)))
		}
	}
	array := loader.Primitive(abi.Byte).ArrayClass(t).NewArray(t, int32(len(parts)))
	copy(rt.Elements[*rt.Object](array), parts)
	return array
}

var (
	identityName   = loader.FieldRef{Class: "com/sun/security/auth/module/UnixSystem", Name: "username"}
	identityUID    = loader.FieldRef{Class: "com/sun/security/auth/module/UnixSystem", Name: "uid"}
	identityGID    = loader.FieldRef{Class: "com/sun/security/auth/module/UnixSystem", Name: "gid"}
	identityGroups = loader.FieldRef{Class: "com/sun/security/auth/module/UnixSystem", Name: "groups"}
)

//j2go:native com/sun/security/auth/module/UnixSystem.getUnixInfo()V
func describeIdentity(t *rt.Thread, identity *rt.Object) {
	uid, gid := uint32(syscall.Getuid()), uint32(syscall.Getgid())
	if user, ok := posix.UserByID(uid); ok {
		gid = user.GID
		identityName.SetRef(t, identity, posix.Decode(t, user.Name))
	}
	identityUID.SetLong(t, identity, int64(uid))
	identityGID.SetLong(t, identity, int64(gid))
	if groups, err := syscall.Getgroups(); err == nil {
		array := heap.NewArray(t, abi.Long, int32(len(groups)))
		for i, group := range groups {
			rt.Elements[int64](array)[i] = int64(uint32(group))
		}
		identityGroups.SetRef(t, identity, array)
	}
}
