package analyze

// What a program reaches, and why.

import (
	"j2go/jvm/abi"
	"j2go/jvm/link"
)

// A Func is a method that the program reaches, and that has a function in its shard.
type Func struct {
	*FuncSummary
	Method *link.Method
	Shard  Shard
	// Reason is why the method is reached.
	Reason Reason
	// Core is set if even a program that does nothing reaches the method.
	Core bool
	// Unbuilt is set if the method's shard is not built, so that the link step must supply its stub.
	Unbuilt bool

	from *shardState
}

// Class returns a class that f's summary refers to.
func (f *Func) Class(i ClassIndex) *link.Class { return f.from.class(i) }

// A Reason is the function that reaches something, or else a description of a root.
type Reason struct {
	Caller *Func
	Root   string
}

// Reach is what a program can reach.
type Reach struct {
	World *World
	// Funcs holds the reached methods.
	Funcs map[*link.Method]*Func
	// Classes holds the classes that need a record, their supertypes among them.
	Classes map[*link.Class]Reached
	// Instantiated holds the classes that may have instances.
	Instantiated map[*link.Class]bool
	// Dispatched holds the methods that compiled code calls through a slot or a selector.
	Dispatched map[*link.Method]Reached
	// Natives holds the native methods that compiled code calls.
	Natives map[*link.Method]Reached
	// Unverified holds the classes that the runtime must verify itself.
	Unverified map[*link.Class]bool
	// CoreSignatures holds those of the core before pruning, so that small programs share its adapters with the rest.
	CoreSignatures map[abi.Signature]bool
	// Essential holds, in a small program, the classes of start-up and those that the application uses while nothing fails.
	Essential ClassSet
	// Shards lists the shards that are built, sorted.
	Shards []Shard

	plain bool // while nothing fails, the application stays out of the JDK's outskirts
}

// Reached says why something is reached; its fields are as in Func.
type Reached struct {
	Reason Reason
	Core   bool
}
