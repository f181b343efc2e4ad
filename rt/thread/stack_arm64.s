#include "textflag.h"

// A goroutine's descriptor starts with the bounds of its stack; cgo relies on this too.
TEXT ·stackBounds(SB), NOSPLIT|NOFRAME, $0-16
	MOVD 0(g), R0
	MOVD 8(g), R1
	MOVD R0, low+0(FP)
	MOVD R1, high+8(FP)
	RET
