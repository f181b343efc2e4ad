// A descriptor does not say whether its method is static, so only a caller that has the class can check that.

package bindgen

import (
	"slices"
	"strings"

	"j2go/jvm/classfile"
)

// TakesReceiver reports whether the function bound to a method is written for an instance method.
func (p *Package) TakesReceiver(name string) bool {
	return slices.ContainsFunc(p.bindings, func(b binding) bool {
		if b.Name != name || b.function == nil {
			return false
		}
		params, _ := classfile.SplitMethodDesc(name[strings.LastIndexByte(name, '('):])
		return len(b.function.params) > len(params)
	})
}
