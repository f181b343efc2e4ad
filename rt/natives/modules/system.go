package modules

// This file implements the JDK's SystemModules interface. It borrows ExplodedSystemModules,
// a class that only a JDK under construction uses.

import (
	"slices"
	"sync/atomic"

	"j2go/jvm/classfile"
	"j2go/rt"
	"j2go/rt/loader"
)

var (
	systemModulesClass = loader.ClassRef{Name: "jdk/internal/module/ExplodedSystemModules"}
	descriptorClass    = loader.ClassRef{Name: "java/lang/module/ModuleDescriptor"}
	targetClass        = loader.ClassRef{Name: "jdk/internal/module/ModuleTarget"}
	hashesClass        = loader.ClassRef{Name: "jdk/internal/module/ModuleHashes"}
	resolutionClass    = loader.ClassRef{Name: "jdk/internal/module/ModuleResolution"}

	newResolution = loader.MethodRef{Class: "jdk/internal/module/ModuleResolution", Name: "<init>", Desc: "(I)V"}
	newHashMap    = loader.MethodRef{Class: "java/util/HashMap", Name: "<init>", Desc: "()V"}
	putInHashMap  = loader.MethodRef{Class: "java/util/HashMap", Name: "put", Desc: "(Ljava/lang/Object;Ljava/lang/Object;)Ljava/lang/Object;"}
)

// A view is the modules that one SystemModules object stands for.
type view struct {
	object  *rt.Object
	modules graph
}

// everything is the view of all the modules, and byDefault of those that need no option.
var everything, byDefault atomic.Pointer[view]

//j2go:replace jdk/internal/module/SystemModuleFinders.allSystemModules()Ljdk/internal/module/SystemModules; a binary has only some of the JDK's modules
func allSystemModules(t *rt.Thread) *rt.Object {
	if everything.Load() == nil {
		everything.CompareAndSwap(nil, &view{systemModulesClass.Get(t).New(t), readModules(t)})
	}
	return everything.Load().object
}

// systemModules returns the modules already resolved, or null for the JDK to resolve a main module.
//
//j2go:replace jdk/internal/module/SystemModuleFinders.systemModules(Ljava/lang/String;)Ljdk/internal/module/SystemModules; a binary has only some of the JDK's modules
func systemModules(t *rt.Thread, mainModule *rt.Object) *rt.Object {
	if mainModule != nil {
		return nil
	}
	byDefault.CompareAndSwap(nil, &view{systemModulesClass.Get(t).New(t), readModules(t).defaultModules()})
	return byDefault.Load().object
}

func readModules(t *rt.Thread) graph {
	source := loader.Source()
	var g graph
	for _, name := range source.Modules() {
		data, _ := source.ModuleInfo(name)
		file, err := classfile.Parse(data)
		var declaration *classfile.Module
		if err == nil {
			declaration = file.Module()
		}
		if declaration == nil {
			panic(t.Error("java/lang/InternalError", "the declaration of module "+name+" is damaged"))
		}
		flags, _ := file.Attributes.Find("ModuleResolution")
		reader := classfile.NewReader(flags)
		g = append(g, module{declaration, file, reader.U2()})
	}
	return g
}

func modulesOf(object *rt.Object) graph {
	if v := byDefault.Load(); v != nil && v.object == object {
		return v.modules
	}
	return everything.Load().modules
}

//j2go:replace jdk/internal/module/ExplodedSystemModules.hasSplitPackages()Z stands in for the class that jlink generated
func hasSplitPackages(*rt.Thread, *rt.Object) bool { return false }

//j2go:replace jdk/internal/module/ExplodedSystemModules.hasIncubatorModules()Z stands in for the class that jlink generated
func hasIncubatorModules(_ *rt.Thread, object *rt.Object) bool {
	return slices.ContainsFunc(modulesOf(object), func(m module) bool { return m.resolution != 0 })
}

//j2go:replace jdk/internal/module/ExplodedSystemModules.moduleDescriptors()[Ljava/lang/module/ModuleDescriptor; stands in for the class that jlink generated
func moduleDescriptors(t *rt.Thread, object *rt.Object) *rt.Object {
	d := newDescriber(t)
	return loader.ArrayOf(t, descriptorClass.Get(t), modulesOf(object), d.descriptor)
}

// moduleTargets are all null: the classes run on whatever the binary was built for.
//
//j2go:replace jdk/internal/module/ExplodedSystemModules.moduleTargets()[Ljdk/internal/module/ModuleTarget; stands in for the class that jlink generated
func moduleTargets(t *rt.Thread, object *rt.Object) *rt.Object {
	return targetClass.Get(t).NewArray(t, int32(len(modulesOf(object))))
}

// moduleHashes tell stack traces which modules belong to the JDK, and so need no version.
//
//j2go:replace jdk/internal/module/ExplodedSystemModules.moduleHashes()[Ljdk/internal/module/ModuleHashes; stands in for the class that jlink generated
func moduleHashes(t *rt.Thread, object *rt.Object) *rt.Object {
	d, g := newDescriber(t), modulesOf(object)
	return loader.ArrayOf(t, hashesClass.Get(t), g, func(m module) *rt.Object { return d.hashes(g, m) })
}

//j2go:replace jdk/internal/module/ExplodedSystemModules.moduleResolutions()[Ljdk/internal/module/ModuleResolution; stands in for the class that jlink generated
func moduleResolutions(t *rt.Thread, object *rt.Object) *rt.Object {
	return loader.ArrayOf(t, resolutionClass.Get(t), modulesOf(object), func(m module) *rt.Object {
		if m.resolution == 0 {
			return nil
		}
		return newResolution.New(t, rt.Int(int32(m.resolution)))
	})
}

//j2go:replace jdk/internal/module/ExplodedSystemModules.moduleReads()Ljava/util/Map; stands in for the class that jlink generated
func moduleReads(t *rt.Thread, object *rt.Object) *rt.Object {
	d, g := newDescriber(t), modulesOf(object)
	reads := newHashMap.New(t)
	for _, m := range g {
		putInHashMap.Call(t, rt.Ref(reads), rt.Ref(d.name(m.Name)), rt.Ref(d.names(g.reads(m))))
	}
	return reads
}
