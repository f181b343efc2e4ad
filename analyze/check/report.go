// This file defines the result of the checks.

package check

import (
	"fmt"
	"strconv"
	"strings"
	"unicode"

	"j2go/jvm/classfile"
)

// Report lists problems in class path order. It is plain data, so that it can be cached or printed as JSON.
type Report struct {
	Classes int `json:"classes"` // how many were checked

	// Broken lists the classes that are malformed, do not fit their supertypes, or do not verify.
	Broken []Problem `json:"broken,omitempty"`
	// Missing lists uses of absent classes, such as optional dependencies. Each Cause is the absent class's name.
	Missing []Problem `json:"missing,omitempty"`
	// Unresolved lists the other references that fail: to an absent or inaccessible member, or to a broken class.
	Unresolved []Problem `json:"unresolved,omitempty"`
	// Misplaced lists the class files that no loader can find under their own name.
	Misplaced []Problem `json:"misplaced,omitempty"`
}

func (r *Report) add(other *Report) {
	r.Broken = append(r.Broken, other.Broken...)
	r.Missing = append(r.Missing, other.Missing...)
	r.Unresolved = append(r.Unresolved, other.Unresolved...)
	r.Misplaced = append(r.Misplaced, other.Misplaced...)
}

// Problem is one fault. Names are in internal form.
type Problem struct {
	Entry     string `json:"entry"` // the name of the jar or folder
	Class     string `json:"class"`
	Method    string `json:"method,omitempty"` // name and descriptor; empty for a fault of the class as a whole
	PC        int    `json:"offset"`
	Throwable string `json:"throwable"` // what HotSpot throws for it
	Cause     string `json:"cause"`
}

// String returns one line: "app.jar: com.acme.Main.run()V at offset 4: VerifyError: Operand stack underflow".
// Control characters, which names may hold, are escaped.
func (p Problem) String() string {
	place := classfile.BinaryName(p.Class)
	if p.Method != "" {
		place += fmt.Sprintf(".%s at offset %d", p.Method, p.PC)
	}
	line := p.Entry + ": " + classfile.ToUTF8(place) + ": " + strings.TrimPrefix(p.Throwable, "java/lang/") + ": " + classfile.ToUTF8(p.Cause)
	var escaped strings.Builder
	for _, r := range line {
		if unicode.IsGraphic(r) {
			escaped.WriteRune(r)
		} else {
			escaped.WriteString(strings.Trim(strconv.QuoteRune(r), "'"))
		}
	}
	return escaped.String()
}
