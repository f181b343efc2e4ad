package thread

// This file hides where each release keeps a thread's attributes: in java.lang.Thread
// itself on 17, and in a FieldHolder from 21 on.

import (
	"j2go/rt"
	"j2go/rt/loader"
)

// attributeFields are the fields that moved.
type attributeFields struct {
	status, daemon, priority, stackSize *loader.FieldRef
}

var (
	status17    = loader.FieldRef{Class: "java/lang/Thread", Name: "threadStatus"}
	daemon17    = loader.FieldRef{Class: "java/lang/Thread", Name: "daemon"}
	priority17  = loader.FieldRef{Class: "java/lang/Thread", Name: "priority"}
	stackSize17 = loader.FieldRef{Class: "java/lang/Thread", Name: "stackSize"}
	fields17    = attributeFields{&status17, &daemon17, &priority17, &stackSize17}

	holder21    = loader.FieldRef{Class: "java/lang/Thread", Name: "holder"}
	status21    = loader.FieldRef{Class: "java/lang/Thread$FieldHolder", Name: "threadStatus"}
	daemon21    = loader.FieldRef{Class: "java/lang/Thread$FieldHolder", Name: "daemon"}
	priority21  = loader.FieldRef{Class: "java/lang/Thread$FieldHolder", Name: "priority"}
	stackSize21 = loader.FieldRef{Class: "java/lang/Thread$FieldHolder", Name: "stackSize"}
	fields21    = attributeFields{&status21, &daemon21, &priority21, &stackSize21}

	idField = loader.FieldRef{Class: "java/lang/Thread", Name: "tid"}

	newGroup17   = loader.MethodRef{Class: "java/lang/ThreadGroup", Name: "<init>", Desc: "(Ljava/lang/Void;Ljava/lang/ThreadGroup;Ljava/lang/String;)V"}
	newGroup21   = loader.MethodRef{Class: "java/lang/ThreadGroup", Name: "<init>", Desc: "(Ljava/lang/ThreadGroup;Ljava/lang/String;IZ)V"}
	addToGroup17 = loader.MethodRef{Class: "java/lang/ThreadGroup", Name: "add", Desc: "(Ljava/lang/Thread;)V"}
)

const (
	normalPriority = 5
	maxPriority    = 10
	// virtualStackSize is what the JDK records for a virtual thread that has no continuation.
	virtualStackSize = -1
)

// attributeHolder returns the object that has a thread's attributes, and their fields.
func attributeHolder(t *rt.Thread, java *rt.Object) (*rt.Object, *attributeFields) {
	if loader.Release() >= 21 {
		return holder21.Ref(t, java), &fields21
	}
	return java, &fields17
}

// Attributes are the settings of a java.lang.Thread.
type Attributes struct {
	ID              int64
	Daemon, Virtual bool
	Priority        int32
	StackSize       int64 // not positive for the default
}

// AttributesOf reads the settings of a java.lang.Thread.
func AttributesOf(t *rt.Thread, java *rt.Object) Attributes {
	holder, fields := attributeHolder(t, java)
	stackSize := fields.stackSize.Long(t, holder)
	return Attributes{
		ID:        idField.Long(t, java),
		Daemon:    fields.daemon.Bool(t, holder),
		Virtual:   stackSize == virtualStackSize && loader.ClassOf(java).Name == "java/lang/ThreadBuilders$BoundVirtualThread",
		Priority:  fields.priority.Int(t, holder),
		StackSize: stackSize,
	}
}

func statusAddress(t *rt.Thread, java *rt.Object) *int32 {
	holder, fields := attributeHolder(t, java)
	return rt.At[int32](holder, fields.status.Offset(t))
}

// constructAttached runs the constructor of the Java object of a thread that is already running.
func constructAttached(th *Thread, java, group, name *rt.Object) {
	t := &th.Thread
	is17, isMain := loader.Release() < 21, th.status != nil
	if is17 {
		priority17.SetInt(t, java, normalPriority) // the constructor copies it from the current thread
	}
	if !isMain {
		th.status, th.interrupted = new(int32), new(bool)
	}
	t.Java = java
	newNamedThread.Call(t, rt.Ref(java), rt.Ref(group), rt.Ref(name))
	holder, fields := attributeHolder(t, java)
	fields.daemon.SetBool(t, holder, th.daemon)
	if is17 && !isMain { // System.initPhase1 adds the main thread
		addToGroup17.Call(t, rt.Ref(group), rt.Ref(java))
	}
}

// newChildGroup makes a thread group with the constructor that needs no current thread.
func newChildGroup(t *rt.Thread, parent, name *rt.Object) *rt.Object {
	if loader.Release() >= 21 {
		return newGroup21.New(t, rt.Ref(parent), rt.Ref(name), rt.Int(maxPriority), rt.Bool(false))
	}
	return newGroup17.New(t, rt.Ref(nil), rt.Ref(parent), rt.Ref(name))
}
