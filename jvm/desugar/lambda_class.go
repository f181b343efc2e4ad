// This file generates the class of a lambda or method reference:
//
//	final class Host$$Lambda$2$7 implements Function {
//		private final int arg$1;
//		static Function get$Lambda(int a) { return new Host$$Lambda$2$7(a); }
//		public Object apply(Object x) { return Host.lambda$main$0(arg$1, (String) x); }
//	}

package desugar

import (
	"strconv"
	"strings"

	"j2go/jvm/classfile"
	"j2go/jvm/classfile/asm"
)

const (
	lambdaFactory  = "get$Lambda"
	lambdaInstance = "LAMBDA_INSTANCE$"

	serializedLambda     = "java/lang/invoke/SerializedLambda"
	serializedLambdaInit = "(Ljava/lang/Class;" + stringDesc + stringDesc + stringDesc + "I" +
		stringDesc + stringDesc + stringDesc + stringDesc + "[" + objectDesc + ")V"
)

// lambdaWriter writes the members of one lambda's class.
type lambdaWriter struct {
	*lambda
	class *asm.Class
}

func lambdaClass(host *classfile.Class, name string, method, pc int) *asm.Class {
	s, ok := siteAt(host, method, pc)
	if !ok {
		return nil
	}
	l, ok := s.lambda()
	if !ok {
		return nil
	}
	w := lambdaWriter{l, newClass(name, l.interfaces...)}
	w.constructor()
	w.factory()
	for _, desc := range l.methodDescs {
		w.forwarder(desc)
	}
	if l.serializable {
		w.writeReplace()
	}
	return w.class
}

func capturedField(i int) string { return "arg$" + strconv.Itoa(i+1) }

func (w lambdaWriter) constructorDesc() string {
	return strings.TrimSuffix(w.Desc, classfile.Result(w.Desc)) + "V"
}

func (w lambdaWriter) constructor() {
	m := w.class.Method(classfile.Private, "<init>", w.constructorDesc())
	m.Load(objectDesc, 0)
	m.Invoke(classfile.OpInvokespecial, objectClass, "<init>", "()V")
	for i, param := range parameters(w.Desc, 1) {
		w.class.Field(classfile.Private|classfile.Final, capturedField(i), param.desc)
		m.Load(objectDesc, 0)
		param.load(m)
		m.Field(classfile.OpPutfield, w.class.Name, capturedField(i), param.desc)
	}
	m.Return()
}

func (w lambdaWriter) factory() {
	m := w.class.Method(entryFlags, lambdaFactory, w.Desc)
	if len(w.captured) > 0 {
		w.instantiate(m)
		m.Return()
		return
	}
	desc := classfile.DescOfClass(w.class.Name)
	m.Field(classfile.OpGetstatic, w.class.Name, lambdaInstance, desc)
	m.Return()

	w.class.Field(classfile.Private|classfile.Static|classfile.Final|classfile.Synthetic, lambdaInstance, desc)
	initializer := w.class.Method(classfile.Static, "<clinit>", "()V")
	w.instantiate(initializer)
	initializer.Field(classfile.OpPutstatic, w.class.Name, lambdaInstance, desc)
	initializer.Return()
}

func (w lambdaWriter) instantiate(m *asm.Method) {
	m.Type(classfile.OpNew, w.class.Name)
	m.Op(classfile.OpDup)
	for _, v := range w.captured {
		v.load(m)
	}
	m.Invoke(classfile.OpInvokespecial, w.class.Name, "<init>", w.constructorDesc())
}

func (w lambdaWriter) loadCaptured(m *asm.Method, i int) {
	m.Load(objectDesc, 0)
	m.Field(classfile.OpGetfield, w.class.Name, capturedField(i), w.captured[i].desc)
}

// forwarder writes the interface method, or a bridge, with descriptor desc.
func (w lambdaWriter) forwarder(desc string) {
	m := w.class.Method(classfile.Public, w.Name, desc)
	if w.impl.Kind == classfile.RefNewInvokeSpecial {
		m.Type(classfile.OpNew, w.impl.Class)
		m.Op(classfile.OpDup)
	}
	for i, v := range w.captured {
		w.loadCaptured(m, i)
		cast(m, v.desc, w.implParams[i])
	}
	enforced, _ := classfile.SplitMethodDesc(w.instantiated)
	for i, param := range parameters(desc, 1) {
		param.load(m)
		cast(m, param.desc, enforced[i])
		convert(m, enforced[i], w.implParams[len(w.captured)+i])
	}
	m.InvokeRef(w.implOpcode(), w.impl.MemberRef)
	if result := classfile.Result(desc); result == "V" {
		m.Pop(w.implResult)
	} else {
		convert(m, w.implResult, result)
	}
	m.Return()
}

// writeReplace writes the method through which serialisation obtains a SerializedLambda.
// The host's $deserializeLambda$ turns that back into a lambda.
func (w lambdaWriter) writeReplace() {
	m := w.class.Method(classfile.Private|classfile.Final, "writeReplace", "()"+objectDesc)
	m.Type(classfile.OpNew, serializedLambda)
	m.Op(classfile.OpDup)
	m.Class(w.host.Name)
	m.String(w.interfaces[0])
	m.String(w.Name)
	m.String(w.methodDescs[0])
	m.Int(int32(w.impl.Kind))
	m.String(w.impl.Class)
	m.String(w.impl.Name)
	m.String(w.impl.Desc)
	m.String(w.instantiated)
	m.Int(int32(len(w.captured)))
	m.NewArray(objectDesc)
	for i, v := range w.captured {
		m.Op(classfile.OpDup)
		m.Int(int32(i))
		w.loadCaptured(m, i)
		convert(m, v.desc, objectDesc)
		m.Op(classfile.OpAastore)
	}
	m.Invoke(classfile.OpInvokespecial, serializedLambda, "<init>", serializedLambdaInit)
	m.Return()
}
