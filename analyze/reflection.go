package analyze

// Guesses at the JDK methods that are called by name, or by code that does not exist yet.
// A guess that is missing costs speed, and one too many costs size; neither changes what a program does.

import (
	"maps"
	"slices"
	"strings"

	"j2go/jvm/classfile"
	"j2go/jvm/link"
)

// A habit is something that an application does which takes it to JDK methods that it never names.
type habit struct {
	// signs are the prefixes of the methods whose call by the application shows the habit.
	signs  []string
	follow func(*tracer, Reason)
}

var habits = []habit{
	{[]string{
		"java/lang/ClassLoader.defineClass(", "java/security/SecureClassLoader.defineClass(", "java/net/URLClassLoader.<init>(",
		"java/lang/invoke/MethodHandles$Lookup.defineClass(", "java/lang/invoke/MethodHandles$Lookup.defineHiddenClass",
	}, (*tracer).addCommonLibrary},
	{[]string{"java/lang/invoke/MethodHandles$Lookup.find", "java/lang/invoke/MethodHandles$Lookup.unreflect"}, (*tracer).addHandleHelpers},
	{[]string{"java/io/ObjectOutputStream.<init>(", "java/io/ObjectInputStream.<init>("}, (*tracer).addSerialHooks},
}

// commonPackages are those that scripts and plug-ins spend their time in.
var commonPackages = []string{
	"java/lang", "java/math", "java/util", "java/util/concurrent", "java/util/concurrent/atomic",
	"java/util/concurrent/locks", "java/util/function", "java/util/regex", "java/util/stream",
}

// followHabits looks at the JDK methods that the application's class files name. Compiled code may have inlined them.
func (t *tracer) followHabits(application []*link.Class) {
	named := map[string]bool{}
	for _, c := range application {
		pool := &c.File.Pool
		for i := range uint16(pool.Len()) {
			if pool.Tag(i) != classfile.TagMethodref {
				continue
			}
			if ref := pool.Member(i); strings.HasPrefix(ref.Class, "java/") {
				named[ref.Class+"."+ref.Name+"("] = true
			} else if ref.Name == "defineClass" { // inherited by a loader of the application
				named["java/lang/ClassLoader.defineClass("] = true
			}
		}
	}
	for _, h := range habits {
		for _, method := range slices.Sorted(maps.Keys(named)) {
			if startsWithAny(method, h.signs) {
				h.follow(t, Reason{Root: "the application calls " + classfile.BinaryName(strings.TrimSuffix(method, "("))})
				break
			}
		}
	}
}

// addCommonLibrary adds the public methods that classes defined at run time are likely to call.
func (t *tracer) addCommonLibrary(reason Reason) {
	for _, name := range t.World.Set.JDK.Classes("java.base") {
		if !slices.Contains(commonPackages, classfile.PackageOf(name)) {
			continue
		}
		c := t.embedded(name)
		if c == nil || !c.Flags.Has(classfile.Public) || t.isRare(c) {
			continue
		}
		t.initialize(c, reason)
		t.instantiate(c, reason)
		for _, m := range c.Methods {
			if !m.Flags.Has(classfile.Public) || m.IsPolymorphic() {
				continue
			}
			t.reach(m, reason)
			if m.IsOverridable() {
				t.dispatch(m, reason)
			}
		}
	}
	t.addStatics("java/lang/StringConcatHelper", reason) // which desugared concatenation calls
	t.addHandleHelpers(reason)
}

// addHandleHelpers adds the methods that the JDK's method handles are built from.
func (t *tracer) addHandleHelpers(reason Reason) {
	t.addUpcalls(invokePackage, reason)
	for _, name := range []string{"java/lang/invoke/MethodHandleImpl", "java/lang/invoke/Invokers", "sun/invoke/util/ValueConversions"} {
		t.addStatics(name, reason)
	}
}

func (t *tracer) addStatics(class string, reason Reason) {
	c := t.embedded(class)
	t.initialize(c, reason)
	for _, m := range c.Methods {
		if m.IsStatic() {
			t.reach(m, reason)
		}
	}
}

// addDefaultInstance assumes that code which has the literal of a JDK class may call newInstance on it.
func (t *tracer) addDefaultInstance(c *link.Class, reason Reason) {
	if m := c.Method("<init>", "()V"); m != nil && c.Loader == nil && c.IsConcrete() && m.Flags.Has(classfile.Public) {
		t.instantiate(c, reason)
		t.reach(m, reason)
	}
}

// findsMethod reports whether m finds a method by name, as Class, Lookup and Dynalink's Lookup do.
func findsMethod(m *link.Method) bool {
	if m.Class.Name == "java/lang/Class" {
		return m.Name == "getMethod" || m.Name == "getDeclaredMethod"
	}
	return strings.HasPrefix(m.Name, "find") && strings.HasSuffix(m.Class.Name, "Lookup") && strings.HasSuffix(m.Desc, "/MethodHandle;")
}

// A lookup is a class in which methods may be looked up, and the constants that may name them.
type lookup struct {
	class *link.Class
	pool  *classfile.Pool
}

// addNamedMethods assumes that code which looks methods up, and has a JDK class at hand, finds those that its strings name.
func (t *tracer) addNamedMethods(class string, pool *classfile.Pool, reason Reason) {
	c := t.embedded(class)
	if c == nil || t.roots.lookups[lookup{c, pool}] {
		return
	}
	t.roots.lookups[lookup{c, pool}] = true
	names := map[string]bool{}
	for i := range uint16(pool.Len()) {
		names[pool.String(i)] = true
	}
	for _, m := range c.Methods {
		if names[m.Name] && !m.IsPolymorphic() {
			t.invoke(m, false, reason)
		}
	}
}

func (t *tracer) addSerialHooks(reason Reason) {
	t.eachInstance("java/io/Serializable", func(c *link.Class) {
		for _, m := range c.Methods {
			switch m.Name {
			case "readObject", "writeObject", "readResolve", "writeReplace":
				t.reach(m, reason)
			}
		}
	})
}

// addProxyCallees adds what only a generated proxy class calls. Every annotation is a proxy.
func (t *tracer) addProxyCallees(reason Reason) {
	t.construct("java/lang/reflect/Proxy", reason)
	t.dispatch(t.embedded("java/lang/reflect/InvocationHandler").Method("invoke",
		"(Ljava/lang/Object;Ljava/lang/reflect/Method;[Ljava/lang/Object;)Ljava/lang/Object;"), reason)
}

// addAccessMode adds what a VarHandle call runs: the static method of that name in the handle's class.
func (t *tracer) addAccessMode(name string, reason Reason) {
	if t.roots.accessModes[name] {
		return
	}
	t.roots.accessModes[name] = true
	t.eachInstance("java/lang/invoke/VarHandle", func(c *link.Class) {
		for _, m := range c.Methods {
			if m.Name == name && m.IsStatic() {
				t.reach(m, reason)
			}
		}
	})
}

// eachInstance visits every subtype of a JDK class that is instantiated, now or later.
func (t *tracer) eachInstance(supertype string, visit func(*link.Class)) {
	super := t.embedded(supertype)
	t.watchers[super] = append(t.watchers[super], visit)
	for _, c := range t.instances[super] {
		visit(c)
	}
}

// initializesArgument reports whether m is one of the JDK's ways to initialise the class of a class literal.
func initializesArgument(m *link.Method) bool {
	return m.Name == "ensureInitialized" || strings.HasPrefix(m.Name, "ensureClassInitialized")
}
