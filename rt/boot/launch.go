package boot

// This file finds and calls the main method (JLS 12.1.4).

import (
	"strings"

	"j2go/jvm/classfile"
	"j2go/rt"
	"j2go/rt/loader"
	"j2go/rt/natives/posix"
)

const (
	withArguments    = "([Ljava/lang/String;)V"
	withoutArguments = "()V"
)

var systemLoader = loader.MethodRef{Class: "java/lang/ClassLoader", Name: "getSystemClassLoader", Desc: "()Ljava/lang/ClassLoader;"}

// launch loads the main class and runs its main method.
func launch(t *rt.Thread, config Config, preview bool) {
	class := loadMainClass(t, strings.ReplaceAll(config.MainClass, ".", "/"))
	main := findMain(t, class, loader.Release() >= 25 || loader.Release() >= 21 && preview)
	class.Initialize(t)
	var args []rt.Value
	if !main.IsStatic() {
		args = append(args, rt.Ref(instantiate(t, class)))
	}
	if main.Desc == withArguments {
		args = append(args, rt.Ref(posix.DecodeAll(t, config.Args)))
	}
	main.Call(t, args...)
}

func loadMainClass(t *rt.Thread, name string) (class *loader.Class) {
	shown := classfile.ToUTF8(classfile.BinaryName(name))
	if thrown := rt.Try(t, func() { class = loader.LoaderOf(systemLoader.Call(t).Ref).Find(t, name) }); thrown != nil {
		fail("Error: Could not find or load main class %s\nCaused by: %s", shown, summarise(t, thrown))
	}
	if class == nil {
		fail("Error: Could not find or load main class %s\nCaused by: java.lang.ClassNotFoundException: %[1]s", shown)
	}
	if thrown := rt.Try(t, func() { class.Verify(t) }); thrown != nil {
		fail("Error: Unable to initialize main class %s\nCaused by: %s", shown, summarise(t, thrown))
	}
	return class
}

// findMain returns the method to launch. A flexible launcher also takes
// methods that are not public, not static or have no parameter.
func findMain(t *rt.Thread, class *loader.Class, flexible bool) *loader.Method {
	const remedy = "please define the main method as:\n   public static void main(String[] args)"
	main := inheritedMain(t, class, withArguments)
	if main == nil && flexible {
		main = inheritedMain(t, class, withoutArguments)
	}
	switch {
	case main == nil || !flexible && !main.Flags.Has(classfile.Public):
		fail("Error: Main method not found in class %s, %s", class.JavaName(), remedy)
	case !flexible && !main.IsStatic():
		fail("Error: Main method is not static in class %s, %s", class.JavaName(), remedy)
	}
	return main
}

// inheritedMain returns the main method with a descriptor that class declares or inherits, or nil.
func inheritedMain(t *rt.Thread, class *loader.Class, desc string) *loader.Method {
	for c := class; c != nil; c = c.Super {
		if m := c.Method(t, "main", desc); m != nil && !m.Flags.Has(classfile.Private) {
			return m
		}
	}
	for c := class; c != nil; c = c.Super {
		for _, implemented := range c.Interfaces {
			if m := inheritedMain(t, implemented, desc); m != nil && !m.IsStatic() {
				return m
			}
		}
	}
	return nil
}

// instantiate makes the receiver of an instance main method.
func instantiate(t *rt.Thread, class *loader.Class) *rt.Object {
	if class.Flags.Has(classfile.Abstract) {
		fail("Error: abstract class %s can not be instantiated\nplease use a concrete class", class.JavaName())
	}
	constructor := class.Method(t, "<init>", withoutArguments)
	if constructor == nil || constructor.Flags.Has(classfile.Private) {
		fail("Error: no non-private zero argument constructor found in class %s", class.JavaName())
	}
	return constructor.New(t)
}
