package reflect

// This file holds the natives of java.lang.ClassLoader.

import (
	"runtime"
	"slices"
	"strconv"
	"strings"

	"j2go/jvm/abi"
	"j2go/rt"
	"j2go/rt/heap"
	"j2go/rt/loader"
	"j2go/rt/offheap"
)

//j2go:empty java/lang/ClassLoader.registerNatives()V

// The flags of defineClass0.
const (
	nestmateFlag = 1 << iota
	hiddenFlag
	strongFlag
)

var (
	classData     = loader.FieldRef{Class: "java/lang/Class", Name: "classData"}
	bufferAddress = loader.FieldRef{Class: "java/nio/Buffer", Name: "address"}

	classPathURLs   = loader.FieldRef{Class: "jdk/internal/loader/URLClassPath", Name: "path"}
	arrayListSize   = loader.FieldRef{Class: "java/util/ArrayList", Name: "size"}
	searchClassPath = loader.MethodRef{Class: "jdk/internal/loader/BuiltinClassLoader", Name: "findClassOnClassPathOrNull", Desc: "(Ljava/lang/String;)Ljava/lang/Class;"}

	directivesClass         = loader.ClassRef{Name: "java/lang/AssertionStatusDirectives"}
	directiveClasses        = loader.FieldRef{Class: "java/lang/AssertionStatusDirectives", Name: "classes"}
	directiveClassEnabled   = loader.FieldRef{Class: "java/lang/AssertionStatusDirectives", Name: "classEnabled"}
	directivePackages       = loader.FieldRef{Class: "java/lang/AssertionStatusDirectives", Name: "packages"}
	directivePackageEnabled = loader.FieldRef{Class: "java/lang/AssertionStatusDirectives", Name: "packageEnabled"}
	directiveDefault        = loader.FieldRef{Class: "java/lang/AssertionStatusDirectives", Name: "deflt"}
)

// newDefinition converts the arguments that the defining natives share. Any but data may be null.
func newDefinition(name *rt.Object, data []byte, domain, source *rt.Object) loader.Definition {
	d := loader.Definition{Data: string(data), Domain: domain}
	if name != nil {
		d.Name = internalName(name)
	}
	if source != nil {
		d.Source = loader.ModifiedUTF8(source)
	}
	return d
}

func byteRange(t *rt.Thread, array *rt.Object, offset, length int32) []byte {
	const outOfBounds = "java/lang/ArrayIndexOutOfBoundsException"
	all := rt.Elements[byte](t.NonNull(array))
	switch end := int64(offset) + int64(length); {
	case length < 0:
		panic(t.Error(outOfBounds, ""))
	case offset < 0 || end > int64(len(all)):
		panic(t.Error(outOfBounds, "Array region "+strconv.Itoa(int(offset))+".."+strconv.FormatInt(end, 10)+
			" out of bounds for length "+strconv.Itoa(len(all))))
	}
	return all[offset:][:length]
}

//j2go:native java/lang/ClassLoader.defineClass1(Ljava/lang/ClassLoader;Ljava/lang/String;[BIILjava/security/ProtectionDomain;Ljava/lang/String;)Ljava/lang/Class;
func defineFromArray(t *rt.Thread, classLoader, name, data *rt.Object, offset, length int32, domain, source *rt.Object) *rt.Object {
	return loader.LoaderOf(classLoader).Define(t, newDefinition(name, byteRange(t, data, offset, length), domain, source)).Mirror(t)
}

//j2go:native jdk/internal/misc/Unsafe.defineClass0(Ljava/lang/String;[BIILjava/lang/ClassLoader;Ljava/security/ProtectionDomain;)Ljava/lang/Class;
func defineUnsafely(t *rt.Thread, _, name, data *rt.Object, offset, length int32, classLoader, domain *rt.Object) *rt.Object {
	return defineFromArray(t, classLoader, name, data, offset, length, domain, nil)
}

//j2go:native java/lang/ClassLoader.defineClass2(Ljava/lang/ClassLoader;Ljava/lang/String;Ljava/nio/ByteBuffer;IILjava/security/ProtectionDomain;Ljava/lang/String;)Ljava/lang/Class;
func defineFromBuffer(t *rt.Thread, classLoader, name, buffer *rt.Object, offset, length int32, domain, source *rt.Object) *rt.Object {
	d := newDefinition(name, offheap.Bytes(bufferAddress.Long(t, buffer)+int64(offset), int(length)), domain, source)
	runtime.KeepAlive(buffer) // whose cleaner frees the memory
	return loader.LoaderOf(classLoader).Define(t, d).Mirror(t)
}

//j2go:native java/lang/ClassLoader.defineClass0(Ljava/lang/ClassLoader;Ljava/lang/Class;Ljava/lang/String;[BIILjava/security/ProtectionDomain;ZILjava/lang/Object;)Ljava/lang/Class;
func defineFromLookup(t *rt.Thread, classLoader, lookup, name, data *rt.Object, offset, length int32, domain *rt.Object, initialize bool, flags int32, attached *rt.Object) *rt.Object {
	d := newDefinition(name, byteRange(t, data, offset, length), domain, nil)
	d.Lookup = classOf(t, lookup)
	d.Source = d.Lookup.JavaName()
	d.Nestmate, d.Hidden, d.Strong = flags&nestmateFlag != 0, flags&hiddenFlag != 0, flags&strongFlag != 0
	c := loader.LoaderOf(classLoader).Define(t, d)
	classData.SetRef(t, c.Mirror(t), attached)
	if initialize {
		c.Initialize(t)
	} else {
		c.Verify(t)
	}
	return c.Mirror(t)
}

// lookUp returns the java.lang.Class that find gives for a binary name, or null. It finds no array class.
func lookUp(t *rt.Thread, name *rt.Object, find func(*rt.Thread, string) *loader.Class) *rt.Object {
	if name == nil || strings.Contains(loader.ModifiedUTF8(name), "/") {
		return nil
	}
	internal := internalName(name)
	if !isClassName(internal) || internal[0] == '[' {
		return nil
	}
	return mirrorOrNull(t, find(t, internal))
}

//j2go:native java/lang/ClassLoader.findBootstrapClass(Ljava/lang/String;)Ljava/lang/Class;
func findBootstrapClass(t *rt.Thread, name *rt.Object) *rt.Object {
	return lookUp(t, name, loader.Boot().Find)
}

//j2go:native java/lang/ClassLoader.findLoadedClass0(Ljava/lang/String;)Ljava/lang/Class;
func findLoadedClass(t *rt.Thread, classLoader, name *rt.Object) *rt.Object {
	return lookUp(t, name, func(_ *rt.Thread, name string) *loader.Class { return loader.LoaderOf(classLoader).Loaded(name) })
}

//j2go:replace jdk/internal/loader/BuiltinClassLoader.findClassOnClassPathOrNull(Ljava/lang/String;)Ljava/lang/Class; the class may be precompiled, and no jar need be opened
func findOnClassPath(t *rt.Thread, classLoader, name *rt.Object) *rt.Object {
	if mirror := findInModule(t, classLoader, nil, name); mirror != nil {
		return mirror
	}
	// Some programs add jars to the class path through reflection, and those must be searched.
	urls := classPathURLs.Ref(t, loaderClassPath.Ref(t, classLoader))
	if int(arrayListSize.Int(t, urls)) > len(loader.Source().ClassPath()) {
		return searchClassPath.Get(t).Original().Call(t, rt.Ref(classLoader), rt.Ref(name)).Ref
	}
	return nil
}

//j2go:replace jdk/internal/loader/BuiltinClassLoader.findClassInModuleOrNull(Ljdk/internal/loader/BuiltinClassLoader$LoadedModule;Ljava/lang/String;)Ljava/lang/Class; the class may be precompiled, and the image need not be opened
func findInModule(t *rt.Thread, classLoader, _, name *rt.Object) *rt.Object {
	return lookUp(t, name, loader.LoaderOf(classLoader).FindDefined)
}

//j2go:native java/lang/ClassLoader.retrieveDirectives()Ljava/lang/AssertionStatusDirectives;
func assertionDirectives(t *rt.Thread) *rt.Object {
	options, enabled := loader.Assertions()
	directives := directivesClass.Get(t).New(t)
	fill := func(ofPackages bool, namesField, enabledField *loader.FieldRef) {
		chosen := slices.DeleteFunc(slices.Clone(options), func(option loader.Assertion) bool { return option.Package != ofPackages })
		names, flags := make([]string, len(chosen)), heap.NewArray(t, abi.Boolean, int32(len(chosen)))
		for i, option := range chosen {
			names[i], rt.Elements[bool](flags)[i] = option.Name, option.Enabled
		}
		namesField.SetRef(t, directives, loader.NewStrings(t, names))
		enabledField.SetRef(t, directives, flags)
	}
	fill(false, &directiveClasses, &directiveClassEnabled)
	fill(true, &directivePackages, &directivePackageEnabled)
	directiveDefault.SetBool(t, directives, enabled)
	return directives
}
