// Package nio implements the natives behind java.nio.file (sun.nio.fs) and
// behind file channels and pipes (sun.nio.ch). Sockets and selectors are in
// package net.
package nio

import (
	"golang.org/x/sys/unix"

	"j2go/rt"
	"j2go/rt/heap"
	"j2go/rt/loader"
	"j2go/rt/natives/posix"
)

//j2go:empty sun/nio/fs/LinuxNativeDispatcher.init()V

var newUnixException = loader.MethodRef{Class: "sun/nio/fs/UnixException", Name: "<init>", Desc: "(I)V"}

// check throws sun.nio.fs.UnixException if a system call failed.
func check(t *rt.Thread, err error) {
	if err != nil {
		panic(newUnixException.New(t, rt.Int(posix.Code(err))))
	}
}

// checkInt is check for a system call that returns a count or a descriptor.
func checkInt(t *rt.Thread, result int, err error) int32 {
	check(t, err)
	return int32(result)
}

// text returns the NUL-terminated string at a native address.
func text(address int64) string { return unix.BytePtrToString((*byte)(posix.Pointer(address))) }

func bytesOf(t *rt.Thread, s string) *rt.Object { return heap.NewBytes(t, []byte(s)) }

// capabilities claims every optional feature of UnixNativeDispatcher: bits 1 to
// 5, whose meanings vary by release, are system calls, and bit 16 is birth times.
//
//j2go:native sun/nio/fs/UnixNativeDispatcher.init()I
func capabilities(t *rt.Thread) int32 { return 0b111110 | rt.BoolToInt(hasBirthTimes(t))<<16 }

//j2go:native sun/nio/fs/UnixNativeDispatcher.strerror(I)[B
func strerror(t *rt.Thread, errno int32) *rt.Object {
	return bytesOf(t, posix.Strerror(unix.Errno(errno)))
}
