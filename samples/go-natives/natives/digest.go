// Package natives implements the native methods of Digest.java.
package natives

import (
	"crypto/sha256"
	"encoding/hex"
	"strconv"

	"j2go/rt"
	"j2go/rt/loader"
)

var total = loader.FieldRef{Class: "Digest", Name: "total"}

// SHA256 shows a static method: it takes the thread, then the Java arguments.
//
//j2go:native Digest.sha256([B)Ljava/lang/String;
func SHA256(t *rt.Thread, data *rt.Object) *rt.Object {
	sum := sha256.Sum256(rt.Elements[byte](t.NonNull(data)))
	return loader.NewString(t, hex.EncodeToString(sum[:]))
}

// Add shows an instance method, a field, and an exception.
//
//j2go:native Digest.add(Ljava/lang/String;)V
func Add(t *rt.Thread, digest, number *rt.Object) {
	n, err := strconv.ParseInt(loader.GoString(t.NonNull(number)), 0, 64)
	if err != nil {
		panic(t.Error("java/lang/NumberFormatException", err.Error()))
	}
	total.SetLong(t, digest, total.Long(t, digest)+n)
}
