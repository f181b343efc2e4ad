package good

import (
	runtime "j2go/rt"
	"j2go/rt/loader"
)

type object = *runtime.Object

const file = "java/io/" + "File"

var (
	path   = loader.FieldRef{Class: file, Name: "path"}
	exists = loader.MethodRef{Class: file, Name: "exists", Desc: "()Z"}
	boxes  = [...]loader.ClassRef{{Name: "java/lang/Long"}}
)

//j2go:empty java/io/File.initIDs()V
//j2go:unsupported sun/awt/** there is no display

//j2go:native java/io/File.length()J
//j2go:native java/io/File.length0()J
func length(t *runtime.Thread, file object) int64 { panic(t.Error("java/io/IOException", "")) }

//j2go:replace java/lang/Character.isSmall(C[[Ljava/lang/String;Z)Z it is quicker in Go
func isSmall(_ *runtime.Thread, c uint16, _ object, strict bool) bool { return c < 10 && strict }
