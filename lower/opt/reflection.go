// This file gives Method.invoke a short way round the JDK's access check and accessors, once a method
// is warm (rt/natives/reflect/warm.go). The arguments travel in registers, so their array can dissolve.

package opt

import (
	"slices"
	"strings"

	"j2go/jvm/abi"
	cf "j2go/jvm/classfile"
	"j2go/jvm/link"
	"j2go/lower/ir"
)

const (
	acceptsWarmCall = "j2go/rt/natives/reflect.AcceptsWarmCall"
	makeWarmCall    = "j2go/rt/natives/reflect.MakeWarmCall"
	noteColdCall    = "j2go/rt/natives/reflect.NoteColdCall"
)

func (o *optimizer) shortenReflection() bool {
	sites := o.warmCalls(func(v *ir.Value) bool {
		return v.Op == ir.Call && v.Method().Name == "invoke" && v.Method().Class.Name == "java/lang/reflect/Method" &&
			!isPlumbing(v.Site.Method) && !o.fallbacks[v]
	})
	for _, site := range sites {
		o.shortenInvoke(site.call)
	}
	return len(sites) > 0
}

func (o *optimizer) shortenInvoke(call *ir.Value) {
	method, receiver, array := call.Args[0], call.Args[1], call.Args[2]
	count, elements := abi.UnspreadArguments, []*ir.Value{array}
	if array.Op == ir.NewArray && canDissolve(array) && array.Args[0].Int <= abi.MaxSpreadArguments {
		count, elements = int(array.Args[0].Int), nil
		for i := range count {
			elements = append(elements, o.insertBefore(call, ir.ArrayLoad, ir.Ref, abi.Ref, array, o.f.Const(ir.Int32, int64(i))))
		}
	}
	args := slices.Concat([]*ir.Value{method, receiver, o.f.Const(ir.Int32, int64(count))}, elements,
		slices.Repeat([]*ir.Value{o.f.Null()}, abi.MaxSpreadArguments-len(elements)))
	caller := o.insertBefore(call, ir.ConstClass, ir.Ref, call.Site.Method.Class)
	accepted := o.insertBefore(call, ir.CallGo, ir.Int32, acceptsWarmCall, append([]*ir.Value{caller}, args...)...)
	warm, cold := o.fork(call, o.insertBefore(call, ir.Ne, ir.Bool, nil, accepted, o.f.Const(ir.Int32, 0)))

	warm.Site = o.accessorFrames(warm.Method(), warm.Site)
	warm.Reset(ir.CallGo, args...)
	warm.Aux = makeWarmCall

	if count != abi.UnspreadArguments {
		copied := o.insertBefore(cold, ir.NewArray, ir.Ref, array.Class(), array.Args[0])
		for i, element := range elements {
			o.insertBefore(cold, ir.ArrayStore, ir.Void, abi.Ref, copied, o.f.Const(ir.Int32, int64(i)), element)
		}
		cold.Args[2] = copied
	}
	cold.Block.Add(ir.CallGo, ir.Void, noteColdCall, caller, method).Site = cold.Site
}

// accessorFrames returns the site in the JDK at which a call of Method.invoke would enter its target.
func (o *optimizer) accessorFrames(invoke *link.Method, caller *ir.Site) *ir.Site {
	accessor := func(name string) *link.Class { return o.program.FindClass(invoke.Class, "jdk/internal/reflect/"+name) }
	site := passingOn(invoke, caller)
	if direct := accessor("DirectMethodHandleAccessor"); direct != nil {
		return passingOn(direct.Method(invoke.Name, invoke.Desc), site)
	}
	native := accessor("NativeMethodAccessorImpl")
	site = passingOn(accessor("DelegatingMethodAccessorImpl").Method(invoke.Name, invoke.Desc), site)
	site = passingOn(native.Method(invoke.Name, invoke.Desc), site)
	return &ir.Site{Method: native.Method("invoke0", "(Ljava/lang/reflect/Method;"+invoke.Desc[1:]), BCI: ir.NativeBCI, Caller: site}
}

// passingOn returns the last site at which m hands a reflective call to another method.
func passingOn(m *link.Method, caller *ir.Site) *ir.Site {
	site := &ir.Site{Method: m, Caller: caller}
	for in := range m.Code().Instructions() {
		if in.Op >= cf.OpInvokevirtual && in.Op <= cf.OpInvokeinterface && strings.HasPrefix(m.Class.File.Pool.Member(in.Index).Name, "invoke") {
			site.BCI = in.PC
		}
	}
	return site
}
