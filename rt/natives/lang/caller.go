package lang

// This file implements the natives that ask who is calling, and AccessController's.

import (
	"math"
	"slices"
	"strings"

	"j2go/rt"
	"j2go/rt/loader"
	"j2go/rt/natives/reflect"
	"j2go/rt/thread"
	"j2go/rt/trace"
)

//j2go:native jdk/internal/reflect/Reflection.getCallerClass()Ljava/lang/Class;
func callerClass(t *rt.Thread) *rt.Object {
	if class := trace.Caller(t); class != nil {
		return class.Mirror(t)
	}
	return nil
}

// latestUserLoader finds the loader that deserialisation resolves classes with.
//
//j2go:native jdk/internal/misc/VM.latestUserDefinedLoader0()Ljava/lang/ClassLoader;
func latestUserLoader(t *rt.Thread) *rt.Object {
	cursor := trace.Capture(t, math.MaxInt).Cursor()
	for class := cursor.NextClass(t); class != nil; class = cursor.NextClass(t) {
		if !class.IsJDK() && !trace.IsCallMachinery(class) {
			return class.Loader.Object(t)
		}
	}
	return nil
}

var classClass = loader.ClassRef{Name: "java/lang/Class"}

//j2go:native java/lang/SecurityManager.getClassContext()[Ljava/lang/Class;
func classContext(t *rt.Thread, _ *rt.Object) *rt.Object {
	var mirrors []*rt.Object
	for _, frame := range trace.Capture(t, math.MaxInt).All(t) {
		if frame.BCI >= 0 && !trace.IsCallMachinery(frame.Method.Class) {
			mirrors = append(mirrors, frame.Method.Class.Mirror(t))
		}
	}
	return arrayOf(t, &classClass, mirrors)
}

func arrayOf(t *rt.Thread, class *loader.ClassRef, elements []*rt.Object) *rt.Object {
	array := class.Get(t).NewArray(t, int32(len(elements)))
	copy(rt.Elements[*rt.Object](array), elements)
	return array
}

//j2go:empty java/security/AccessController.ensureMaterializedForStackWalk(Ljava/lang/Object;)V

var (
	runAction          = loader.MethodRef{Class: "java/security/PrivilegedAction", Name: "run", Desc: "()Ljava/lang/Object;"}
	runExceptionAction = loader.MethodRef{Class: "java/security/PrivilegedExceptionAction", Name: "run", Desc: "()Ljava/lang/Object;"}

	securityManager  = loader.FieldRef{Class: "java/lang/System", Name: "security"}
	inheritedContext = loader.FieldRef{Class: "java/lang/Thread", Name: "inheritedAccessControlContext"}

	domainClass       = loader.ClassRef{Name: "java/security/ProtectionDomain"}
	contextClass      = loader.ClassRef{Name: "java/security/AccessControlContext"}
	contextDomains    = loader.FieldRef{Class: "java/security/AccessControlContext", Name: "context"}
	contextPrivileged = loader.FieldRef{Class: "java/security/AccessControlContext", Name: "isPrivileged"}
	contextAuthorized = loader.FieldRef{Class: "java/security/AccessControlContext", Name: "isAuthorized"}
	contextGiven      = loader.FieldRef{Class: "java/security/AccessControlContext", Name: "privilegedContext"}
)

//j2go:replace java/security/AccessController.executePrivileged(Ljava/security/PrivilegedAction;Ljava/security/AccessControlContext;Ljava/lang/Class;)Ljava/lang/Object; HotSpot reads its arguments from the stack
func executeAction(t *rt.Thread, action, context, _ *rt.Object) *rt.Object {
	return executePrivileged(t, &runAction, action, context)
}

//j2go:replace java/security/AccessController.executePrivileged(Ljava/security/PrivilegedExceptionAction;Ljava/security/AccessControlContext;Ljava/lang/Class;)Ljava/lang/Object; HotSpot reads its arguments from the stack
func executeExceptionAction(t *rt.Thread, action, context, _ *rt.Object) *rt.Object {
	return executePrivileged(t, &runExceptionAction, action, context)
}

func executePrivileged(t *rt.Thread, run *loader.MethodRef, action, context *rt.Object) *rt.Object {
	th := thread.Of(t)
	defer func(outer thread.Privilege) { th.Privilege = outer }(th.Privilege)
	th.Privilege = thread.Privilege{Active: true, Context: context}
	return run.CallVirtual(t, rt.Ref(t.NonNull(action))).Ref
}

// stackContext describes the callers as far as the innermost doPrivileged. Every new thread and class
// loader asks, so their protection domains are collected only once a security manager is installed.
//
//j2go:native java/security/AccessController.getStackAccessControlContext()Ljava/security/AccessControlContext;
func stackContext(t *rt.Thread) *rt.Object {
	privilege := thread.Of(t).Privilege
	var domains []*rt.Object
	if securityManager.Ref(t, nil) != nil {
		domains = callerDomains(t)
	}
	if len(domains) == 0 && privilege.Active && privilege.Context == nil {
		return nil
	}
	context := contextClass.Get(t).New(t)
	if len(domains) > 0 {
		contextDomains.SetRef(t, context, arrayOf(t, &domainClass, domains))
	}
	contextPrivileged.SetBool(t, context, privilege.Active)
	contextAuthorized.SetBool(t, context, true)
	contextGiven.SetRef(t, context, privilege.Context)
	return context
}

// callerDomains lists the protection domains on the stack, up to the caller of the innermost doPrivileged.
func callerDomains(t *rt.Thread) []*rt.Object {
	var domains []*rt.Object
	privileged := false
	for _, frame := range trace.Capture(t, math.MaxInt).All(t) {
		class := frame.Method.Class
		if class.Name == "java/security/AccessController" {
			privileged = privileged || strings.HasPrefix(frame.Method.Name, "doPrivileged")
			continue
		}
		if domain := reflect.Domain(t, class); domain != nil && !slices.Contains(domains, domain) {
			domains = append(domains, domain)
		}
		if privileged && !trace.IsCallMachinery(class) {
			break
		}
	}
	return domains
}

//j2go:native java/security/AccessController.getProtectionDomain(Ljava/lang/Class;)Ljava/security/ProtectionDomain;
func protectionDomain(t *rt.Thread, mirror *rt.Object) *rt.Object {
	return reflect.Domain(t, loader.FromMirror(mirror))
}

//j2go:native java/security/AccessController.getInheritedAccessControlContext()Ljava/security/AccessControlContext;
func threadContext(t *rt.Thread) *rt.Object { return inheritedContext.Ref(t, t.Java) }
