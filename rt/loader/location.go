package loader

// This file describes the application's jars and folders to Java code, and enforces their sealed packages.

import (
	"strings"
	"sync"

	"j2go/jvm/classfile"
	"j2go/rt"
)

var (
	newFile      = MethodRef{Class: "java/io/File", Name: "<init>", Desc: "(Ljava/lang/String;)V"}
	fileToURL    = MethodRef{Class: "sun/net/www/ParseUtil", Name: "fileToEncodedURL", Desc: "(Ljava/io/File;)Ljava/net/URL;"}
	newJarFile   = MethodRef{Class: "java/util/jar/JarFile", Name: "<init>", Desc: "(Ljava/io/File;Z)V"}
	jarManifest  = MethodRef{Class: "java/util/jar/JarFile", Name: "getManifest", Desc: "()Ljava/util/jar/Manifest;"}
	jarClose     = MethodRef{Class: "java/util/zip/ZipFile", Name: "close", Desc: "()V"}
	checkPackage = MethodRef{Class: "jdk/internal/loader/BuiltinClassLoader", Name: "defineOrCheckPackage", Desc: "(Ljava/lang/String;Ljava/util/jar/Manifest;Ljava/net/URL;)Ljava/lang/Package;"}
)

// A Location is a jar or folder of the application.
type Location struct {
	URL      *rt.Object
	Manifest *rt.Object // null if there is none
}

var locations sync.Map // by path

// Location returns where a class of the application came from.
func (c *Class) Location(t *rt.Thread) Location {
	path := c.Entry()
	if known, ok := locations.Load(path); ok {
		return known.(Location)
	}
	file := rt.Ref(newFile.New(t, rt.Ref(NewString(t, path))))
	location := Location{URL: fileToURL.Call(t, file).Ref}
	if !strings.HasSuffix(path, "/") {
		jar := rt.Ref(newJarFile.New(t, file, rt.Bool(false)))
		thrown := rt.Try(t, func() { location.Manifest = jarManifest.Call(t, jar).Ref })
		jarClose.Call(t, jar)
		if thrown != nil {
			panic(thrown)
		}
	}
	known, _ := locations.LoadOrStore(path, location)
	return known.(Location)
}

// joinPackage throws SecurityException if c, which is about to load, would break a package's seal.
// Only a package that is split between entries of the class path can, so the others open no jar.
func (c *Class) joinPackage(t *rt.Thread) {
	pkg := classfile.PackageOf(c.Name)
	if c.origin != fromApplication || c.module.Name != "" || pkg == "" || c.claimPackage().entry == c.entry {
		return
	}
	location := c.Location(t)
	name := NewStringMUTF8(t, classfile.BinaryName(pkg))
	checkPackage.Call(t, rt.Ref(c.Loader.Object(t)), rt.Ref(name), rt.Ref(location.Manifest), rt.Ref(location.URL))
}
