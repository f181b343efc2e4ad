//go:build linux && (amd64 || arm64)

TEXT ·enterHugeFrame(SB), 0, $16777216-0
	RET
