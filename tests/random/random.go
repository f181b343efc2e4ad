// Package random generates valid methods at random, to compare compiled code, the interpreter and HotSpot.
//
// A method is a tangle of basic blocks, so its loops are often irreducible. Handlers cover arbitrary runs of
// them. Inside a block are structured statements of the kinds that an optimiser looks for: counted loops,
// short-lived objects, repeated loads. Every method ends, because each backward jump uses up fuel.
//
// The code works on the classes in [Driver].
package random

import (
	"math/rand/v2"
	"strconv"

	"j2go/jvm/classfile"
	"j2go/jvm/classfile/asm"
)

// Driver is the path, in the source tree, of the Java program that calls the methods.
const Driver = "tests/random/testdata/RandomDriver.java"

// MethodsPerClass is the number of methods, named m0, m1 and so on, in each class.
const MethodsPerClass = 25

const (
	cellClass  = "Cell"
	twinClass  = "Twin"
	cellDesc   = "LCell;"
	methodDesc = "(IIJFD" + cellDesc + ")J"

	// The first methods of a class are small and call no other, so that the rest may call, and inline, them.
	leafMethods = 5
)

// ClassName returns the name of the class that a seed gives.
func ClassName(seed uint64) string { return "Random" + strconv.FormatUint(seed, 10) }

// Class returns the class file that a seed gives. It is of version 49, which allows jsr and needs no stack maps.
func Class(seed uint64) (string, error) {
	class := asm.NewClass(classfile.Java5, classfile.Public|classfile.Super, ClassName(seed), "java/lang/Object")
	for i := range MethodsPerClass {
		g := generator{
			Method: class.Method(classfile.Public|classfile.Static, methodName(i), methodDesc),
			rng:    rand.New(rand.NewPCG(seed, uint64(i))),
			class:  class.Name,
			isLeaf: i < leafMethods,
		}
		g.method()
	}
	return class.Bytes()
}

func methodName(i int) string { return "m" + strconv.Itoa(i) }

// generator writes one method.
type generator struct {
	*asm.Method
	rng    *rand.Rand
	class  string
	isLeaf bool

	variables map[string][]int // slots by descriptor; all are assigned before the first block
	arrays    []string         // the array types that have variables
	counters  []int            // slots of the counters of the enclosing loops
	fuel      int              // slot
	exit      asm.Label
}

// oneIn is true with a probability of 1/n.
func (g *generator) oneIn(n int) bool { return g.rng.IntN(n) == 0 }

func pick[T any](g *generator, choices ...T) T { return choices[g.rng.IntN(len(choices))] }

func (g *generator) variable(desc string) int { return pick(g, g.variables[desc]...) }

func (g *generator) static(class, name, desc string) {
	g.Invoke(classfile.OpInvokestatic, class, name, desc)
}
