// Java types as Go types, and the check of a Go function against a descriptor.

package bindgen

import (
	"errors"
	"fmt"
	"go/types"
	"slices"
	"strings"

	"j2go/jvm/abi"
)

const threadType = "*rt.Thread"

var goTypes = map[abi.Kind]string{
	abi.Boolean: "bool", abi.Byte: "int8", abi.Char: "uint16", abi.Short: "int16", abi.Int: "int32",
	abi.Long: "int64", abi.Float: "float32", abi.Double: "float64", abi.Ref: "*rt.Object",
}

// signature lists a function's parameters after the thread.
type signature struct {
	params []abi.Kind
	result abi.Kind
}

func (s signature) isErased() bool {
	narrow := func(t abi.Kind) bool { return t != t.Erased() }
	return !narrow(s.result) && !slices.ContainsFunc(s.params, narrow)
}

// String returns the Go type of a function with this signature.
func (s signature) String() string {
	params := []string{threadType}
	for _, t := range s.params {
		params = append(params, goTypes[t])
	}
	return funcType(params, goTypes[s.result])
}

func funcType(params []string, result string) string {
	return strings.TrimSpace("func(" + strings.Join(params, ", ") + ") " + result)
}

// function is a Go function that implements Java methods.
type function struct {
	name string // empty if the function does nothing and is to be generated
	signature
}

// erasedName names the function itself if its signature is erased, else its generated wrapper.
func (f *function) erasedName() string {
	switch {
	case f.name == "":
		return "nothing"
	case f.isErased():
		return f.name
	}
	return "erased_" + f.name
}

// emptyFunction stands for a method that does nothing. Callers pass its arguments in registers
// or in their own frames, so one function that ignores them serves every descriptor.
func emptyFunction(want signature) (*function, error) {
	if want.result != abi.Void {
		return nil, errors.New("only a void method can be empty")
	}
	return &function{signature: signature{result: abi.Void}}, nil
}

// checkFunction matches fn with a descriptor's signature, with or without a receiver in front.
func checkFunction(fn *types.Func, want signature) (*function, error) {
	if fn == nil {
		return nil, errors.New("the directive must be in the doc comment of a function")
	}
	sig := fn.Signature()
	if sig.Recv() != nil || sig.TypeParams().Len() > 0 || sig.Variadic() {
		return nil, fmt.Errorf("%s must be a plain function: not a method, generic or variadic", fn.Name())
	}
	got := funcType(typeNames(sig.Params()), strings.Join(typeNames(sig.Results()), ", "))
	instance := signature{params: append([]abi.Kind{abi.Ref}, want.params...), result: want.result}
	for _, candidate := range []signature{want, instance} {
		if got == candidate.String() {
			return &function{name: fn.Name(), signature: candidate}, nil
		}
	}
	return nil, fmt.Errorf("%s has the wrong signature\n\thave %s\n\twant %s for a static method\n\t  or %s for an instance method",
		fn.Name(), got, want, instance)
}

func typeNames(tuple *types.Tuple) []string {
	var names []string
	for v := range tuple.Variables() {
		names = append(names, typeName(v.Type()))
	}
	return names
}

func typeName(t types.Type) string {
	switch t := types.Unalias(t).(type) {
	case *types.Pointer:
		return "*" + typeName(t.Elem())
	case *types.Basic:
		return types.Typ[t.Kind()].Name() // rune is int32
	default:
		return types.TypeString(t, func(pkg *types.Package) string {
			if pkg.Path() == rtPath {
				return "rt"
			}
			return pkg.Path()
		})
	}
}
