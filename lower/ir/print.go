// This file prints functions as text, for tests and debugging.

package ir

import (
	"fmt"
	"strconv"
	"strings"
)

// String returns the name of b.
func (b *Block) String() string { return "b" + strconv.Itoa(int(b.ID)) }

// String returns v as an operand: a constant's value, or else a name.
func (v *Value) String() string {
	if v.Op != Const {
		return "v" + strconv.Itoa(int(v.ID))
	}
	switch v.Type {
	case Ref:
		return "null"
	case Bool:
		return strconv.FormatBool(v.Int != 0)
	case Int64:
		return strconv.FormatInt(v.Int, 10) + "L"
	case Float32:
		return strconv.FormatFloat(v.Float(), 'g', -1, 32) + "f"
	case Float64:
		return strconv.FormatFloat(v.Float(), 'g', -1, 64) + "d"
	}
	return strconv.FormatInt(v.Int, 10)
}

// String returns the width and ordering.
func (a Access) String() string { return a.Order.String() + " " + a.Kind.String() }

// String returns the name of c.
func (c *Cell) String() string { return "cell" + strconv.Itoa(c.ID) }

// Instruction returns the line that defines v, such as "v3 int32 = Add v1 v2".
func (v *Value) Instruction() string {
	var line strings.Builder
	if v.Type != Void {
		fmt.Fprintf(&line, "%v %v = ", v, v.Type)
	}
	line.WriteString(v.Op.String())
	switch aux := v.Aux.(type) {
	case nil:
	case string:
		fmt.Fprintf(&line, " %q", aux)
	default:
		fmt.Fprintf(&line, " [%v]", aux)
	}
	for _, arg := range v.Args {
		fmt.Fprintf(&line, " %v", arg)
	}
	if v.Name != "" {
		fmt.Fprintf(&line, "  // %s", v.Name)
	}
	return line.String()
}

// String returns the whole function.
func (f *Func) String() string {
	var text strings.Builder
	fmt.Fprintf(&text, "%v %v", f.Method, f.Params)
	if f.NeedsStackCheck {
		text.WriteString(" checks the stack")
	}
	text.WriteByte('\n')
	for _, b := range f.Blocks[1:] {
		b.print(&text)
	}
	return text.String()
}

func (b *Block) print(text *strings.Builder) {
	fmt.Fprintf(text, "%v:", b)
	if len(b.Preds) > 1 {
		fmt.Fprintf(text, " from %v", b.Preds)
	}
	if b.Cold {
		text.WriteString(" cold")
	}
	if b.Pad != nil {
		fmt.Fprintf(text, " pad %v", b.Pad)
	}
	for _, v := range b.Values {
		fmt.Fprintf(text, "\n    %s", v.Instruction())
	}
	fmt.Fprintf(text, "\n    %v", b.Kind)
	if b.Control != nil {
		fmt.Fprintf(text, " %v", b.Control)
	}
	for i, succ := range b.Succs {
		if i < len(b.Cases) {
			fmt.Fprintf(text, " %v", b.Cases[i])
		}
		fmt.Fprintf(text, " %v", succ)
	}
	text.WriteByte('\n')
}
