// The JDK's own view of its image, lib/modules.

package io

import "j2go/rt"

// mappedImage returns null, which makes the JDK open the image as an ordinary file.
//
//j2go:native jdk/internal/jimage/NativeImageBuffer.getNativeMap(Ljava/lang/String;)Ljava/nio/ByteBuffer;
func mappedImage(*rt.Thread, *rt.Object) *rt.Object { return nil }
