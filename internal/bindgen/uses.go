// Finding the Java classes and members that Go code names, which the compiler must keep.

package bindgen

import (
	"go/ast"
	"go/constant"
	"go/types"
	"regexp"
	"strconv"

	"golang.org/x/tools/go/packages"

	"j2go/rt/natives/catalog"
)

// throwableSyntax matches the names of the JDK's throwables. They reach Thread.Error through
// helpers, tables and error values, so every string literal of this form counts as a use.
var throwableSyntax = regexp.MustCompile(`^(?:java|javax|jdk|sun|com/sun)/[\w/$]*(?:Exception|Error|/ThreadDeath)$`)

// uses holds sets, each keyed so that it sorts by class and then by member.
type uses struct {
	methods    map[string]catalog.MethodRef
	fields     map[string]catalog.FieldRef
	classes    map[string]bool
	throwables map[string]bool
}

func newUses() uses {
	return uses{map[string]catalog.MethodRef{}, map[string]catalog.FieldRef{}, map[string]bool{}, map[string]bool{}}
}

func (u uses) collect(source *packages.Package) {
	for _, file := range source.Syntax {
		ast.Inspect(file, func(node ast.Node) bool {
			switch node := node.(type) {
			case *ast.BasicLit:
				if text, err := strconv.Unquote(node.Value); err == nil && throwableSyntax.MatchString(text) {
					u.throwables[text] = true
				}
			case *ast.CompositeLit:
				u.addRef(node, source.TypesInfo)
			}
			return true
		})
	}
}

// addRef records a literal of one of the loader's reference types, if its names are constants.
func (u uses) addRef(literal *ast.CompositeLit, info *types.Info) {
	typ := info.TypeOf(literal)
	if pointer, ok := typ.(*types.Pointer); ok {
		typ = pointer.Elem() // an element of a slice of pointers, with its type left out
	}
	named, ok := types.Unalias(typ).(*types.Named)
	if !ok || named.Obj().Pkg() == nil || named.Obj().Pkg().Path() != loaderPath {
		return
	}
	values := constantFields(literal, info)
	class, name, desc := values["Class"], values["Name"], values["Desc"]
	switch kind := named.Obj().Name(); {
	case kind == "ClassRef" && name != "":
		u.classes[name] = true
	case kind == "FieldRef" && class != "" && name != "":
		u.fields[class+" "+name] = catalog.FieldRef{Class: class, Name: name}
	case kind == "MethodRef" && class != "" && name != "" && desc != "":
		u.methods[class+" "+name+desc] = catalog.MethodRef{Class: class, Name: name, Desc: desc}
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
