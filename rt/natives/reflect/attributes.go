package reflect

// This file holds the natives of java.lang.Class that report the attributes of its class file (JVMS 4.7).

import (
	"slices"

	"j2go/jvm/classfile"
	"j2go/rt"
	"j2go/rt/loader"
)

// The attributes whose bytes the class library parses itself.
const (
	annotations          = "RuntimeVisibleAnnotations"
	typeAnnotations      = "RuntimeVisibleTypeAnnotations"
	parameterAnnotations = "RuntimeVisibleParameterAnnotations"
	annotationDefault    = "AnnotationDefault"
)

// attributeBytes returns the body of an attribute of c or of one of its members, or null.
func attributeBytes(t *rt.Thread, c *loader.Class, attributes classfile.Attributes, name string) *rt.Object {
	if body, ok := attributes.Find(name); ok && c.File(t).Major >= classfile.Java5 {
		return loader.NewBytes(t, body)
	}
	return nil
}

// signatureOf returns the generic signature of c or of one of its members, or null.
func signatureOf(t *rt.Thread, c *loader.Class, attributes classfile.Attributes) *rt.Object {
	if signature := attributes.Signature(); signature != "" && c.File(t).Major >= classfile.Java5 {
		return loader.NewStringMUTF8(t, signature)
	}
	return nil
}

//j2go:native java/lang/Class.getRawAnnotations()[B
func classAnnotations(t *rt.Thread, mirror *rt.Object) *rt.Object {
	c := loader.FromMirror(mirror)
	if !c.MayHaveMetadata() {
		return nil
	}
	return attributeBytes(t, c, c.File(t).Attributes, annotations)
}

//j2go:native java/lang/Class.getRawTypeAnnotations()[B
func classTypeAnnotations(t *rt.Thread, mirror *rt.Object) *rt.Object {
	c := loader.FromMirror(mirror)
	if file := c.File(t); file != nil {
		return attributeBytes(t, c, file.Attributes, typeAnnotations)
	}
	return nil
}

//j2go:native java/lang/Class.getGenericSignature0()Ljava/lang/String;
func classSignature(t *rt.Thread, mirror *rt.Object) *rt.Object {
	c := loader.FromMirror(mirror)
	if !c.MayHaveMetadata() {
		return nil
	}
	return signatureOf(t, c, c.File(t).Attributes)
}

//j2go:native java/lang/Class.getClassFileVersion0()I
func classFileVersion(t *rt.Thread, mirror *rt.Object) int32 {
	if file := loader.FromMirror(mirror).File(t); file != nil {
		return int32(file.Minor)<<16 | int32(file.Major)
	}
	return int32(classfile.MajorOf(loader.Release()))
}

//j2go:native java/lang/Class.getSimpleBinaryName0()Ljava/lang/String;
func simpleBinaryName(t *rt.Thread, mirror *rt.Object) *rt.Object {
	c := loader.FromMirror(mirror)
	if entry, ok := c.InnerClassEntry(t); ok && entry.Name != "" {
		return c.Literal(t, entry.Name)
	}
	return nil
}

//j2go:native java/lang/Class.getDeclaringClass0()Ljava/lang/Class;
func declaringClass(t *rt.Thread, mirror *rt.Object) *rt.Object {
	c := loader.FromMirror(mirror)
	entry, ok := c.InnerClassEntry(t)
	if !ok || entry.Outer == "" {
		return nil
	}
	outer := c.ResolveClass(t, entry.Outer)
	checkMembership(t, outer, c)
	return outer.Mirror(t)
}

// checkMembership throws unless outer, too, says that inner is its member.
func checkMembership(t *rt.Thread, outer, inner *loader.Class) {
	if outer.IsJDK() && inner.IsJDK() {
		return
	}
	listed := !outer.IsArray() && slices.ContainsFunc(outer.File(t).InnerClasses(), func(entry classfile.InnerClass) bool {
		return entry.Inner == inner.Name && entry.Outer == outer.Name
	})
	if !listed || outer.ResolveClass(t, inner.Name) != inner {
		panic(loader.NewError(t, classfile.IncompatibleClassChangeError,
			outer.JavaName()+" and "+inner.JavaName()+" disagree on InnerClasses attribute"))
	}
}

//j2go:native java/lang/Class.getDeclaredClasses0()[Ljava/lang/Class;
func declaredClasses(t *rt.Thread, mirror *rt.Object) *rt.Object {
	c := loader.FromMirror(mirror)
	var members []*loader.Class
	if file := c.File(t); file != nil {
		for _, entry := range file.InnerClasses() {
			if entry.Outer == c.Name {
				members = append(members, c.ResolveClass(t, entry.Inner))
			}
		}
	}
	return loader.Mirrors(t, members)
}

//j2go:native java/lang/Class.getEnclosingMethod0()[Ljava/lang/Object;
func enclosingMethod(t *rt.Thread, mirror *rt.Object) *rt.Object {
	c := loader.FromMirror(mirror)
	if !c.MayBeNested() {
		return nil
	}
	method, ok := c.File(t).EnclosingMethod()
	if !ok {
		return nil
	}
	info := objectClass.Get(t).NewArray(t, 3)
	parts := rt.Elements[*rt.Object](info)
	parts[0] = c.ResolveClass(t, method.Class).Mirror(t)
	if method.Name != "" {
		parts[1], parts[2] = loader.NewStringMUTF8(t, method.Name), loader.NewStringMUTF8(t, method.Desc)
	}
	return info
}

func nestHostOf(t *rt.Thread, c *loader.Class) *loader.Class {
	return loader.ClassOfLink(loader.Resolver(t).NestHost(c.Link(t)))
}

//j2go:native java/lang/Class.getNestHost0()Ljava/lang/Class;
func nestHost(t *rt.Thread, mirror *rt.Object) *rt.Object {
	return nestHostOf(t, loader.FromMirror(mirror)).Mirror(t)
}

//j2go:native java/lang/Class.getNestMembers0()[Ljava/lang/Class;
func nestMembers(t *rt.Thread, mirror *rt.Object) *rt.Object {
	host := nestHostOf(t, loader.FromMirror(mirror))
	members := slices.DeleteFunc(resolvable(t, host, host.File(t).NestMembers()), func(member *loader.Class) bool {
		return nestHostOf(t, member) != host
	})
	return loader.Mirrors(t, slices.Insert(members, 0, host))
}

//j2go:native jdk/internal/reflect/Reflection.areNestMates(Ljava/lang/Class;Ljava/lang/Class;)Z
func areNestMates(t *rt.Thread, a, b *rt.Object) bool {
	return a == b || nestHostOf(t, classOf(t, a)) == nestHostOf(t, classOf(t, b))
}

//j2go:native java/lang/Class.getPermittedSubclasses0()[Ljava/lang/Class;
func permittedSubclasses(t *rt.Thread, mirror *rt.Object) *rt.Object {
	c := loader.FromMirror(mirror)
	if file := c.File(t); file != nil && len(file.PermittedSubclasses()) > 0 {
		return loader.Mirrors(t, resolvable(t, c, file.PermittedSubclasses()))
	}
	return nil
}

// resolvable returns those of the named classes that c can resolve.
func resolvable(t *rt.Thread, c *loader.Class, names []string) []*loader.Class {
	var classes []*loader.Class
	for _, name := range names {
		if linked, err := loader.Resolver(t).ResolveClass(c.Link(t), name); err == nil && !linked.IsArray() {
			classes = append(classes, loader.ClassOfLink(linked))
		}
	}
	return classes
}
