package lang

// This file spares start-up the reading of ClassLoader's class file.

import (
	"sync/atomic"
	"unsafe"

	"j2go/rt"
	"j2go/rt/loader"
)

var (
	loaderValues     = loader.FieldRef{Class: "java/lang/ClassLoader", Name: "classLoaderValueMap"}
	newConcurrentMap = loader.MethodRef{Class: "java/util/concurrent/ConcurrentHashMap", Name: "<init>", Desc: "()V"}
)

//j2go:replace java/lang/ClassLoader.createOrGetClassLoaderValueMap()Ljava/util/concurrent/ConcurrentHashMap; it looks its own field up by name, which needs the class file
func classLoaderValues(t *rt.Thread, classLoader *rt.Object) *rt.Object {
	field := loader.Address[unsafe.Pointer](t, &loaderValues, classLoader)
	if atomic.LoadPointer(field) == nil {
		atomic.CompareAndSwapPointer(field, nil, unsafe.Pointer(newConcurrentMap.New(t)))
	}
	return (*rt.Object)(atomic.LoadPointer(field))
}
