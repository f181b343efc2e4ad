package loader

// This file links a class in the sense of JVMS 5.4: verification, and the constraints of preparation.

import (
	"j2go/jvm/verify"
	"j2go/rt"
	"j2go/rt/program"
)

// Verify links c and its supertypes, unless that is done. A class that fails is checked again
// at each use, as on HotSpot. Threads may verify a class at once: that changes nothing.
func (c *Class) Verify(t *rt.Thread) {
	if c.verified.Load() {
		return
	}
	if c.Super != nil {
		c.Super.Verify(t)
	}
	for _, direct := range c.Interfaces {
		direct.Verify(t)
	}
	if !c.isTrusted() && !c.isGeneratedAccessor() && (!c.precompiled || !c.record().Has(program.Verified)) {
		throwIf(t, verify.Class(c.Link(t), world{t}))
	}
	c.constrainOverrides(t)
	c.verified.Store(true)
}
