// This file reads the Code attribute and the debugging tables inside it (JVMS 4.7.3, 4.7.12, 4.7.13).

package classfile

// Code is the body of a method.
type Code struct {
	MaxStack, MaxLocals int
	Bytes               string // the instructions; see [Decode]
	Handlers            []Handler
	Attributes          Attributes
}

// Handler is an entry of the exception table. It covers the instructions in [Start, End).
type Handler struct {
	Start, End, Target int
	CatchType          uint16 // pool index of a class; 0 catches everything
}

// Code decodes the body of m. It returns nil if m is abstract or native.
func (m *Method) Code() *Code {
	body, ok := m.Attributes.Find("Code")
	if !ok {
		return nil
	}
	r := NewReader(body)
	return readCode(&r, m.Attributes.pool)
}

func readCode(r *Reader, pool *Pool) *Code {
	c := &Code{MaxStack: int(r.U2()), MaxLocals: int(r.U2()), Bytes: r.Bytes(int(r.U4()))}
	c.Handlers = table(r, func() Handler {
		return Handler{Start: int(r.U2()), End: int(r.U2()), Target: int(r.U2()), CatchType: r.U2()}
	})
	c.Attributes = readAttributes(r, pool)
	return c
}

// Line says that the instructions from PC on come from a source line.
type Line struct{ PC, Number int }

// Lines returns the entries of all LineNumberTable attributes, in file order, which need not be PC order.
func (c *Code) Lines() []Line {
	var lines []Line
	for name, body := range c.Attributes.All() {
		if name == "LineNumberTable" {
			r := NewReader(body)
			lines = append(lines, table(&r, func() Line { return Line{PC: int(r.U2()), Number: int(r.U2())} })...)
		}
	}
	return lines
}

// LineAt returns the source line of the instruction at pc, or -1 if it is not known.
func (c *Code) LineAt(pc int) int { return LineAt(c.Lines(), pc) }

// LineAt looks pc up in the result of [Code.Lines]. Like HotSpot, it takes the first entry
// at pc, or else the last of the nearest entries before it. It returns -1 if there is none.
func LineAt(lines []Line, pc int) int {
	best := Line{PC: 0, Number: -1}
	for _, line := range lines {
		if line.PC == pc {
			return line.Number
		}
		if line.PC < pc && line.PC >= best.PC {
			best = line
		}
	}
	return best.Number
}

// Local names the variable that a slot holds for the instructions in [Start, End).
type Local struct {
	Start, End int
	Name, Desc string
	Slot       int
}

// Locals returns the entries of all LocalVariableTable attributes.
func (c *Code) Locals() []Local {
	var locals []Local
	pool := c.Attributes.pool
	for name, body := range c.Attributes.All() {
		if name == "LocalVariableTable" {
			r := NewReader(body)
			locals = append(locals, table(&r, func() Local {
				start := int(r.U2())
				return Local{Start: start, End: start + int(r.U2()), Name: pool.Utf8(r.U2()), Desc: pool.Utf8(r.U2()), Slot: int(r.U2())}
			})...)
		}
	}
	return locals
}
