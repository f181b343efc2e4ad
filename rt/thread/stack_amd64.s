#include "textflag.h"

// A goroutine's descriptor starts with the bounds of its stack; cgo relies on this too.
TEXT ·stackBounds(SB), NOSPLIT|NOFRAME, $0-16
	MOVQ (TLS), AX
	MOVQ 0(AX), BX
	MOVQ 8(AX), CX
	MOVQ BX, low+0(FP)
	MOVQ CX, high+8(FP)
	RET
