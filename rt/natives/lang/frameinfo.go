package lang

// This file fills in the objects that stand for frames in a stack walk. Up to 21 a StackFrameInfo
// holds a MemberName; in 25 it extends ClassFrameInfo and holds the parts itself.

import (
	"j2go/rt"
	"j2go/rt/loader"
	"j2go/rt/trace"
)

// Bits of MemberName's flags.
const (
	memberIsMethod        = 1 << 16
	memberIsConstructor   = 1 << 17
	memberCallerSensitive = 1 << 20
	memberHidden          = 1 << 22
)

var (
	frameInfoClass = loader.ClassRef{Name: "java/lang/StackFrameInfo"}
	frameBCI       = loader.FieldRef{Class: "java/lang/StackFrameInfo", Name: "bci"}

	frameMember17 = loader.FieldRef{Class: "java/lang/StackFrameInfo", Name: "memberName"}
	memberClass   = loader.FieldRef{Class: "java/lang/invoke/MemberName", Name: "clazz"}
	memberName    = loader.FieldRef{Class: "java/lang/invoke/MemberName", Name: "name"}
	memberType    = loader.FieldRef{Class: "java/lang/invoke/MemberName", Name: "type"}
	memberFlags   = loader.FieldRef{Class: "java/lang/invoke/MemberName", Name: "flags"}

	frameOwner25        = loader.FieldRef{Class: "java/lang/ClassFrameInfo", Name: "classOrMemberName"}
	frameFlags25        = loader.FieldRef{Class: "java/lang/ClassFrameInfo", Name: "flags"}
	frameName25         = loader.FieldRef{Class: "java/lang/StackFrameInfo", Name: "name"}
	frameType25         = loader.FieldRef{Class: "java/lang/StackFrameInfo", Name: "type"}
	resolvedMethodClass = loader.ClassRef{Name: "java/lang/invoke/ResolvedMethodName"}
	resolvedHolder25    = loader.FieldRef{Class: "java/lang/invoke/ResolvedMethodName", Name: "vmholder"}
)

func describeFrame(t *rt.Thread, frame trace.Frame, info *rt.Object) {
	method, owner := frame.Method, frame.Method.Class.Mirror(t)
	hasMethod := frameInfoClass.Get(t).IsInstance(info)
	if hasMethod {
		rt.SetPeer(info, &frame)
		frameBCI.SetInt(t, info, max(frame.BCI, 0))
	}
	if loader.Release() < 25 {
		member := frameMember17.Ref(t, info)
		memberClass.SetRef(t, member, owner)
		memberName.SetRef(t, member, loader.Intern(loader.NewStringMUTF8(t, method.Name)))
		memberType.SetRef(t, member, loader.NewStringMUTF8(t, method.Desc))
		memberFlags.SetInt(t, member, flagsOf(t, frame))
		return
	}
	if hasMethod {
		resolved := resolvedMethodClass.Get(t).New(t)
		resolvedHolder25.SetRef(t, resolved, owner)
		owner = resolved
	}
	frameOwner25.SetRef(t, info, owner)
	frameFlags25.SetInt(t, info, frameFlags25.Int(t, info)|flagsOf(t, frame))
}

func flagsOf(t *rt.Thread, frame trace.Frame) int32 {
	flags := int32(frame.Method.Flags) | memberIsMethod
	if frame.Method.Name == "<init>" {
		flags ^= memberIsMethod | memberIsConstructor
	}
	if frame.IsCallerSensitive(t) {
		flags |= memberCallerSensitive
	}
	if frame.IsHidden(t) {
		flags |= memberHidden
	}
	return flags
}

//j2go:native java/lang/StackFrameInfo.expandStackFrameInfo()V
func expandFrameInfo(t *rt.Thread, info *rt.Object) {
	method := rt.Peer[trace.Frame](info).Method
	frameName25.SetRef(t, info, loader.Intern(loader.NewStringMUTF8(t, method.Name)))
	if frameType25.Ref(t, info) == nil {
		frameType25.SetRef(t, info, loader.NewStringMUTF8(t, method.Desc))
	}
}

//j2go:native java/lang/StackTraceElement.initStackTraceElement(Ljava/lang/StackTraceElement;Ljava/lang/StackFrameInfo;)V
func elementOfFrame(t *rt.Thread, element, info *rt.Object) {
	rt.Peer[trace.Frame](info).Fill(t, element)
}
