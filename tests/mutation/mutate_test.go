// This file chooses classes and damages them.

package mutation_test

import (
	"encoding/binary"
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"j2go/jvm/classfile"
	"j2go/jvm/classpath"
	"j2go/tests/random"
)

const majorOffset = 6

// originals returns valid classes that a new loader can define: some of the JDK's, as they are and relabelled
// with older versions, and random ones for their subroutines.
func originals(t *testing.T, jdk *classpath.JDK) (classes []*classfile.Class) {
	add := func(data string, err error) {
		if err != nil {
			t.Fatal(err)
		}
		c, err := classfile.Parse(data)
		if err != nil {
			t.Fatal(err)
		}
		classes = append(classes, c)
	}
	for _, module := range []string{"java.base", "java.xml"} {
		for _, name := range jdk.Classes(module) {
			data, _, _ := jdk.Class(name)
			if c, err := classfile.Parse(data); err != nil || !isSuitable(c) {
				continue
			}
			add(data, nil)
			older := []byte(data)
			binary.BigEndian.PutUint16(older[majorOffset:], uint16(classfile.Java5-1+len(classes)%3))
			if add(string(older), nil); classes[len(classes)-1].Check() != nil {
				classes = classes[:len(classes)-1]
			}
		}
	}
	for seed := range uint64(len(classes) / 20) {
		add(random.Class(seed))
	}
	return classes
}

func isSuitable(c *classfile.Class) bool {
	const maxSize = 6000
	outsideJava := func(name string) bool { return !strings.HasPrefix(name, "java/") }
	return len(c.Data()) < maxSize && outsideJava(c.Name) && !outsideJava(c.Super) && !slices.ContainsFunc(c.Interfaces, outsideJava)
}

// mutate returns c with one small change, and says what that is.
func mutate(c *classfile.Class, rng *rand.Rand) (mutant []byte, change string) {
	data := c.Data()
	start, size, place := 0, len(data), "the file"
	if len(c.Methods) > 0 && rng.IntN(4) != 0 {
		m := &c.Methods[rng.IntN(len(c.Methods))]
		if body, ok := m.Attributes.Find("Code"); ok {
			code, part := m.Code(), body
			if stackMap, ok := code.Attributes.Find("StackMapTable"); ok && rng.IntN(3) == 0 {
				part = stackMap
			} else if rng.IntN(4) != 0 {
				part = code.Bytes
			}
			start, size, place = strings.Index(data, body)+strings.Index(body, part), len(part), m.Name+m.Desc
		}
	}
	mutant = []byte(data)
	at := start + rng.IntN(size)
	switch rng.IntN(5) {
	case 0:
		mutant[at] = byte(rng.Uint32())
	case 1:
		mutant[at] ^= 1 << rng.IntN(8)
	case 2:
		mutant[at] += byte(2*rng.IntN(2) - 1)
	case 3:
		mutant[at] = 0
	default:
		mutant[at] = data[start+rng.IntN(size)] // likely to make sense there
	}
	return mutant, fmt.Sprintf("%s, version %d: byte %d, in %s, changed from %#x to %#x", c.Name, c.Major, at, place, data[at], mutant[at])
}
