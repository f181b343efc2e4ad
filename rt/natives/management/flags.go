package management

// This file answers for the few HotSpot flags that mean something here. Libraries read them to size objects.

import (
	"slices"

	"j2go/jvm/abi"
	"j2go/rt"
	"j2go/rt/gc"
	"j2go/rt/loader"
)

//j2go:empty com/sun/management/internal/Flag.initialize()V
//j2go:unreachable com/sun/management/internal/Flag.* no flag is writeable

var (
	newFlag = loader.MethodRef{Class: "com/sun/management/internal/Flag", Name: "<init>",
		Desc: "(Ljava/lang/String;Ljava/lang/Object;ZZLcom/sun/management/VMOption$Origin;)V"}
	defaultOrigin = loader.FieldRef{Class: "com/sun/management/VMOption$Origin", Name: "DEFAULT"}
)

type flag struct {
	name  string
	kind  abi.Kind
	value rt.Value
}

func flags() []flag {
	heap := gc.HeapUsage()
	return []flag{
		{"InitialHeapSize", abi.Long, rt.Long(int64(heap.Initial))},
		{"MaxHeapSize", abi.Long, rt.Long(int64(heap.Max))},
		{"ObjectAlignmentInBytes", abi.Long, rt.Long(8)},
		{"UseCompressedOops", abi.Boolean, rt.Bool(false)},
	}
}

//j2go:native com/sun/management/internal/Flag.getInternalFlagCount()I
func flagCount(*rt.Thread) int32 { return int32(len(flags())) }

// describeFlags fills results with the flags that are named, or with all for null.
//
//j2go:native com/sun/management/internal/Flag.getFlags([Ljava/lang/String;[Lcom/sun/management/internal/Flag;I)I
func describeFlags(t *rt.Thread, names, results *rt.Object, _ int32) (count int32) {
	for _, f := range flags() {
		isNamed := func(name *rt.Object) bool { return loader.GoString(name) == f.name }
		if names == nil || slices.ContainsFunc(rt.Elements[*rt.Object](names), isNamed) {
			rt.Elements[*rt.Object](results)[count] = newFlag.New(t, rt.Ref(loader.NewString(t, f.name)),
				rt.Ref(loader.Box(t, f.kind, f.value)), rt.Bool(false), rt.Bool(false), rt.Ref(defaultOrigin.Ref(t, nil)))
			count++
		}
	}
	return count
}
