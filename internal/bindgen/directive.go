// Reading //j2go: directives.

package bindgen

import (
	"errors"
	"fmt"
	"go/ast"
	"go/types"
	"regexp"
	"strings"

	"golang.org/x/tools/go/packages"

	"j2go/jvm/abi"
	"j2go/rt/natives/catalog"
)

const (
	directivePrefix = "//j2go:"

	classPattern = `[^.;\[/()*]+(?:/[^.;\[/()*]+)*`
	typePattern  = `\[*(?:[ZBCSIJFD]|L` + classPattern + `;)`
)

var (
	methodSyntax = regexp.MustCompile(`^` + classPattern + `\.[^.;\[/()*]+\(((?:` + typePattern + `)*)\)(V|` + typePattern + `)$`)
	groupSyntax  = regexp.MustCompile(`^` + classPattern + `(?:\.\*|/\*\*)$`)
	typeSyntax   = regexp.MustCompile(typePattern)
)

// readDirectives returns the package's valid directives, and an error that lists the others.
func readDirectives(source *packages.Package) ([]binding, error) {
	var bindings []binding
	var errs []error
	for _, file := range source.Syntax {
		documented := map[*ast.CommentGroup]*types.Func{}
		for _, decl := range file.Decls {
			if fn, ok := decl.(*ast.FuncDecl); ok && fn.Doc != nil {
				documented[fn.Doc], _ = source.TypesInfo.Defs[fn.Name].(*types.Func)
			}
		}
		for _, group := range file.Comments {
			for _, comment := range group.List {
				text, ok := strings.CutPrefix(comment.Text, directivePrefix)
				if !ok {
					continue
				}
				position := source.Fset.Position(comment.Pos())
				b, err := parseDirective(text, documented[group])
				if err != nil {
					errs = append(errs, fmt.Errorf("%s: %w", position, err))
					continue
				}
				b.position = position
				if b.function != nil {
					b.Symbol = source.PkgPath + "." + b.function.erasedName()
				}
				bindings = append(bindings, b)
			}
		}
	}
	return bindings, errors.Join(errs...)
}

// parseDirective reads "native java/io/File.length()J". fn is the function under it, if any.
func parseDirective(text string, fn *types.Func) (binding, error) {
	words := strings.Fields(text)
	if len(words) < 2 {
		return binding{}, errors.New("a directive is //j2go:KIND class.method(descriptor)")
	}
	kind, ok := catalog.ParseKind(words[0])
	if !ok {
		return binding{}, fmt.Errorf("unknown directive %s%s", directivePrefix, words[0])
	}
	b := binding{Entry: catalog.Entry{Kind: kind, Name: words[1], Reason: strings.Join(words[2:], " ")}}
	if b.Reason == "" && kind != catalog.Native && kind != catalog.Empty {
		return binding{}, fmt.Errorf("%s%s needs a reason after the method", directivePrefix, kind)
	}
	unimplemented := kind == catalog.Unsupported || kind == catalog.Unreachable
	match := methodSyntax.FindStringSubmatch(b.Name)
	switch {
	case unimplemented && (match != nil || groupSyntax.MatchString(b.Name)):
		return b, nil
	case match == nil:
		return binding{}, fmt.Errorf("%s is not a method such as java/io/File.setTime(J)Z", b.Name)
	}
	want := signature{result: abi.KindOf(match[2])}
	for _, desc := range typeSyntax.FindAllString(match[1], -1) {
		want.params = append(want.params, abi.KindOf(desc))
	}
	var err error
	if kind == catalog.Empty {
		b.function, err = emptyFunction(want)
	} else {
		b.function, err = checkFunction(fn, want)
	}
	if err != nil {
		return binding{}, fmt.Errorf("%s: %w", b.Name, err)
	}
	return b, nil
}
