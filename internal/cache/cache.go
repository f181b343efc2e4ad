// Package cache stores the results of build steps, for any number of builds at once.
//
// An entry is a data file and, beside it, a file that holds its checksum. The
// second is also the entry's lock, so two builds never make one entry twice.
// An entry whose checksum is absent or wrong, because a build was killed, the
// disk filled or the file was damaged, is made again.
package cache

import (
	"errors"
	"fmt"
	"hash/crc32"
	"io"
	"os"
	"path/filepath"
	"sync/atomic"
	"time"

	"github.com/gofrs/flock"
	"github.com/rogpeppe/go-internal/lockedfile"
)

const (
	entriesDir = "entries"
	scratchDir = "scratch"
	lockName   = "lock"
	sumSuffix  = ".sum"

	// useInterval is how stale an entry's time of last use may grow before a hit records it again.
	useInterval = 10 * time.Minute
)

// A Cache is the open cache. It is safe for concurrent use.
type Cache struct {
	dir     string
	limit   int64
	scratch string
	inUse   *flock.Flock // held shared by each build, and exclusively to delete entries
	grown   atomic.Bool
}

// Open opens the cache in [Dir], creating it if need be.
func Open() (*Cache, error) {
	dir, err := Dir()
	if err != nil {
		return nil, err
	}
	c := &Cache{dir: dir, inUse: flock.New(filepath.Join(dir, lockName))}
	if c.limit, err = Limit(); err != nil {
		return nil, err
	}
	if err := c.open(); err != nil {
		return nil, fmt.Errorf("cannot use the cache: %w\nname a writable folder in J2GO_CACHE", err)
	}
	return c, nil
}

func (c *Cache) open() (err error) {
	if err := claim(c.dir); err != nil {
		return err
	}
	if err := c.inUse.RLock(); err != nil {
		return err
	}
	if err := os.MkdirAll(filepath.Join(c.dir, scratchDir), 0o777); err != nil {
		return err
	}
	c.scratch, err = os.MkdirTemp(filepath.Join(c.dir, scratchDir), "")
	return err
}

// Close deletes this build's scratch files and, if no other build is running, keeps the cache within its limit.
func (c *Cache) Close() error {
	if err := errors.Join(os.RemoveAll(c.scratch), c.inUse.Unlock()); err != nil || !c.grown.Load() {
		return err
	}
	if alone, err := c.inUse.TryLock(); !alone {
		return err
	}
	return errors.Join(trim(c.dir, c.limit), c.inUse.Unlock())
}

// Dir returns the cache's folder.
func (c *Cache) Dir() string { return c.dir }

// TempDir makes a folder that lasts at most until Close.
func (c *Cache) TempDir() (string, error) { return os.MkdirTemp(c.scratch, "") }

// Get returns an entry's content, calling produce to make it if it is absent.
// Produce may use the cache, for other keys.
func (c *Cache) Get(key Key, produce func() ([]byte, error)) ([]byte, error) {
	return c.GetIf(key, func([]byte) bool { return true }, produce)
}

// GetIf is like Get, but also makes the entry again if valid rejects its content.
func (c *Cache) GetIf(key Key, valid func([]byte) bool, produce func() ([]byte, error)) (data []byte, err error) {
	load := func(path, sum string) (ok bool) {
		data, ok = readIntact(path, sum)
		return ok && valid(data)
	}
	_, err = c.entry(key, load, func(path string) (err error) {
		if data, err = produce(); err != nil {
			return err
		}
		return os.WriteFile(path, data, 0o666)
	})
	return data, err
}

// Lookup returns an entry's content, if the cache has it.
func (c *Cache) Lookup(key Key) (data []byte, ok bool) {
	c.find(key, func(path, sum string) bool {
		data, ok = readIntact(path, sum)
		return ok
	})
	return data, ok
}

// File returns the path of an entry, calling produce to write it if it is
// absent. The file must not be changed, and lasts at least until Close.
func (c *Cache) File(key Key, produce func(path string) error) (string, error) {
	return c.entry(key, func(path, sum string) bool {
		actual, err := sumFile(path)
		return err == nil && actual == sum
	}, produce)
}

// find returns where an entry belongs, and whether it is there. It takes no lock.
func (c *Cache) find(key Key, intact func(path, sum string) bool) (path string, ok bool) {
	name := key.String()
	path = filepath.Join(c.dir, entriesDir, name[:2], name)
	sum, err := os.ReadFile(path + sumSuffix)
	if ok = err == nil && intact(path, string(sum)); ok {
		markUsed(path)
	}
	return path, ok
}

func (c *Cache) entry(key Key, intact func(path, sum string) bool, produce func(path string) error) (path string, err error) {
	path, ok := c.find(key, intact)
	if ok {
		return path, nil
	}
	if err := os.MkdirAll(filepath.Dir(path), 0o777); err != nil {
		return "", err
	}
	lock, err := lockedfile.Edit(path + sumSuffix)
	if err != nil {
		return "", err
	}
	defer func() { err = errors.Join(err, lock.Close()) }()
	if sum, err := io.ReadAll(lock); err == nil && intact(path, string(sum)) {
		return path, nil
	}

	c.grown.Store(true)
	temp := filepath.Join(c.scratch, key.String())
	if err := produce(temp); err != nil {
		return "", err
	}
	sum, err := sumFile(temp)
	if err != nil {
		return "", err
	}
	if err := errors.Join(lock.Truncate(0), os.Rename(temp, path)); err != nil {
		return "", err
	}
	_, err = lock.WriteAt([]byte(sum), 0)
	return path, err
}

func readIntact(path, sum string) ([]byte, bool) {
	data, err := os.ReadFile(path)
	return data, err == nil && sum == formatSum(int64(len(data)), crc32.ChecksumIEEE(data))
}

func sumFile(path string) (string, error) {
	f, err := os.Open(path)
	if err != nil {
		return "", err
	}
	h := crc32.NewIEEE()
	size, err := io.Copy(h, f)
	return formatSum(size, h.Sum32()), errors.Join(err, f.Close())
}

func formatSum(size int64, crc uint32) string { return fmt.Sprintf("%d %08x\n", size, crc) }

func markUsed(path string) {
	if info, err := os.Stat(path); err == nil && time.Since(info.ModTime()) > useInterval {
		// If this fails the entry is only evicted sooner.
		_ = os.Chtimes(path, time.Now(), time.Now())
	}
}
