package reflect

// This file gives packages to the classes of the built-in loaders. HotSpot's class library defines
// one along with its first class; here that waits until the program asks, which most never do.

import (
	"j2go/jvm/classfile"
	"j2go/rt"
	"j2go/rt/loader"
)

const classLoaderClass = "java/lang/ClassLoader"

var (
	packageClass       = loader.ClassRef{Name: "java/lang/Package"}
	illegalArgumentRef = loader.ClassRef{Name: illegalArgument}
	loaderPackages     = loader.FieldRef{Class: classLoaderClass, Name: "packages"}
	namedPackageName   = loader.FieldRef{Class: "java/lang/NamedPackage", Name: "name"}
	namedPackageModule = loader.FieldRef{Class: "java/lang/NamedPackage", Name: "module"}
	getPackageName     = loader.MethodRef{Class: "java/lang/Class", Name: "getPackageName", Desc: "()Ljava/lang/String;"}
	getNamedPackage    = loader.MethodRef{Class: classLoaderClass, Name: "getNamedPackage", Desc: "(Ljava/lang/String;Ljava/lang/Module;)Ljava/lang/NamedPackage;"}
	defineInModule     = loader.MethodRef{Class: classLoaderClass, Name: "definePackage", Desc: "(Ljava/lang/String;Ljava/lang/Module;)Ljava/lang/Package;"}
	defineFromManifest = loader.MethodRef{Class: "jdk/internal/loader/BuiltinClassLoader", Name: "definePackage", Desc: "(Ljava/lang/String;Ljava/util/jar/Manifest;Ljava/net/URL;)Ljava/lang/Package;"}
	mapGet             = loader.MethodRef{Class: "java/util/concurrent/ConcurrentHashMap", Name: "get", Desc: "(Ljava/lang/Object;)Ljava/lang/Object;"}
	mapValues          = loader.MethodRef{Class: "java/util/concurrent/ConcurrentHashMap", Name: "values", Desc: "()Ljava/util/Collection;"}
	viewToArray        = loader.MethodRef{Class: "java/util/concurrent/ConcurrentHashMap$CollectionView", Name: "toArray", Desc: "()[Ljava/lang/Object;"}
	arrayStream        = loader.MethodRef{Class: "java/util/Arrays", Name: "stream", Desc: "([Ljava/lang/Object;)Ljava/util/stream/Stream;"}
)

// namedPackage returns a loader's NamedPackage, or null if it has defined no class in the package.
func namedPackage(t *rt.Thread, classLoader, name *rt.Object) *rt.Object {
	known := func() *rt.Object { return mapGet.Call(t, rt.Ref(loaderPackages.Ref(t, classLoader)), rt.Ref(name)).Ref }
	if pkg := known(); pkg != nil {
		return pkg
	}
	l := loader.LoaderOf(classLoader)
	first := l.FirstInPackage(internalName(name))
	if first == nil || l == loader.Boot() { // BootLoader defines its packages on demand itself
		return nil
	}
	if first.Module().Name != "" || classfile.PackageOf(first.Name) == "" {
		return getNamedPackage.Call(t, rt.Ref(classLoader), rt.Ref(name), rt.Ref(first.Module().Object(t))).Ref
	}
	location := first.Location(t)
	thrown := rt.Try(t, func() {
		defineFromManifest.Call(t, rt.Ref(classLoader), rt.Ref(name), rt.Ref(location.Manifest), rt.Ref(location.URL))
	})
	// That exception means that another thread has just defined it.
	if thrown != nil && !illegalArgumentRef.Get(t).IsInstance(thrown) {
		panic(thrown)
	}
	return known()
}

func toPackage(t *rt.Thread, classLoader, named *rt.Object) *rt.Object {
	if named == nil || packageClass.Get(t).IsInstance(named) {
		return named
	}
	return defineInModule.Call(t, rt.Ref(classLoader), rt.Ref(namedPackageName.Ref(t, named)), rt.Ref(namedPackageModule.Ref(t, named))).Ref
}

//j2go:replace java/lang/ClassLoader.getDefinedPackage(Ljava/lang/String;)Ljava/lang/Package; defines a built-in loader's package on demand
func definedPackage(t *rt.Thread, classLoader, name *rt.Object) *rt.Object {
	if name == nil {
		panic(t.Error("java/lang/NullPointerException", "name cannot be null"))
	}
	return toPackage(t, classLoader, namedPackage(t, classLoader, name))
}

//j2go:replace java/lang/ClassLoader.definePackage(Ljava/lang/Class;)Ljava/lang/Package; defines a built-in loader's package on demand
func packageOfClass(t *rt.Thread, classLoader, mirror *rt.Object) *rt.Object {
	c := classOf(t, mirror)
	if c.IsPrimitive() || c.IsArray() {
		return nil
	}
	name := getPackageName.Call(t, rt.Ref(mirror))
	if pkg := definedPackage(t, classLoader, name.Ref); pkg != nil {
		return pkg
	}
	return defineInModule.Call(t, rt.Ref(classLoader), name, rt.Ref(c.Module().Object(t))).Ref
}

//j2go:replace java/lang/ClassLoader.packages()Ljava/util/stream/Stream; defines a built-in loader's packages on demand
func definedPackages(t *rt.Thread, classLoader *rt.Object) *rt.Object {
	for _, name := range loader.LoaderOf(classLoader).SourcePackages() {
		namedPackage(t, classLoader, loader.NewStringMUTF8(t, classfile.BinaryName(name)))
	}
	named := viewToArray.Call(t, mapValues.Call(t, rt.Ref(loaderPackages.Ref(t, classLoader)))).Ref
	packages := loader.ArrayOf(t, packageClass.Get(t), rt.Elements[*rt.Object](named), func(named *rt.Object) *rt.Object {
		return toPackage(t, classLoader, named)
	})
	return arrayStream.Call(t, rt.Ref(packages)).Ref
}

//j2go:native jdk/internal/loader/BootLoader.getSystemPackageNames()[Ljava/lang/String;
func bootPackageNames(t *rt.Thread) *rt.Object {
	return newStringsMUTF8(t, loader.Boot().SourcePackages()...)
}

//j2go:native jdk/internal/loader/BootLoader.getSystemPackageLocation(Ljava/lang/String;)Ljava/lang/String;
func bootPackageLocation(t *rt.Thread, name *rt.Object) *rt.Object {
	if first := loader.Boot().FirstInPackage(loader.ModifiedUTF8(t.NonNull(name))); first != nil {
		return loader.NewStringMUTF8(t, "jrt:/"+first.Module().Name)
	}
	return nil
}
