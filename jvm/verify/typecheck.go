// This file verifies by type checking: one pass, against the frames that the class file declares (JVMS 4.10.1).

package verify

import (
	"fmt"

	"j2go/jvm/classfile"
)

type typeChecker struct {
	*verifier
	declared map[int]*frame // by offset
}

func (v *verifier) typeCheck() {
	c := typeChecker{v, v.readStackMap()}
	reachable := true
	for pc := 0; pc < len(v.code.Bytes) && v.err == nil; pc = v.in.Next {
		v.decode(pc)
		if declared := c.declared[pc]; declared != nil {
			if reachable {
				c.checkFlow(&v.frame, pc, "Instruction type does not match stack map")
			}
			v.frame.copyFrom(declared)
			v.localsEdit = true
		} else if !reachable {
			v.fail("Expecting a stack map frame")
		}
		if v.checkOperands(); v.err != nil {
			return
		}
		v.executeWithHandlers(c.checkHandler)
		for target := range v.in.Targets {
			c.checkFlow(&v.frame, target, "")
		}
		reachable = v.in.Op.FallsThrough()
	}
	if reachable {
		v.fail("Control flow falls through code end")
	}
}

func (c typeChecker) checkHandler(thrown *frame, target int) {
	c.checkFlow(thrown, target, "Stack map does not match the one at exception handler")
}

// checkFlow checks that control may pass with frame f to an offset. An empty problem stands for a jump.
func (c typeChecker) checkFlow(f *frame, target int, problem string) {
	declared := c.declared[target]
	if declared == nil {
		c.failf(fmt.Sprintf("Expecting a stackmap frame at branch target %d", target), "Expected stackmap frame at this location.")
		return
	}
	if c.spend(declared.size()); c.err != nil {
		return
	}
	if reason := c.disagreement(f, declared); reason != "" {
		if problem == "" {
			problem = fmt.Sprintf("Inconsistent stackmap frames at branch target %d", target)
		}
		c.report(classfile.VerifyError, problem, reason)
	}
}

// disagreement says why f is not assignable to a declared frame (JVMS 4.10.1.4). It returns "" if it is.
func (c typeChecker) disagreement(f, declared *frame) string {
	explain := func(got, want vtype, area string, i int) string {
		return fmt.Sprintf("Type %s (current frame, %s[%d]) is not assignable to %s (stack map, %[2]s[%[3]d])",
			c.names.describe(got), area, i, c.names.describe(want))
	}
	if len(f.stack) != len(declared.stack) {
		return "Current frame's stack size doesn't match stackmap."
	}
	for i, want := range declared.locals {
		if !c.assignable(f.local(i), want) {
			return explain(f.local(i), want, "locals", i)
		}
	}
	for i, want := range declared.stack {
		if !c.assignable(f.stack[i], want) {
			return explain(f.stack[i], want, "stack", i)
		}
	}
	if f.constructing && !declared.constructing {
		return "Current frame's flags are not assignable to stack map frame's."
	}
	return ""
}
