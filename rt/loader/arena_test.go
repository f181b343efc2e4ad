package loader

import (
	"testing"

	"j2go/rt"
)

func TestRowsFitInTheirBlocks(t *testing.T) {
	for slots := 0; slots <= 1<<16; slots += slots/8 + 1 {
		word, space, ok := allocateRow(slots, true)
		end := uintptr(word) + rowHeaderSize + uintptr(slots)*slotSize
		if !ok || uintptr(word-space.start) != selectionsSize || end > uintptr(space.start+space.size) {
			t.Fatalf("a row of %d slots is at %d in %+v", slots, word, space)
		}
	}
}

func TestReleasedRowIsReusedAndZero(t *testing.T) {
	first, space, _ := allocateRow(20, true)
	rt.RowAt(first).Virtual[19] = 1
	rt.SelectionsAt(first)[0].Key = 1
	space.release()

	second, _, _ := allocateRow(20, true)
	if second != first || rt.RowAt(second).Virtual[19] != 0 || rt.SelectionsAt(second)[0].Key != 0 {
		t.Errorf("row %d was released, and row %d came back, or not cleared", first, second)
	}
	if third, _, _ := allocateRow(20, true); third == second {
		t.Error("one row was handed out twice")
	}
}
