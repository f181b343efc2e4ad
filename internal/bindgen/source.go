// Loading Go packages: syntax through go/packages, and types without building anything.

package bindgen

import (
	"errors"
	"fmt"
	"go/ast"
	"go/parser"
	"go/token"
	"go/types"
	"os"
	"path"
	"slices"
	"strings"

	"golang.org/x/tools/go/packages"
)

// loadSources parses and type-checks the matching packages.
//
// go/packages would compile every dependency to learn its types, which is slow and fails while
// the generated files are stale. Directives mention only basic types and those of rt, so the
// packages are checked here against each other, with every other import left empty.
func loadSources(dir string, patterns []string) ([]*packages.Package, error) {
	config := &packages.Config{
		Mode:      packages.NeedName | packages.NeedFiles | packages.NeedSyntax,
		Dir:       dir,
		Env:       append(os.Environ(), "GOOS=linux", "GOARCH=amd64", "CGO_ENABLED=0"),
		Fset:      token.NewFileSet(),
		ParseFile: parseUnlessGenerated,
	}
	sources, err := packages.Load(config, patterns...)
	if err != nil {
		return nil, fmt.Errorf("loading Go packages: %w", err)
	}
	slices.SortFunc(sources, func(a, b *packages.Package) int { return strings.Compare(a.PkgPath, b.PkgPath) })
	checker := typeChecker{}
	for _, source := range sources {
		if len(source.GoFiles) == 0 && len(source.Errors) > 0 {
			return nil, errors.New(source.Errors[0].Msg)
		}
		source.Fset = config.Fset
		checker[source.PkgPath] = source
	}
	for _, source := range sources {
		checker.check(source)
	}
	return sources, nil
}

func parseUnlessGenerated(fset *token.FileSet, filename string, src []byte) (*ast.File, error) {
	mode := parser.ParseComments | parser.SkipObjectResolution
	if strings.HasPrefix(string(src), "// "+generatedHeader) {
		mode = parser.PackageClauseOnly
	}
	return parser.ParseFile(fset, filename, src, mode)
}

// knownTypes lists the types that matter here, for when their package is not among those loaded.
var knownTypes = map[string][]string{
	rtPath:     {"Thread", "Object"},
	loaderPath: {"ClassRef", "FieldRef", "MethodRef"},
}

// typeChecker holds the loaded packages by import path.
type typeChecker map[string]*packages.Package

// Import implements [types.Importer].
func (c typeChecker) Import(importPath string) (*types.Package, error) {
	if source, ok := c[importPath]; ok {
		return c.check(source), nil
	}
	pkg := types.NewPackage(importPath, path.Base(importPath))
	for _, name := range knownTypes[importPath] {
		typeName := types.NewTypeName(token.NoPos, pkg, name, nil)
		types.NewNamed(typeName, types.NewStruct(nil, nil), nil)
		pkg.Scope().Insert(typeName)
	}
	pkg.MarkComplete()
	return pkg, nil
}

func (c typeChecker) check(source *packages.Package) *types.Package {
	if source.Types == nil {
		source.Types = types.NewPackage(source.PkgPath, source.Name)
		source.TypesInfo = &types.Info{Types: map[ast.Expr]types.TypeAndValue{}, Defs: map[*ast.Ident]types.Object{}}
		config := &types.Config{Importer: c, Error: func(error) {}}
		// The empty imports cause errors, and real ones are the Go compiler's to report.
		_ = types.NewChecker(config, source.Fset, source.Types, source.TypesInfo).Files(source.Syntax)
	}
	return source.Types
}
