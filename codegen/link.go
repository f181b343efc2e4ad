package codegen

// The link packages. They name just the functions that one program reaches, and Go's linker drops the rest.

import (
	"runtime"

	"github.com/dave/jennifer/jen"
	"golang.org/x/sync/errgroup"

	"j2go/analyze"
	"j2go/jvm/abi"
)

// LinkPath is the import path of the package whose variable Program is the program.Program.
const LinkPath = "j2go/gen/link"

// A PartCache returns the package that render gave before for the same identity, or else calls it.
type PartCache func(identity []byte, render func() (Package, error)) (Package, error)

// Link returns the link packages of a program. The last is LinkPath, which imports the others.
// None imports a shard, so the main package must.
func Link(reach *analyze.Reach, reuse PartCache) ([]Package, error) {
	n, err := newNumbering(reach)
	if err != nil {
		return nil, err
	}
	// Each job makes one package. For a large program, running them in turn would take a second.
	jobs := []func() (Package, error){n.stubs}
	parts := make([]jen.Code, len(n.parts))
	for i, p := range n.parts {
		parts[i] = jen.Nil()
		if len(p.classes)+len(p.funcs)+len(p.selectors) > 0 {
			importPath := LinkPath + "/part" + itoa(i)
			jobs = append(jobs, func() (Package, error) {
				spec := n.specify(importPath, p)
				return reuse(spec.identity(), func() (Package, error) { return render(importPath, spec.file()) })
			})
			parts[i] = addressOf(jen.Qual(importPath, "Part"))
		}
	}
	adapters := make([]jen.Code, len(n.signatures))
	for _, core := range []bool{true, false} {
		importPath := LinkPath + "/adapters"
		if core {
			importPath = LinkPath + "/coreadapters"
		}
		file := newFile(importPath)
		for i, s := range n.signatures {
			if s.core == core {
				adapters[i] = addressOf(jen.Qual(importPath, addAdapter(file, s)))
			}
		}
		jobs = append(jobs, func() (Package, error) { return render(importPath, file) })
	}
	jobs = append(jobs, func() (Package, error) { return render(LinkPath, n.programFile(parts, adapters)) })

	var group errgroup.Group
	group.SetLimit(runtime.GOMAXPROCS(0))
	var tables []byte
	group.Go(func() error {
		tables = n.tables()
		return nil
	})
	packages := make([]Package, len(jobs))
	for i, job := range jobs {
		group.Go(func() (err error) {
			packages[i], err = job()
			return err
		})
	}
	if err := group.Wait(); err != nil {
		return nil, err
	}
	packages[len(packages)-1].Files["tables.bin"] = tables
	return packages, nil
}

// stubs defines the functions that compiled code calls in shards that are not built.
func (n *numbering) stubs() (Package, error) {
	s := NewShard(n.World, LinkPath+"/stubs", nil, Target{PointerSize: n.World.PointerSize})
	for _, p := range n.parts {
		for _, f := range p.funcs {
			if m := f.Method; f.Unbuilt {
				s.declared[m] = s.names.claim(FuncName(m))
				s.file.Add(linkname(s.declared[m], ShardPath(f.Shard)+"."+FuncName(m)))
				s.AddStub(m)
			}
		}
	}
	return s.Package()
}

func onePerLine(items []jen.Code) expr {
	return jen.Custom(jen.Options{Open: "{", Close: "}", Separator: ",", Multi: true}, items...)
}

func keyed(name string, value jen.Code) jen.Code { return jen.Id(name).Op(":").Add(value) }

func (n *numbering) programFile(parts, adapters []jen.Code) *jen.File {
	file := newFile(LinkPath)
	file.Anon("embed")
	file.Comment("//go:embed tables.bin")
	file.Var().Id("tables").String()
	file.Var().Id("parts").Op("=").Index().Op("*").Qual(programPath, "Part").Add(onePerLine(parts))
	file.Var().Id("adapterTable").Op("=").Index().Op("*").Add(rt("Adapter"), onePerLine(adapters))
	file.Comment("Program describes the compiled program.")
	file.Var().Id("Program").Op("=").Qual(programPath, "Program").Values(keyed("Parts", jen.Id("parts")), keyed("Adapters", jen.Id("adapterTable")))
	file.Func().Id("init").Params().Block(jen.Id("Program").Dot("Tables").Op("=").Id("tables"))
	return file
}

// addAdapter defines the rt.Adapter of a signature, and returns its name. A core
// signature gets both halves, so that the core package is the same in every program.
func addAdapter(file *jen.File, s *signatureUse) string {
	signature := s.Signature
	fields := []jen.Code{keyed("Signature", jen.Lit(string(signature)))}
	if s.called || s.core {
		args := []jen.Code{thread()}
		for i := range signature.NumParams() {
			args = append(args, unboxed(signature.Param(i), jen.Id("args").Index(number(i))))
		}
		call := jen.Parens(jen.Op("*").Add(view(funcType(signature), pointer(addressOf(jen.Id("f")))))).Call(args...)
		body := []jen.Code{call, jen.Return(rt("Value").Values())}
		if signature.Result() != abi.Void {
			body = []jen.Code{jen.Return(boxed(signature.Result(), jen.Add(call)))}
		}
		if last := signature.NumParams() - 1; last > 0 { // one bounds check for all
			body = append([]jen.Code{jen.Id("_").Op("=").Id("args").Index(number(last))}, body...)
		}
		fields = append(fields, keyed("Call", jen.Func().Params(
			thread().Op("*").Add(rt("Thread")), jen.Id("f").Add(rt("Func")), jen.Id("args").Index().Add(rt("Value")),
		).Add(rt("Value")).Block(body...)))
	}
	if (s.entered || s.core) && signature.NumParams() > 0 && signature.Param(0) == abi.Ref {
		fields = append(fields, keyed("Stub", jen.Func().Params(jen.Id("key").Uintptr()).Add(rt("Func")).Block(
			jen.Id("f").Op(":=").Func().Params(namedParams(signature, positional)...).Add(resultType(signature)).Block(
				forward(signature, func(args expr) expr { return rt("Hooks").Dot("Dispatch").Call(thread(), jen.Id("key"), args) })),
			jen.Return(jen.Op("*").Add(view(rt("Func"), pointer(addressOf(jen.Id("f")))))))))
	}
	name := "For" + string(signature)
	file.Var().Id(name).Op("=").Add(rt("Adapter"), onePerLine(fields))
	return name
}
