// Package boot starts the JDK and runs a program's main method, as the java launcher does.
// It also wires the runtime's packages together, so that they need not import each other.
package boot

import (
	"os"
	"strings"
	"time"

	"j2go/jvm/bundle"
	"j2go/rt"
	"j2go/rt/gc"
	"j2go/rt/interp"
	"j2go/rt/invoke"
	"j2go/rt/loader"
	"j2go/rt/natives/catalog"
	"j2go/rt/natives/lang"
	"j2go/rt/program"
	"j2go/rt/thread"
	"j2go/rt/trace"
	"j2go/rt/vfs"
)

// Config says what to run.
type Config struct {
	Source     bundle.Source
	Program    *program.Program // nil to interpret everything
	MainClass  string           // in modified UTF-8, with dots or slashes
	MainModule string           // empty if the program is on the class path
	Args       []string
	Options    []string       // words of a java command line, which J2GO_OPTS overrides
	Natives    [][]rt.Binding // of the runtime's packages and of --natives, each sorted by name
}

var (
	systemClass = loader.ClassRef{Name: "java/lang/System"}
	stringClass = loader.ClassRef{Name: "java/lang/String"}
	// The JDK's reflection classes hand each other secrets when this one is initialised.
	methodClass = loader.ClassRef{Name: "java/lang/reflect/Method"}

	concatFactoryClass = loader.ClassRef{Name: "java/lang/invoke/StringConcatFactory"}
	finalizerClass     = loader.ClassRef{Name: "java/lang/ref/Finalizer"}

	initPhase1 = loader.MethodRef{Class: "java/lang/System", Name: "initPhase1", Desc: "()V"}
	initPhase2 = loader.MethodRef{Class: "java/lang/System", Name: "initPhase2", Desc: "(ZZ)I"}
	initPhase3 = loader.MethodRef{Class: "java/lang/System", Name: "initPhase3", Desc: "()V"}
	shutdown   = loader.MethodRef{Class: "java/lang/Shutdown", Name: "shutdown", Desc: "()V"}
)

// Main runs a Java program and ends the process with its exit status.
func Main(config Config) {
	opts, err := parseOptions(config.Options, os.Getenv(optionsVariable))
	if err != nil {
		fail("j2go: %v", err)
	}
	if opts.licences {
		exitWithLicences(config.Source)
	}
	if opts.mainClass != "" {
		config.MainClass = opts.mainClass
	}
	growStack()
	t := startRuntime(config, opts)
	if thrown := rt.Try(t, func() { startJDK(t, config, opts) }); thrown != nil {
		fail("Error occurred during initialization of VM\n%s", describe(t, thrown))
	}

	uncaught := rt.Try(t, func() { launch(t, config, opts.preview) })
	thread.End(t, uncaught)
	thread.AwaitNonDaemons()
	if hasShutdownWork.Load() {
		t = thread.AttachShutdown()
		_ = rt.Try(t, func() { shutdown.Call(t) }) // the JDK has dealt with the hooks' own failures
	}
	lang.Halt(t, rt.BoolToInt(uncaught != nil))
}

// startRuntime prepares everything that Java code needs in order to run, and returns the main thread.
func startRuntime(config Config, opts *options) *rt.Thread {
	reports := startReports(opts)
	gc.Start(gc.Config{
		MaxHeap: opts.heapLimit(gc.MemoryLimit), InitialHeap: opts.initialHeap, MaxDirect: opts.maxDirect,
		BeforeCollect: interp.Scrub, RequestPoll: thread.RequestPoll,
	})
	rt.Hooks.NewError = loader.NewThrowable
	vfs.Mount(config.Source)
	trace.Start(config.Program, interp.Frames)
	invoke.Install()
	thread.BeforeBlocking, thread.Poll = interp.Scrub, gc.Poll
	lang.Configure(lang.Settings{
		Properties: append(launcherProperties(config), opts.properties...),
		Options:    opts.words,
		Preview:    opts.preview,
		Processors: opts.processors,
		BeforeHalt: reports.finish,
	})
	return thread.NewMain(int64(opts.stackSize))
}

// launcherProperties returns the system properties that describe the program.
func launcherProperties(config Config) []string {
	home := config.Source.JavaHome()
	main, mode := strings.ReplaceAll(config.MainClass, "/", "."), "interpreted mode"
	if config.Program != nil {
		mode = "compiled mode"
	}
	properties := []string{
		"java.home", home,
		"sun.boot.library.path", home + "/lib",
		"java.class.path", strings.Join(config.Source.ClassPath(), ":"),
		"java.vm.info", mode,
		"sun.java.launcher", "SUN_STANDARD",
		"sun.nio.MaxDirectMemorySize", "0", // only so that the JDK works out no default: rt/gc has the limit
	}
	if config.MainModule != "" {
		properties = append(properties, "jdk.module.main", config.MainModule, "jdk.module.main.class", main)
		main = config.MainModule + "/" + main
	}
	if strings.HasPrefix(home, bundle.Root) {
		properties = append(properties, "jdk.image.map.all", "false") // mapping would decompress it all
	}
	return append(properties, "sun.java.command", strings.Join(append([]string{main}, config.Args...), " "))
}

// startJDK takes the class library through the steps that HotSpot does.
func startJDK(t *rt.Thread, config Config, opts *options) {
	classes := loader.Config{
		Source: config.Source, Program: config.Program, Bindings: config.Natives,
		Interpret: interp.Execute, Enter: thread.Enter, Exit: thread.Exit,
		Unbound: unboundReason, Interpreted: opts.interpreted, Initializing: noteInitializing,
		Preview: opts.preview, Assertions: opts.assertions, AssertAll: opts.assertAll, AssertSystem: opts.assertSystem,
	}
	if opts.verboseClass {
		classes.Verbose = os.Stdout
	}
	loader.Start(t, classes)
	stringClass.Get(t).Initialize(t)
	systemClass.Get(t).Initialize(t)
	thread.AttachMain(t)
	methodClass.Get(t).Initialize(t)
	finalizerClass.Get(t).Initialize(t)

	initPhase1.Call(t)
	setVMVersion(t)
	thread.EndBooting()
	time.AfterFunc(settlingTime, settle)
	if initPhase2.Call(t, rt.Bool(false), rt.Bool(false)).Int() != 0 {
		os.Exit(1) // the JDK has said why
	}
	if loader.Release() < 25 {
		concatFactoryClass.Get(t).Initialize(t) // the next phase does so by reflection; naming it gets it compiled
	}
	initPhase3.Call(t)
}

var (
	systemProperties = loader.FieldRef{Class: "java/lang/System", Name: "props"}
	getProperty      = loader.MethodRef{Class: "java/util/Properties", Name: "get", Desc: "(Ljava/lang/Object;)Ljava/lang/Object;"}
	defaultProperty  = loader.MethodRef{Class: "java/util/Properties", Name: "putIfAbsent", Desc: "(Ljava/lang/Object;Ljava/lang/Object;)Ljava/lang/Object;"}
)

// setVMVersion gives the virtual machine the version of its class library, as HotSpot has.
func setVMVersion(t *rt.Thread) {
	properties := rt.Ref(systemProperties.Ref(t, nil))
	version := getProperty.Call(t, properties, rt.Ref(loader.NewString(t, "java.runtime.version")))
	defaultProperty.Call(t, properties, rt.Ref(loader.NewString(t, "java.vm.version")), version)
}

func unboundReason(class, name, desc string) string {
	entry, _ := catalog.Lookup(class, name, desc)
	return entry.Reason
}
