// ghashPortable, with the PCLMULQDQ instruction and four blocks to a reduction.

#include "textflag.h"

#define STATE X0
#define LOW X1
#define MIDDLE X2
#define HIGH X3
#define BLOCK X4
#define TEMP X5
#define REVERSE X6
#define MODULUS X7
#define KEY X8
#define KEY2 X9
#define KEY3 X10
#define KEY4 X11

#define LOAD(offset) \
	MOVOU offset(SI), BLOCK; \
	PSHUFB REVERSE, BLOCK

#define CLEAR \
	PXOR LOW, LOW; \
	PXOR MIDDLE, MIDDLE; \
	PXOR HIGH, HIGH

#define PARTIAL(halves, key, sum) \
	MOVO BLOCK, TEMP; \
	PCLMULQDQ $halves, key, TEMP; \
	PXOR TEMP, sum

// Adds BLOCK times key to the unreduced product.
#define ACCUMULATE(key) \
	PARTIAL(0x00, key, LOW); \
	PARTIAL(0x01, key, MIDDLE); \
	PARTIAL(0x10, key, MIDDLE); \
	PARTIAL(0x11, key, HIGH)

#define FOLD \
	MOVO LOW, TEMP; \
	PCLMULQDQ $0x00, MODULUS, TEMP; \
	PSHUFD $0x4e, LOW, LOW; \
	PXOR TEMP, LOW

#define REDUCE(result) \
	MOVO MIDDLE, TEMP; \
	PSLLO $8, TEMP; \
	PSRLO $8, MIDDLE; \
	PXOR TEMP, LOW; \
	PXOR MIDDLE, HIGH; \
	FOLD; \
	FOLD; \
	PXOR LOW, HIGH; \
	MOVO HIGH, result

#define TIMES_KEY(factor, result) \
	MOVO factor, BLOCK; \
	CLEAR; \
	ACCUMULATE(KEY); \
	REDUCE(result)

// func ghashCarryless(state, key *element, blocks []byte)
TEXT ·ghashCarryless(SB), NOSPLIT, $0-40
	MOVQ  state+0(FP), DI
	MOVQ  key+8(FP), AX
	MOVQ  blocks_base+16(FP), SI
	MOVQ  blocks_len+24(FP), CX
	MOVOU (DI), STATE
	MOVOU (AX), KEY
	MOVOU reverseBytes<>(SB), REVERSE
	MOVQ  $0xc200000000000000, AX
	MOVQ  AX, MODULUS
	CMPQ  CX, $64
	JLT   single
	TIMES_KEY(KEY, KEY2)
	TIMES_KEY(KEY2, KEY3)
	TIMES_KEY(KEY3, KEY4)

four:
	CLEAR
	LOAD(48)
	ACCUMULATE(KEY)
	LOAD(32)
	ACCUMULATE(KEY2)
	LOAD(16)
	ACCUMULATE(KEY3)
	LOAD(0)
	PXOR STATE, BLOCK
	ACCUMULATE(KEY4)
	REDUCE(STATE)
	ADDQ $64, SI
	SUBQ $64, CX
	CMPQ CX, $64
	JGE  four

single:
	CMPQ CX, $16
	JLT  done
	LOAD(0)
	PXOR BLOCK, STATE
	TIMES_KEY(STATE, STATE)
	ADDQ $16, SI
	SUBQ $16, CX
	JMP  single

done:
	MOVOU STATE, (DI)
	RET

// func readFeatures() uint32
TEXT ·readFeatures(SB), NOSPLIT, $0-4
	MOVL $1, AX
	CPUID
	MOVL CX, ret+0(FP)
	RET

DATA reverseBytes<>+0(SB)/8, $0x08090a0b0c0d0e0f
DATA reverseBytes<>+8(SB)/8, $0x0001020304050607
GLOBL reverseBytes<>(SB), RODATA|NOPTR, $16
