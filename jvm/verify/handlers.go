// This file follows the edges from an instruction to its exception handlers (JVMS 4.10.1.6).

package verify

import "j2go/jvm/classfile"

// executeWithHandlers executes the instruction in hand, and passes each frame that it can throw with to flow.
func (v *verifier) executeWithHandlers(flow func(thrown *frame, target int)) {
	constructing := v.frame.constructing
	v.visitHandlers(constructing, flow)
	v.execute()
	if v.in.Op == classfile.OpInvokespecial && v.localsEdit {
		// A constructor that throws leaves its object neither uninitialised nor usable.
		v.visitHandlers(constructing, flow)
		v.localsEdit = true
	}
}

// visitHandlers calls flow for the handlers that cover the instruction in hand, unless they have seen the same locals.
func (v *verifier) visitHandlers(constructing bool, flow func(thrown *frame, target int)) {
	pc := v.in.PC
	if !v.localsEdit && !v.has(pc, startsTry) && len(v.frame.subroutines) == 0 {
		return
	}
	v.localsEdit = false
	v.spend(len(v.code.Handlers))
	for _, h := range v.code.Handlers {
		if h.Start <= pc && pc < h.End && v.err == nil {
			if v.code.MaxStack == 0 {
				v.failf("Operand stack overflow", "An exception handler needs a stack slot.")
			}
			flow(&frame{locals: v.frame.locals, stack: []vtype{v.caught(h)}, constructing: constructing, subroutines: v.frame.subroutines}, h.Target)
		}
	}
}
