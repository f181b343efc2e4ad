#include "textflag.h"

// A goroutine's descriptor starts with the bounds of its stack; cgo relies on this too.
TEXT ·stackBounds(SB), NOSPLIT|NOFRAME, $0-8
	MOVW 0(g), R0
	MOVW 4(g), R1
	MOVW R0, low+0(FP)
	MOVW R1, high+4(FP)
	RET
