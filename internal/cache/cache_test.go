package cache

import (
	"errors"
	"os"
	"strings"
	"sync"
	"sync/atomic"
	"testing"
	"time"
)

func check(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func openCache(t *testing.T) *Cache {
	c, err := Open()
	check(t, err)
	return c
}

// put returns an entry's path, and whether it had to be made.
func put(t *testing.T, c *Cache, name string) (path string, made bool) {
	path, err := c.File(NewKey(name), func(path string) error {
		made = true
		return os.WriteFile(path, []byte(strings.Repeat(name, 1000)), 0o666)
	})
	check(t, err)
	return path, made
}

func TestParallelBuildsMakeAnEntryOnce(t *testing.T) {
	t.Setenv("J2GO_CACHE", t.TempDir())
	var made atomic.Int32
	var builds sync.WaitGroup
	for range 8 {
		c := openCache(t)
		builds.Go(func() {
			data, err := c.Get(NewKey("shard"), func() ([]byte, error) {
				made.Add(1)
				time.Sleep(10 * time.Millisecond)
				return []byte("content"), nil
			})
			if err := errors.Join(err, c.Close()); err != nil || string(data) != "content" {
				t.Errorf("got %q, %v", data, err)
			}
		})
	}
	builds.Wait()
	if made.Load() != 1 {
		t.Errorf("the entry was made %d times", made.Load())
	}
}

func TestDamagedEntriesAreMadeAgain(t *testing.T) {
	t.Setenv("J2GO_CACHE", t.TempDir())
	c := openCache(t)
	path, _ := put(t, c, "a")
	for name, damage := range map[string]func() error{
		"changed":     func() error { return os.WriteFile(path, []byte(strings.Repeat("b", 1000)), 0o666) },
		"truncated":   func() error { return os.Truncate(path, 10) },
		"deleted":     func() error { return os.Remove(path) },
		"no checksum": func() error { return os.Truncate(path+sumSuffix, 0) },
		"long sum":    func() error { return os.WriteFile(path+sumSuffix, make([]byte, 99), 0o666) },
	} {
		check(t, damage())
		_, first := put(t, c, "a")
		if _, second := put(t, c, "a"); !first || second {
			t.Errorf("%s: made %t, then %t; want once", name, first, second)
		}
	}
	check(t, c.Close())
}

func TestFailureLeavesNoEntry(t *testing.T) {
	t.Setenv("J2GO_CACHE", t.TempDir())
	c := openCache(t)
	diskFull := errors.New("no space left")
	_, err := c.File(NewKey("a"), func(path string) error { return errors.Join(os.WriteFile(path, []byte("half"), 0o666), diskFull) })
	if _, made := put(t, c, "a"); !errors.Is(err, diskFull) || !made {
		t.Errorf("got %v, then made = %t", err, made)
	}
	check(t, c.Close())
}

func TestEvictsLeastRecentlyUsedWhenAlone(t *testing.T) {
	t.Setenv("J2GO_CACHE", t.TempDir())
	t.Setenv("J2GO_CACHE_LIMIT", "2500")
	first, second := openCache(t), openCache(t)
	paths := map[string]string{}
	for i, name := range []string{"a", "b", "c"} {
		paths[name], _ = put(t, first, name)
		then := time.Now().Add(time.Duration(i-9) * time.Hour)
		check(t, os.Chtimes(paths[name], then, then))
	}
	check(t, first.Close())
	if _, made := put(t, second, "a"); made {
		t.Error("an entry was evicted while a build was running")
	}
	paths["d"], _ = put(t, second, "d")
	check(t, second.Close())
	for name, want := range map[string]bool{"a": true, "b": false, "c": false, "d": true} {
		if _, err := os.Stat(paths[name]); (err == nil) != want {
			t.Errorf("entry %s: %v, want kept = %t", name, err, want)
		}
	}
}

func TestKeysSeparateTheirParts(t *testing.T) {
	seen := map[Key]bool{}
	for _, parts := range [][]any{{"ab"}, {"a", "b"}, {"a", "b", ""}, {[]string{"a", "b"}}, {[]string{"a b"}}, {1}, {"1"}} {
		if key := NewKey("test", parts...); seen[key] {
			t.Errorf("%v repeats a key", parts)
		} else {
			seen[key] = true
		}
	}
}
