package loader

// This file defines Loader, and loads a class by its name (JVMS 5.3.1 and 5.3.2).

import (
	"slices"
	"sync"
	"sync/atomic"
	"unsafe"

	"j2go/jvm/abi"
	"j2go/jvm/classfile"
	"j2go/rt"
)

// A Loader is the runtime's side of a class loader. It and its java.lang.ClassLoader refer to each
// other, and each class to its loader, so Go's collector frees them all together.
type Loader struct {
	object  atomic.Pointer[rt.Object]
	rank    rank
	unnamed Module

	lock        sync.RWMutex
	classes     map[string]*Class // those that it has initiated, except precompiled ones
	hidden      []*Class          // hidden classes that live as long as the loader
	deriving    []derivation
	modules     map[string]*Module // the named ones
	packages    map[string]*Module // of those modules that are not the JDK's
	constraints map[string]*constraint
}

// A rank orders the built-in loaders from child to parent.
type rank uint8

const (
	customRank rank = iota
	appRank
	platformRank
	bootRank
)

// A derivation is a class whose supertypes a thread is loading.
type derivation struct {
	thread *rt.Thread
	name   string
}

var (
	builtins [bootRank + 1]Loader

	loadClassMethod = MethodRef{Class: "java/lang/ClassLoader", Name: "loadClass", Desc: "(Ljava/lang/String;)Ljava/lang/Class;"}
	parallelLockMap = FieldRef{Class: "java/lang/ClassLoader", Name: "parallelLockMap"}
	loaderNameAndID = FieldRef{Class: "java/lang/ClassLoader", Name: "nameAndId"}
	loaderParent    = FieldRef{Class: "java/lang/ClassLoader", Name: "parent"}
	platformObject  = FieldRef{Class: "jdk/internal/loader/ClassLoaders", Name: "PLATFORM_LOADER"}
	appObject       = FieldRef{Class: "jdk/internal/loader/ClassLoaders", Name: "APP_LOADER"}
)

// Boot returns the bootstrap loader.
func Boot() *Loader { return &builtins[bootRank] }

// Platform returns the platform loader.
func Platform() *Loader { return &builtins[platformRank] }

// App returns the application loader.
func App() *Loader { return &builtins[appRank] }

func startLoaders() {
	for rank := appRank; rank <= bootRank; rank++ {
		l := &builtins[rank]
		l.rank, l.unnamed.Loader = rank, l
	}
	javaBase.Name, javaBase.Loader, javaBase.isJDK = "java.base", Boot(), true
}

// IsBuiltin reports whether l is the bootstrap, platform or application loader.
func (l *Loader) IsBuiltin() bool { return l.rank != customRank }

// LoaderOf returns the Loader of a java.lang.ClassLoader, or of null.
func LoaderOf(object *rt.Object) *Loader {
	if object == nil {
		return Boot()
	}
	peer := rt.At[unsafe.Pointer](object, abi.PeerOffset)
	if l := atomic.LoadPointer(peer); l != nil {
		return (*Loader)(l)
	}
	defineLock.Lock()
	defer defineLock.Unlock()
	if *peer == nil {
		l := newLoader(ClassOf(object))
		l.object.Store(object)
		atomic.StorePointer(peer, unsafe.Pointer(l))
	}
	return (*Loader)(*peer)
}

func newLoader(class *Class) *Loader {
	switch {
	case !class.IsJDK():
	case class.Name == "jdk/internal/loader/ClassLoaders$BootClassLoader":
		return Boot()
	case class.Name == "jdk/internal/loader/ClassLoaders$PlatformClassLoader" && Platform().object.Load() == nil:
		return Platform()
	case class.Name == "jdk/internal/loader/ClassLoaders$AppClassLoader" && App().object.Load() == nil:
		return App()
	}
	l := new(Loader)
	l.unnamed.Loader = l
	return l
}

// Object returns the java.lang.ClassLoader, which is null for the bootstrap loader.
func (l *Loader) Object(t *rt.Thread) *rt.Object {
	switch {
	case l.rank == bootRank:
		return nil
	case l.object.Load() != nil:
	case l.rank == platformRank:
		LoaderOf(platformObject.Ref(t, nil))
	default:
		LoaderOf(appObject.Ref(t, nil))
	}
	return l.object.Load()
}

// describe names l as HotSpot's messages do.
func (l *Loader) describe(t *rt.Thread) string {
	if l == Boot() {
		return "'bootstrap'"
	}
	if name := loaderNameAndID.Ref(t, l.Object(t)); name != nil {
		return ModifiedUTF8(name)
	}
	return ClassOf(l.Object(t)).JavaName()
}

// Loaded returns the class that l is recorded as an initiating loader of, or nil.
func (l *Loader) Loaded(name string) *Class {
	l.lock.RLock()
	c := l.classes[name]
	l.lock.RUnlock()
	if c == nil && l.IsBuiltin() {
		if c = loadedPrecompiled(name); c != nil && c.Loader != l {
			return nil
		}
	}
	return c
}

// Load returns the class or array class that l gives for a name, or throws NoClassDefFoundError.
func (l *Loader) Load(t *rt.Thread, name string) *Class {
	c, notFound := l.search(t, name)
	if c == nil {
		panic(withCause(t, NewError(t, classfile.NoClassDefFoundError, name+missingModuleAdvice(name)), notFound))
	}
	return c
}

// Find is like Load, but returns nil if there is no such class.
func (l *Loader) Find(t *rt.Thread, name string) *Class {
	if l.IsBuiltin() {
		return l.findBuiltin(t, name)
	}
	c, _ := l.search(t, name)
	return c
}

// ForName is like Load, but throws ClassNotFoundException, as Class.forName does.
func (l *Loader) ForName(t *rt.Thread, name string) *Class {
	c, notFound := l.search(t, name)
	if c != nil {
		return c
	}
	switch advice := missingModuleAdvice(name); {
	case advice != "":
		panic(NewError(t, classNotFoundClass.Name, classfile.BinaryName(name)+advice))
	case notFound != nil:
		panic(notFound)
	}
	panic(NewError(t, classNotFoundClass.Name, name))
}

// search returns the class, or nil and the ClassNotFoundException if loadClass threw one.
func (l *Loader) search(t *rt.Thread, name string) (c *Class, notFound *rt.Object) {
	switch {
	case name != "" && name[0] == '[':
		return findArray(t, name, func(element string) *Class {
			c, notFound = l.search(t, element)
			return c
		}), notFound
	case l.IsBuiltin():
		c = l.findBuiltin(t, name)
	default:
		c = l.Loaded(name)
	}
	if c != nil || l == Boot() {
		return c, nil
	}
	l.checkNotDeriving(t, name)
	notFound = rt.Try(t, func() { c = l.callLoadClass(t, name) })
	if notFound != nil && !classNotFoundClass.Get(t).IsInstance(notFound) {
		panic(notFound)
	}
	return c, notFound
}

func (l *Loader) callLoadClass(t *rt.Thread, name string) *Class {
	var c *Class
	l.synchronized(t, func() {
		if c = l.Loaded(name); c != nil {
			return
		}
		binaryName := NewStringMUTF8(t, classfile.BinaryName(name))
		mirror := loadClassMethod.CallVirtual(t, rt.Ref(l.Object(t)), rt.Ref(binaryName)).Ref
		if mirror != nil && FromMirror(mirror).Name == name && !FromMirror(mirror).hidden {
			c = l.recordInitiated(t, FromMirror(mirror))
		}
	})
	return c
}

// synchronized runs body holding the monitor of a loader that is not parallel capable.
// If body throws, whoever catches leaves the monitor.
func (l *Loader) synchronized(t *rt.Thread, body func()) {
	if l.IsBuiltin() || parallelLockMap.Ref(t, l.Object(t)) != nil {
		body()
		return
	}
	config.Enter(t, l.Object(t))
	body()
	config.Exit(t, l.Object(t))
}

// recordInitiated notes that l gave c for its name, and returns the class that l is bound to from now on.
func (l *Loader) recordInitiated(t *rt.Thread, c *Class) *Class {
	l.checkConstraint(t, c)
	l.lock.Lock()
	defer l.lock.Unlock()
	if known := l.classes[c.Name]; known != nil {
		return known
	}
	l.put(c)
	return c
}

// put needs l.lock.
func (l *Loader) put(c *Class) {
	if l.classes == nil {
		l.classes = map[string]*Class{}
	}
	l.classes[c.Name] = c
}

// whileDeriving runs body, which loads the supertypes of the named class, and detects a cycle among them.
func (l *Loader) whileDeriving(t *rt.Thread, name string, body func()) {
	l.checkNotDeriving(t, name)
	l.lock.Lock()
	l.deriving = append(l.deriving, derivation{t, name})
	l.lock.Unlock()
	defer func() {
		l.lock.Lock()
		defer l.lock.Unlock()
		i := slices.Index(l.deriving, derivation{t, name})
		l.deriving = slices.Delete(l.deriving, i, i+1)
	}()
	body()
}

func (l *Loader) checkNotDeriving(t *rt.Thread, name string) {
	l.lock.RLock()
	circular := slices.Contains(l.deriving, derivation{t, name})
	l.lock.RUnlock()
	if circular {
		panic(NewError(t, classfile.ClassCircularityError, name))
	}
}

// TypeOf returns the class of a well-formed field descriptor, or of "V".
func (l *Loader) TypeOf(t *rt.Thread, desc string) *Class {
	if len(desc) == 1 {
		return Primitive(abi.Kind(desc[0]))
	}
	return l.Load(t, classfile.ClassOfDesc(desc))
}

// TypesOf returns the classes in a well-formed method descriptor.
func (l *Loader) TypesOf(t *rt.Thread, desc string) (params []*Class, result *Class) {
	for param := range classfile.Params(desc) {
		params = append(params, l.TypeOf(t, param))
	}
	return params, l.TypeOf(t, classfile.Result(desc))
}
