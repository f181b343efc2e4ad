// This file resolves the symbolic references that a class's code uses (JVMS 5.4.3).

package check

import (
	"cmp"
	"errors"

	"j2go/analyze"
	"j2go/jvm/classfile"
	"j2go/jvm/link"
)

// use is one way of using a constant pool entry. Each is resolved once for a class.
type use struct {
	op    classfile.Opcode
	index uint16
}

type resolver struct {
	link.Resolver
	method *link.Method
	pool   *classfile.Pool
	done   map[use]bool
}

// resolveReferences reports each distinct failure once, at its first place.
func (k *checker) resolveReferences(class *link.Class, linker link.Resolver) {
	r := resolver{Resolver: linker, pool: &class.File.Pool, done: make(map[use]bool)}
	reported := make(map[string]bool)
	resolve := func(u use, pc int) {
		err := r.resolve(u)
		if err != nil && k.problem(err).Throwable == classfile.IllegalAccessError && class.File.NestHost() != "" {
			// Nest mates lose their access when their host does not load, and that is the cause to report.
			_, hostErr := k.Class(class.File.NestHost())
			err = cmp.Or(hostErr, err)
		}
		if err == nil || errors.Is(err, analyze.ErrRunTimeAccess) || reported[err.Error()] {
			return
		}
		reported[err.Error()] = true
		p := k.problem(err)
		if p.Throwable == classfile.AbstractMethodError {
			return // the reference resolves; javac writes such super calls in bridges that nothing calls
		}
		p.Method, p.PC = r.method.Name+r.method.Desc, pc
		k.unresolved(p)
	}
	for _, r.method = range class.Methods {
		code := r.method.Code()
		if code == nil {
			continue
		}
		for in := range code.Instructions() {
			if usesPool(in.Op) {
				resolve(use{in.Op, in.Index}, in.PC)
			}
		}
		for _, h := range code.Handlers {
			resolve(use{classfile.OpLdc, h.CatchType}, h.Target)
		}
	}
}

func usesPool(op classfile.Opcode) bool {
	return op >= classfile.OpGetstatic && op <= classfile.OpNew || op == classfile.OpLdc || op == classfile.OpLdc2W ||
		op == classfile.OpAnewarray || op == classfile.OpMultianewarray || op == classfile.OpCheckcast || op == classfile.OpInstanceof
}

func (r *resolver) resolve(u use) (err error) {
	// Whether a final field may be written depends on the method.
	writes := u.op == classfile.OpPutstatic || u.op == classfile.OpPutfield
	if r.done[u] && !writes {
		return nil
	}
	r.done[u] = true
	from := r.method.Class
	switch r.pool.Tag(u.index) {
	case classfile.TagClass:
		if u.op == classfile.OpNew {
			_, err = r.ResolveNew(from, r.pool.Class(u.index))
		} else {
			_, err = r.ResolveClass(from, r.pool.Class(u.index))
		}
	case classfile.TagFieldref:
		_, err = r.ResolveField(r.method, r.pool.Member(u.index), u.op <= classfile.OpPutstatic, writes)
	case classfile.TagMethodref, classfile.TagInterfaceMethodref:
		_, err = r.ResolveMethod(from, r.pool.Member(u.index), link.InvokeOf(u.op))
	case classfile.TagMethodHandle:
		handle := r.pool.MethodHandle(u.index)
		err = r.resolve(use{handleOpcodes[handle.Kind], handle.Index})
	case classfile.TagDynamic, classfile.TagInvokeDynamic:
		err = r.resolveBootstrap(from.File.BootstrapMethod(r.pool.Dynamic(u.index).Bootstrap))
	}
	return err
}

// resolveBootstrap leaves out arguments that are dynamic constants themselves, as those may nest without bound.
func (r *resolver) resolveBootstrap(bootstrap classfile.BootstrapMethod) error {
	for _, index := range append(bootstrap.Args, bootstrap.Handle) {
		if r.pool.Tag(index) == classfile.TagDynamic {
			continue
		}
		if err := r.resolve(use{classfile.OpLdc, index}); err != nil {
			return err
		}
	}
	return nil
}

// handleOpcodes gives the instruction that each kind of method handle behaves as (JVMS 5.4.3.5).
var handleOpcodes = [...]classfile.Opcode{
	classfile.RefGetField:         classfile.OpGetfield,
	classfile.RefGetStatic:        classfile.OpGetstatic,
	classfile.RefPutField:         classfile.OpPutfield,
	classfile.RefPutStatic:        classfile.OpPutstatic,
	classfile.RefInvokeVirtual:    classfile.OpInvokevirtual,
	classfile.RefInvokeStatic:     classfile.OpInvokestatic,
	classfile.RefInvokeSpecial:    classfile.OpInvokespecial,
	classfile.RefNewInvokeSpecial: classfile.OpInvokespecial,
	classfile.RefInvokeInterface:  classfile.OpInvokeinterface,
}
