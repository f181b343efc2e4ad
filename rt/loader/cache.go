package loader

// This file is a small hash table for dispatch: readers take no lock, and entries are never removed.

import (
	"sync"
	"sync/atomic"
	"unsafe"
)

// A cache maps the address of a key to a value. The zero cache is empty.
type cache[K, V any] struct {
	table atomic.Pointer[cacheTable[K, V]]
}

type cacheTable[K, V any] struct {
	entries []atomic.Pointer[cacheEntry[K, V]] // a power of two of them, at most half in use
	used    int
}

type cacheEntry[K, V any] struct {
	key   *K
	value V
}

// cacheLock serialises the writers of every cache.
var cacheLock sync.Mutex

// slot returns the entry that holds key, or the free one where it belongs.
func (table *cacheTable[K, V]) slot(key *K) *atomic.Pointer[cacheEntry[K, V]] {
	mask := uint32(len(table.entries) - 1)
	for i := uint32(uintptr(unsafe.Pointer(key))) * 0x9e3779b1 >> 12; ; i++ {
		slot := &table.entries[i&mask]
		if entry := slot.Load(); entry == nil || entry.key == key {
			return slot
		}
	}
}

// get returns the value for key, or nil.
func (c *cache[K, V]) get(key *K) *V {
	if table := c.table.Load(); table != nil {
		// A writer may have filled the free entry with another key in the meantime.
		if entry := table.slot(key).Load(); entry != nil && entry.key == key {
			return &entry.value
		}
	}
	return nil
}

// put stores a value for key unless there is one already, and returns the one that is stored.
func (c *cache[K, V]) put(key *K, value V) *V {
	cacheLock.Lock()
	defer cacheLock.Unlock()
	table := c.table.Load()
	if table == nil || 2*(table.used+1) > len(table.entries) {
		table = table.grown()
		c.table.Store(table)
	}
	slot := table.slot(key)
	if slot.Load() == nil {
		slot.Store(&cacheEntry[K, V]{key, value})
		table.used++
	}
	return &slot.Load().value
}

func (table *cacheTable[K, V]) grown() *cacheTable[K, V] {
	if table == nil {
		return &cacheTable[K, V]{entries: make([]atomic.Pointer[cacheEntry[K, V]], 8)}
	}
	grown := &cacheTable[K, V]{entries: make([]atomic.Pointer[cacheEntry[K, V]], 2*len(table.entries)), used: table.used}
	for i := range table.entries {
		if entry := table.entries[i].Load(); entry != nil {
			grown.slot(entry.key).Store(entry)
		}
	}
	return grown
}
