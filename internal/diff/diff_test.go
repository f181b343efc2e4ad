package diff

import (
	"errors"
	"fmt"
	"io"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"
	"time"
)

func run(t *testing.T, r *Runner, script string, timeout time.Duration) *Outcome {
	t.Helper()
	outcome, err := r.Run(t.Context(), Side{Name: script, Command: []string{"sh", "-c", script}}, timeout)
	if err != nil {
		t.Fatal(err)
	}
	return outcome
}

func TestInputIsReplayedAndNeverAwaited(t *testing.T) {
	endless, _ := io.Pipe()
	r := NewRunner(nil, io.MultiReader(strings.NewReader("one\ntwo\n"), endless))
	for _, script := range []string{"head -n 2", "true", "read a; read b; echo $a; echo $b"} {
		if got := run(t, r, script, 0).Stdout.kept.String(); script != "true" && got != "one\ntwo\n" {
			t.Errorf("%s printed %q", script, got)
		}
	}
	if !run(t, r, "exec cat", 50*time.Millisecond).TimedOut() {
		t.Error("a program that waits for more input did not time out")
	}
}

func TestCompare(t *testing.T) {
	r := NewRunner(nil, strings.NewReader(""))
	a := run(t, r, "seq 100000", 0)
	if found := Compare(a, a); found != nil {
		t.Errorf("an outcome differs from itself: %v", found)
	}
	found := Compare(a, run(t, r, "seq 100000 | sed s/^5000$/changed/; exit 3", 0))
	if len(found) != 2 || found[0].What != "stdout" || found[1].What != "exit code" {
		t.Fatalf("got %v", found)
	}
	if detail := found[0].Detail; !strings.Contains(detail, " 4999\n-5000\n+changed\n 5001\n") || !strings.Contains(detail, "line 4997") || len(detail) > 500 {
		t.Errorf("the diff is:\n%s", detail)
	}
}

// The model runs a random part of a random call graph. A method runs compiled
// if it is listed, or if a compiled method calls it.
func TestBisectFindsTheFaultAndNotItsCallers(t *testing.T) {
	const size = 200
	for seed := range uint64(200) {
		random := rand.New(rand.NewPCG(seed, 0))
		callees, taken := make([][]int, size), make([][]int, size)
		for m := range size {
			for range 3 {
				callee := random.IntN(size)
				callees[m] = append(callees[m], callee)
				if callee > m {
					taken[m] = append(taken[m], callee)
				}
			}
		}
		fault := random.IntN(size)
		reachesFault := make([]bool, size)
		for m := size - 1; m >= 0; m-- {
			reachesFault[m] = m == fault || slices.ContainsFunc(taken[m], func(callee int) bool { return reachesFault[callee] })
		}
		got, err := Bisect(random.Perm(size), func(m int) []int { return callees[m] }, func(compiled []int) (bool, error) {
			return slices.ContainsFunc(compiled, func(m int) bool { return reachesFault[m] }), nil
		})
		// Only a cycle through the fault leaves room for doubt.
		inCycle := slices.ContainsFunc(callees[fault], func(m int) bool { return m != fault && reachesFault[m] })
		if !slices.Contains(got, fault) || len(got) > 1 && !inCycle || err != nil {
			t.Errorf("seed %d: blamed %d, %v; the fault is in %d", seed, got, err, fault)
		}
	}
}

func TestBisectBlamesNoMethodForNoise(t *testing.T) {
	for _, differs := range []bool{true, false} {
		t.Run(fmt.Sprint(differs), func(t *testing.T) {
			_, err := Bisect([]int{1, 2}, func(int) []int { return nil }, func([]int) (bool, error) { return differs, nil })
			if !errors.Is(err, ErrNotCompiledCode) {
				t.Errorf("got %v", err)
			}
		})
	}
}
