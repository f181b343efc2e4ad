package loader

import (
	"testing"

	"j2go/rt"
)

func TestRowsFitInTheirBlocks(t *testing.T) {
	for slots := 0; slots <= 1<<16; slots += slots/8 + 1 {
		space, ok := allocateRow(slots)
		if !ok || space.start%blockUnit != 0 || rowHeaderSize+uintptr(slots)*slotSize > uintptr(space.size) {
			t.Fatalf("a row of %d slots is in %+v", slots, space)
		}
	}
}

func TestReleasedRowIsReusedAndZero(t *testing.T) {
	first, _ := allocateRow(20)
	rt.RowAt(first.start).Virtual[19].Code = 1
	first.release()

	second, _ := allocateRow(20)
	if second != first || rt.RowAt(second.start).Virtual[19].Code != 0 {
		t.Errorf("row %v was released, and row %v came back, or not cleared", first, second)
	}
	if third, _ := allocateRow(20); third == second {
		t.Error("one row was handed out twice")
	}
}

var selectors = []rt.Selector{{Slot: 500}, {Slot: 7}, {Slot: 40}}

func TestReleasedRowLeavesItsNeighboursSelections(t *testing.T) {
	released, _ := allocateRow(12)
	neighbour, _ := allocateRow(12)
	own, spare := &rt.SelectionsAt(released.start)[500], spareSelection(released.start, &selectors[1])
	other := &rt.SelectionsAt(neighbour.start)[40]
	own.Key, spare.Key, other.Key = keyOf(&selectors[0]), keyOf(&selectors[1]), keyOf(&selectors[2])
	released.release()
	if own.Key != 0 || spare.Key != 0 || other.Key == 0 {
		t.Errorf("the class's keys are %#x and %#x, and its neighbour's %#x", own.Key, spare.Key, other.Key)
	}
}
