// This file lets a buffer's loads and stores be inlined. Each goes through ScopedMemoryAccess, whose
// exception handlers forbid that, yet only a buffer made from a memory segment has a scope to check.

package lower

import (
	"strings"

	"j2go/jvm/link"
	"j2go/lower/ir"
)

// scopedAccessClass is not final on JDK 17, but its only constructor is private.
const scopedAccessClass = "jdk/internal/misc/ScopedMemoryAccess"

// buildUnscopedAccess returns a body to inline for an accessor of ScopedMemoryAccess, or nil if m is none.
// It calls Unsafe's method of the same name if the scope is null, and m itself if not.
func (u *Unit) buildUnscopedAccess(m *link.Method) *ir.Func {
	if m.Class.Name != scopedAccessClass || m.IsStatic() || !u.env.InJDK(m.Class) {
		return nil
	}
	_, afterScope, _ := strings.Cut(m.Desc, ";")
	access, instance := u.env.FindClass(m.Class, unsafeClass).Method(m.Name, "("+afterScope), m.Class.Field("UNSAFE", "")
	if access == nil || instance == nil || !strings.HasPrefix(afterScope, "Ljava/lang/Object;J") {
		return nil
	}
	e := u.newEmitter(m, 0)
	params, unscoped, scoped := e.f.Params, e.f.NewBlock(nil), e.f.NewBlock(nil)
	returnCall := func(target *link.Method, args ...*ir.Value) {
		result := e.emit(ir.Call, e.f.Result, target, args...)
		if result.Type == ir.Void {
			result = nil
		}
		e.leaveMethod(result)
	}
	e.block.Branch(e.emit(ir.Eq, ir.Bool, nil, params[1], e.f.Null()), unscoped, scoped)
	e.block = unscoped
	returnCall(access, append([]*ir.Value{e.emit(ir.GetStatic, ir.Ref, instance)}, params[2:]...)...)
	e.block = scoped
	returnCall(m, params...)
	return e.f
}
