// Unix-domain sockets.

package net

import (
	"strings"
	"time"

	"golang.org/x/sys/unix"

	"j2go/rt"
	"j2go/rt/heap"
	"j2go/rt/natives/posix"
)

// backlogPause is how long a blocking connect waits before it tries a full backlog again.
const backlogPause = 2 * time.Millisecond

func pathAddress(t *rt.Thread, path *rt.Object) unix.Sockaddr {
	name := string(rt.Elements[byte](t.NonNull(path)))
	if strings.HasPrefix(name, "@") {
		name = "./" + name // Go would take it for an abstract address
	}
	if len(name)+1 >= len(unix.RawSockaddrUnix{}.Path) {
		panic(t.Error("java/net/SocketException", "Unix domain path too long"))
	}
	return &unix.SockaddrUnix{Name: name}
}

// pathOf is the inverse of pathAddress. Unnamed and abstract sockets have an empty path.
func pathOf(t *rt.Thread, address unix.Sockaddr, err error) *rt.Object {
	check(t, err)
	name := ""
	if local, ok := address.(*unix.SockaddrUnix); ok && !strings.HasPrefix(local.Name, "@") {
		name = local.Name
	}
	if strings.HasPrefix(name, "./@") {
		name = name[len("./"):]
	}
	return heap.NewBytes(t, []byte(name))
}

//j2go:native sun/nio/ch/UnixDomainSockets.socket0()I
func newLocalSocket(t *rt.Thread) int32 {
	fd, err := unix.Socket(unix.AF_UNIX, unix.SOCK_STREAM|socketFlags, 0)
	check(t, err)
	posix.Manage(fd)
	return int32(fd)
}

//j2go:native sun/nio/ch/UnixDomainSockets.bind0(Ljava/io/FileDescriptor;[B)V
func bindPath(t *rt.Thread, socket, path *rt.Object) {
	check(t, unix.Bind(posix.FD(t, socket), pathAddress(t, path)))
}

// connectPath tries again while the listener's backlog is full: no poll event tells when it has room.
//
//j2go:native sun/nio/ch/UnixDomainSockets.connect0(Ljava/io/FileDescriptor;[B)I
func connectPath(t *rt.Thread, socket, path *rt.Object) int32 {
	fd, address := posix.FD(t, socket), pathAddress(t, path)
	for {
		err := unix.Connect(fd, address)
		if err != unix.EAGAIN || !posix.Blocks(fd) {
			check(t, err)
			return 1
		}
		if posix.Pause(t, backlogPause) != nil {
			return posix.StatusInterrupted
		}
	}
}

//j2go:native sun/nio/ch/UnixDomainSockets.accept0(Ljava/io/FileDescriptor;Ljava/io/FileDescriptor;[Ljava/lang/Object;)I
func acceptLocal(t *rt.Thread, listener, accepted, peerHolder *rt.Object) int32 {
	peer, result := acceptInto(t, listener, accepted)
	if peer != nil {
		rt.Elements[*rt.Object](peerHolder)[0] = pathOf(t, peer, nil)
	}
	return result
}

//j2go:native sun/nio/ch/UnixDomainSockets.localAddress0(Ljava/io/FileDescriptor;)[B
func localPath(t *rt.Thread, socket *rt.Object) *rt.Object {
	address, err := unix.Getsockname(posix.FD(t, socket))
	return pathOf(t, address, err)
}
