package bad

import "j2go/rt"

//j2go:native a/B.result()J
func result(*rt.Thread) int32 { return 0 }

//j2go:native a/B.unsigned(B)V
func unsigned(*rt.Thread, byte) {}

//j2go:native a/B.threadless(I)V
func threadless(int32) {}

//j2go:native a/B.twice()V
//j2go:native a/B.twice()V
func twice(*rt.Thread) {}

//j2go:replace a/B.unexplained()V
func unexplained(*rt.Thread) {}

//j2go:native a/B.detached()V

//j2go:empty a/B.value()I
//j2go:empty a/B.*
//j2go:empty a/B.unfinished(Ljava/lang/String)V
//j2go:naive a/B.misspelt()V
