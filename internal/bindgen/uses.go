// Finding the Java classes and members that Go code names, which the compiler must keep.

package bindgen

import (
	"go/ast"
	"go/constant"
	"go/types"
	"regexp"
	"slices"
	"strconv"

	"golang.org/x/tools/go/packages"
)

// throwableSyntax matches the names of the JDK's throwables. They reach Thread.Error through
// helpers, tables and error values, so every string literal of this form counts as a use.
var throwableSyntax = regexp.MustCompile(`^(?:java|javax|jdk|sun|com/sun)/[\w/$]*(?:Exception|Error|/ThreadDeath)$`)

// uses holds the rows of the catalog's lists, by the list's name. A row has the fields
// of a catalog.MethodRef, FieldRef or ClassRef, and may be repeated.
type uses map[string][][]string

// rows returns a list sorted, with no repeats.
func (u uses) rows(list string) [][]string {
	return slices.CompactFunc(slices.SortedFunc(slices.Values(u[list]), slices.Compare), slices.Equal)
}

// add records a row, unless one of its names is not a constant.
func (u uses) add(list string, row ...string) {
	if !slices.Contains(row, "") {
		u[list] = append(u[list], row)
	}
}

func (u uses) collect(source *packages.Package) {
	for _, file := range source.Syntax {
		ast.Inspect(file, func(node ast.Node) bool {
			switch node := node.(type) {
			case *ast.BasicLit:
				if text, err := strconv.Unquote(node.Value); err == nil && throwableSyntax.MatchString(text) {
					u.add("Throwables", text, source.PkgPath)
				}
			case *ast.CompositeLit:
				u.addRef(node, source)
			}
			return true
		})
	}
}

// addRef records a literal of one of the loader's reference types, if its names are constants.
func (u uses) addRef(literal *ast.CompositeLit, source *packages.Package) {
	typ := source.TypesInfo.TypeOf(literal)
	if pointer, ok := typ.(*types.Pointer); ok {
		typ = pointer.Elem() // an element of a slice of pointers, with its type left out
	}
	named, ok := types.Unalias(typ).(*types.Named)
	if !ok || named.Obj().Pkg() == nil || named.Obj().Pkg().Path() != loaderPath {
		return
	}
	switch values := constantFields(literal, source.TypesInfo); named.Obj().Name() {
	case "ClassRef":
		u.add("Classes", values["Name"], source.PkgPath)
	case "FieldRef":
		u.add("Fields", values["Class"], values["Name"], source.PkgPath)
	case "MethodRef":
		u.add("Methods", values["Class"], values["Name"], values["Desc"], source.PkgPath)
	}
}

// constantFields returns the keyed fields of a literal whose values are string constants.
func constantFields(literal *ast.CompositeLit, info *types.Info) map[string]string {
	values := map[string]string{}
	for _, element := range literal.Elts {
		pair, ok := element.(*ast.KeyValueExpr)
		if !ok {
			continue
		}
		key, ok := pair.Key.(*ast.Ident)
		if value := info.Types[pair.Value].Value; ok && value != nil && value.Kind() == constant.String {
			values[key.Name] = constant.StringVal(value)
		}
	}
	return values
}
