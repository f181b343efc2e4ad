// Measuring, bounding and emptying the cache.

package cache

import (
	"errors"
	"fmt"
	"io/fs"
	"math"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/gofrs/flock"
)

const defaultLimit = 5 << 30

// Limit returns the size that the cache keeps within: J2GO_CACHE_LIMIT, or 5 GB.
func Limit() (int64, error) {
	text := os.Getenv("J2GO_CACHE_LIMIT")
	if text == "" {
		return defaultLimit, nil
	}
	digits := strings.TrimRight(text, "kKmMgG")
	shift, known := map[string]int{"": 0, "k": 10, "m": 20, "g": 30}[strings.ToLower(text[len(digits):])]
	n, err := strconv.ParseInt(digits, 10, 64)
	if err != nil || !known || n < 0 || n > math.MaxInt64>>shift {
		return 0, fmt.Errorf("J2GO_CACHE_LIMIT=%s is not a size\nwrite a number and k, m or g, as in 2g", text)
	}
	return n << shift, nil
}

// Usage is how much the cache holds.
type Usage struct {
	Dir     string `json:"dir"`
	Entries int    `json:"entries"`
	Bytes   int64  `json:"bytes"`
	Limit   int64  `json:"limit"`
}

// Measure reports how much the cache holds.
func Measure() (u Usage, err error) {
	if u.Dir, err = Dir(); err != nil {
		return u, err
	}
	if u.Limit, err = Limit(); err != nil || !isCache(u.Dir) {
		return u, err
	}
	entries, err := list(u.Dir)
	for _, e := range entries {
		u.Entries++
		u.Bytes += e.size
	}
	return u, err
}

// Clean deletes every entry. If builds are running it calls waiting, and waits for them.
func Clean(waiting func()) error {
	dir, err := Dir()
	if err != nil || !isCache(dir) {
		return err
	}
	lock := flock.New(filepath.Join(dir, lockName))
	alone, err := lock.TryLock()
	if err == nil && !alone {
		waiting()
		err = lock.Lock()
	}
	if err != nil {
		return err
	}
	return errors.Join(os.RemoveAll(filepath.Join(dir, entriesDir)), os.RemoveAll(filepath.Join(dir, scratchDir)), lock.Unlock())
}

type listed struct {
	path string
	size int64
	used time.Time
}

func list(dir string) (entries []listed, err error) {
	err = filepath.WalkDir(filepath.Join(dir, entriesDir), func(path string, d fs.DirEntry, err error) error {
		var info fs.FileInfo
		if err == nil && !d.IsDir() && !strings.HasSuffix(path, sumSuffix) {
			if info, err = d.Info(); err == nil {
				entries = append(entries, listed{path, info.Size(), info.ModTime()})
			}
		}
		if errors.Is(err, fs.ErrNotExist) {
			return nil
		}
		return err
	})
	return entries, err
}

// trim deletes what killed builds left, and the least recently used entries
// beyond the limit. The caller holds the lock exclusively.
func trim(dir string, limit int64) error {
	entries, err := list(dir)
	errs := []error{err, os.RemoveAll(filepath.Join(dir, scratchDir))}
	slices.SortFunc(entries, func(a, b listed) int { return b.used.Compare(a.used) })
	for _, e := range entries {
		if limit -= e.size; limit < 0 {
			errs = append(errs, os.RemoveAll(e.path+sumSuffix), os.Remove(e.path))
		}
	}
	return errors.Join(errs...)
}
