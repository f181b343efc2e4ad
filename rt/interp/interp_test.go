package interp

import (
	"log"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	cf "j2go/jvm/classfile"
	"j2go/jvm/classfile/asm"
	"j2go/jvm/classpath"
	"j2go/rt"
	"j2go/rt/loader"
	"j2go/rt/thread"
	"j2go/rt/trace"
)

// The tests load the JDK's classes but do not start it. A Go function, which
// the interpreter calls just as it calls compiled code, is the native Subject.outside.
var (
	jdk        *classpath.JDK
	mainThread *rt.Thread
	subject    *loader.Class
	goFunction Callable
)

// writeSubject writes the class whose methods the tests run.
func writeSubject() (string, error) {
	const static = cf.Public | cf.Static
	class := asm.NewClass(49, cf.Public, "Subject", "java/lang/Object")
	class.Method(static|cf.Native, "outside", "(I)I")

	m := class.Method(static, "increment", "(I)I") // return n + 1
	m.Load("I", 0)
	m.Int(1)
	m.Op(cf.OpIadd)
	m.Return()

	for name, callee := range map[string]string{"callOut": "outside", "callInside": "increment", "callTwoOut": "callOut"} {
		m = class.Method(static, name, "(I)I") // return callee(n)
		m.Load("I", 0)
		m.Invoke(cf.OpInvokestatic, "Subject", callee, "(I)I")
		m.Return()
	}

	m = class.Method(static, "sum", "(I)I") // for (; n > 0; n--) sum += n * 3; return sum
	sum, done := m.NewLocal("I"), new(asm.Label)
	m.Int(0)
	m.Store("I", sum)
	loop := m.Here()
	m.Load("I", 0)
	m.Jump(cf.OpIfle, done)
	m.Load("I", sum)
	m.Load("I", 0)
	m.Int(3)
	m.Op(cf.OpImul)
	m.Op(cf.OpIadd)
	m.Store("I", sum)
	m.Inc(0, -1)
	m.Jump(cf.OpGoto, loop)
	m.Bind(done)
	m.Load("I", sum)
	m.Return()
	return class.Bytes()
}

func start(dir string) error {
	data, err := writeSubject()
	if err != nil {
		return err
	}
	if err := os.WriteFile(filepath.Join(dir, "Subject.class"), []byte(data), 0o666); err != nil {
		return err
	}
	if jdk, err = classpath.DefaultJDK(); err != nil {
		return err
	}
	set, err := classpath.Open(jdk, classpath.Spec{ClassPath: []string{dir}})
	if err != nil {
		return err
	}
	thread.Poll = func(*rt.Thread) {}
	mainThread = thread.NewMain(0)
	native := rt.Binding{Name: "Subject.outside(I)I", Call: func(t *rt.Thread, args []rt.Value) rt.Value { return goFunction(t, args) }}
	loader.Start(mainThread, loader.Config{Source: set.Source(), Interpret: Execute, Bindings: [][]rt.Binding{{native}}, Enter: thread.Enter, Exit: thread.Exit})
	subject = loader.App().Load(mainThread, "Subject")
	subject.Initialize(mainThread)
	return nil
}

func TestMain(m *testing.M) {
	dir, err := os.MkdirTemp("", "interp")
	if err == nil {
		err = start(dir)
	}
	if err == nil {
		m.Run()
		err = os.RemoveAll(dir)
	}
	if err != nil {
		log.Fatal(err)
	}
}

func method(name string) *loader.Method { return subject.Method(mainThread, name, "(I)I") }

// bounce makes outside(n) call callOut(n-1), down to a function that gives the result.
func bounce(bottom func() int32) {
	callOut := method("callOut")
	goFunction = func(t *rt.Thread, args []rt.Value) rt.Value {
		if args[0].Int() == 0 {
			return rt.Int(bottom())
		}
		return rt.Int(callOut.Call(t, rt.Int(args[0].Int()-1)).Int() + args[0].Int())
	}
}

func TestCallsAllocateNothing(t *testing.T) {
	bounce(func() int32 { return 1000 })
	for name, want := range map[string]int32{"callInside": 101, "callOut": 6050} {
		m := method(name)
		var got int32
		if allocations := testing.AllocsPerRun(20, func() { got = m.Call(mainThread, rt.Int(100)).Int() }); allocations != 0 || got != want {
			t.Errorf("%s(100) = %d with %v allocations, want %d with none", name, got, allocations, want)
		}
	}
}

func TestFramesMarkEachActivation(t *testing.T) {
	var frames []trace.Frame
	bounce(func() int32 { frames = Frames(mainThread, nil, 100); return 0 })
	method("callTwoOut").Call(mainThread, rt.Int(1))
	want := []trace.Frame{
		{Method: method("outside"), BCI: -1},
		{Method: method("callOut"), BCI: 2, Entry: true},
		{Method: method("outside"), BCI: -1},
		{Method: method("callOut"), BCI: 2},
		{Method: method("callTwoOut"), BCI: 2, Entry: true},
	}
	if !slices.Equal(frames, want) {
		t.Errorf("frames = %v, want %v", frames, want)
	}
}

func TestLoopIsFused(t *testing.T) {
	if got := method("sum").Call(mainThread, rt.Int(100)).Int(); got != 15150 {
		t.Errorf("sum(100) = %d, want 15150", got)
	}
	var ops []opcode
	for _, in := range routineOf(mainThread, method("sum")).code {
		ops = append(ops, in.op)
	}
	if want := []opcode{opConst, opIfLessEqualK, opIntMulK, opIntAdd, opIncrementGoto, opReturnBits}; !slices.Equal(ops, want) {
		t.Errorf("opcodes = %v, want %v", ops, want)
	}
}

func TestStatsCountCallsAndBytecodes(t *testing.T) {
	EnableStats()
	defer func() { stats.methods = nil }()
	m := method("sum")
	m.Interp = nil
	defer func() { m.Interp = nil }()
	m.Call(mainThread, rt.Int(10))
	m.Call(mainThread, rt.Int(0))

	var report strings.Builder
	if err := WriteStats(&report); err != nil {
		t.Fatal(err)
	}
	// Each call runs 6 bytecodes, and 10 more for each turn of the loop.
	if got, want := strings.Join(strings.Fields(report.String()), " "), "112 2 Subject.sum(I)I"; !strings.HasSuffix(got, want) {
		t.Errorf("report = %q, want it to end with %q", got, want)
	}
}

func TestAllOfJavaBaseTranslates(t *testing.T) {
	for _, name := range jdk.Classes("java.base") {
		class := loader.Boot().Find(mainThread, name)
		if class == nil { // module-info
			continue
		}
		for _, m := range class.Methods(mainThread) {
			if m.IsInterpreted(mainThread) {
				r := &routine{method: m}
				translate(r, m.Link(mainThread))
				checkBranches(t, r)
			}
		}
	}
}

// checkBranches checks that control cannot leave the code but by returning or throwing.
func checkBranches(t *testing.T, r *routine) {
	t.Helper()
	for i, in := range r.code {
		var distances []int32
		if in.op >= opIfEqual && in.op <= opLookupSwitch {
			distances = append(distances, in.a)
		}
		if in.op == opTableSwitch || in.op == opLookupSwitch {
			distances = append(distances, (*switchTable)(in.p).distances...)
		}
		if (in.op < opGoto || in.op > opLookupSwitch) && (in.op < opReturnBits || in.op > opReturn) && in.op != opThrow {
			distances = append(distances, instructionSize)
		}
		for _, distance := range distances {
			if target := i + int(distance/instructionSize); target < 0 || target >= len(r.code) {
				t.Errorf("%v: instruction %d of %d goes to %d", r.method, i, len(r.code), target)
			}
		}
	}
}

func BenchmarkCall(b *testing.B) {
	goFunction = func(_ *rt.Thread, args []rt.Value) rt.Value { return args[0] }
	for _, name := range []string{"increment", "callInside", "callOut", "sum"} {
		b.Run(name, func(b *testing.B) {
			m := method(name)
			b.ReportAllocs()
			for b.Loop() {
				m.Call(mainThread, rt.Int(100))
			}
		})
	}
}
