package rt

// Generated code calls these exported functions through body-less //go:linkname declarations,
// so that editing them recompiles no shard. A slice argument is borrowed: see Borrow.
//
// In rt/heap:
//
//	NewArray(t *Thread, element abi.Kind, length int32) *Object    primitives, or Object[] for abi.Ref
//
// In rt/loader. Each loads the class of its *Statics if need be:
//
//	EntryInitialize(t *Thread, class *Statics)                     JVMS 5.5; called while Ready is zero
//	EntryMirror(t *Thread, class *Statics) *Object                 called while Mirror is nil
//	EntryMirrorOf(t *Thread, o *Object) *Object                    Object.getClass; called while Row.Mirror is nil
//	EntryLiteral(t *Thread, literal *Literal) *Object              called while String is nil; sets it
//	EntryIsInstance(t *Thread, o *Object, class *Statics) bool     o is not null; called when Row.Seen misses
//	EntryCheckCast(t *Thread, o *Object, class *Statics)           o is not null; called when the quick test fails
//	EntryCheckStore(t *Thread, array, value *Object)               value is not null; called when the quick test fails
//	EntryNewArray(t *Thread, arrayClass *Statics, length int32) *Object
//	EntryNewMultiArray(t *Thread, arrayClass *Statics, lengths []Value) *Object
//	EntrySelect(t *Thread, o *Object, selector *Selector) *Slot    called when the class's cache in Selections misses
//	EntryCall(t *Thread, class *Statics, method int32, args []Value) Value    a method with no compiled code, by its index
//	EntryLinkError(t *Thread, class, message string) *Object       the throwable for a failure found at build time
//
// Also in rt/loader, for code that seldom runs and so has no quick path of its own:
//
//	Literal(t *Thread, text string) *Object                        a string constant
//	EntryCreate(t *Thread, class *Statics) *Object                 initialises and allocates; also for a class with a finalizer
//	EntryCast(t *Thread, o *Object, class *Statics)                o may be null
//	EntryStore(t *Thread, place **Object, o *Object)               a store with Go's write barrier
//
// In rt/thread. A null monitor is checked by the caller:
//
//	Enter(t *Thread, o *Object)                                    appends o to Held
//	Exit(t *Thread, o *Object)
//	ReleaseMonitors(t *Thread, depth int)                          called when more than depth are held
//	CheckStack(t *Thread)                                          called when OutsideStackWindow
//
// In rt/invoke:
//
//	EntryDynamic(t *Thread, site *DynamicSite, args []Value) Value    invokedynamic, a signature-polymorphic call or an ldc
