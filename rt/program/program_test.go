package program

import (
	"fmt"
	"slices"
	"testing"
)

func TestClassesRoundTrip(t *testing.T) {
	const count = 300
	b := NewBuilder([]int{0, count})
	for i := range count {
		record := &ClassRecord{
			ID: MakeID[ClassID](1, i), Name: fmt.Sprint("p/C", i), Super: NoClass, Shape: "sp", VTableSize: i,
			Slots:   []Slot{{Slot: i, Func: 7, Signature: 3}},
			Methods: []CompiledMethod{{Index: 9, Func: FuncID(i), Signature: 2}, {Index: 4, Func: 1}},
		}
		if i > 0 {
			record.Super = record.ID - 1
		}
		if i%100 == 0 {
			record.Selections = []Selection{{Selector: 5, Func: FuncID(i)}}
		}
		b.AddClass(record)
	}
	member := Member{Class: 1, Index: 2, Flags: 8, Kind: 'J', Place: -1}
	b.AddMember("p/C1", "f", "", member)
	p := &Program{Tables: string(b.Finish())}

	for i := range count {
		id, ok := p.FindClass(fmt.Sprint("p/C", i))
		if !ok || id != MakeID[ClassID](1, i) {
			t.Fatalf("class %d has ID %#x", i, id)
		}
		c := p.Class(id)
		compiled, signature := c.Method(9)
		absent, _ := c.Method(5)
		got := fmt.Sprint(c.Shape(), c.VTableSize(), slices.Collect(c.Slots()), compiled, signature, absent, c.Select(5), c.Select(6))
		if want := fmt.Sprint("sp", i, []Slot{{i, 7, 3}}, i, 2, NoFunc, i/100*100, NoFunc); got != want {
			t.Fatalf("class %d: got %s, want %s", i, got, want)
		}
	}
	if _, ok := p.FindClass("p/Absent"); ok {
		t.Error("found a class that was never added")
	}
	if got, _ := p.FindMember("p/C1", "f", ""); got != member {
		t.Errorf("got member %+v, want %+v", got, member)
	}
}

func TestSitesOnOneLineAreToldApart(t *testing.T) {
	sites := []Site{
		{Line: 612, Method: 3, BCI: 10, Caller: -1},
		{Line: 0, Method: 3, BCI: 20, Caller: -1},
		{Line: 612, Owner: 1, Method: 400, BCI: -1, Caller: 1},
	}
	encoded := EncodeSites(sites)
	for k, want := range [][]Site{sites[:1], sites, nil} {
		if got := decodeSitesUpTo(encoded, 612, k, nil); !slices.Equal(got, want) {
			t.Errorf("k=%d: got %v, want %v", k, got, want)
		}
	}
}
