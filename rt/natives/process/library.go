// System.loadLibrary. The JDK's own libraries count as linked into the program,
// since their natives are written in Go. So does one that a class loads whose
// natives came from `j2go build --natives`. No other can be loaded.

package process

import (
	"strings"

	"j2go/rt"
	"j2go/rt/loader"
	"j2go/rt/trace"
)

//j2go:empty jdk/internal/loader/NativeLibraries.unload(Ljava/lang/String;ZJ)V
//j2go:empty jdk/internal/loader/NativeLibraries.unload(Ljava/lang/String;ZZJ)V
//j2go:unreachable jdk/internal/loader/RawNativeLibraries.unload0(Ljava/lang/String;J)V no library is ever opened

var (
	libraryHandle = loader.FieldRef{Class: "jdk/internal/loader/NativeLibraries$NativeLibraryImpl", Name: "handle"}
	libraryOwner  = loader.FieldRef{Class: "jdk/internal/loader/NativeLibraries$NativeLibraryImpl", Name: "fromClass"}
)

// builtinName returns the name in a file name such as libnio.so, or null if that is not linked into the program.
//
//j2go:native jdk/internal/loader/NativeLibraries.findBuiltinLib(Ljava/lang/String;)Ljava/lang/String;
func builtinName(t *rt.Thread, file *rt.Object) *rt.Object {
	name := strings.TrimSuffix(strings.TrimPrefix(loader.GoString(t.NonNull(file)), "lib"), ".so")
	switch name {
	case "awt", "extnet", "jaas", "java", "jimage", "management", "management_ext", "net", "nio", "prefs", "rmi", "zip":
		return loader.NewString(t, name)
	}
	const deepestCaller = 32
	for _, frame := range trace.Capture(t, deepestCaller).All(t) {
		if class := frame.Method.Class; !class.IsJDK() {
			if class.HasOwnNatives() {
				return loader.NewString(t, name)
			}
			break
		}
	}
	return nil
}

//j2go:native jdk/internal/loader/NativeLibraries.load(Ljdk/internal/loader/NativeLibraries$NativeLibraryImpl;Ljava/lang/String;ZZ)Z
func load(t *rt.Thread, library, name *rt.Object, isBuiltin, mustSucceed bool) bool {
	owner := libraryOwner.Ref(t, library)
	if isBuiltin && (owner == nil || loader.FromMirror(owner).IsJDK() || loader.FromMirror(owner).HasOwnNatives()) {
		libraryHandle.SetLong(t, library, 1) // any handle but 0 means loaded
		return true
	}
	if mustSucceed {
		panic(t.Error("java/lang/UnsatisfiedLinkError", loader.GoString(name)+": a program built by j2go cannot load JNI libraries"))
	}
	return false
}

//j2go:native jdk/internal/loader/NativeLibraries.load(Ljdk/internal/loader/NativeLibraries$NativeLibraryImpl;Ljava/lang/String;ZZZ)Z
func loadJNIOrRaw(t *rt.Thread, library, name *rt.Object, isBuiltin, _, mustSucceed bool) bool {
	return load(t, library, name, isBuiltin, mustSucceed)
}

// loadRaw reports failure, which SymbolLookup.libraryLookup turns into its documented exception.
//
//j2go:native jdk/internal/loader/RawNativeLibraries.load0(Ljdk/internal/loader/RawNativeLibraries$RawNativeLibraryImpl;Ljava/lang/String;)Z
func loadRaw(_ *rt.Thread, _, _ *rt.Object) bool { return false }

// findSymbol returns 0, for "not found": no library exports any address.
//
//j2go:native jdk/internal/loader/NativeLibrary.findEntry0(JLjava/lang/String;)J
func findSymbol(*rt.Thread, int64, *rt.Object) int64 { return 0 }

//j2go:native jdk/internal/loader/NativeLibraries.findEntry0(Ljdk/internal/loader/NativeLibraries$NativeLibraryImpl;Ljava/lang/String;)J
func findSymbolIn(t *rt.Thread, library, name *rt.Object) int64 {
	return findSymbol(t, libraryHandle.Long(t, library), name)
}
