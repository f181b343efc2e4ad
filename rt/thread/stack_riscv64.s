#include "textflag.h"

// A goroutine's descriptor starts with the bounds of its stack; cgo relies on this too.
TEXT ·stackBounds(SB), NOSPLIT|NOFRAME, $0-16
	MOV 0(g), A0
	MOV 8(g), A1
	MOV A0, low+0(FP)
	MOV A1, high+8(FP)
	RET
