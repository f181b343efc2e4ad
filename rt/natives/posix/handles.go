// Numbers that stand for Go values in Java's long fields.

package posix

import "sync"

// Handles gives out the numbers that the JDK holds where C would give it a
// pointer. The zero value is an empty table, and no handle is 0.
type Handles[T any] struct {
	mu     sync.RWMutex
	values map[int64]*T
	last   int64
}

// Add returns a new handle for value.
func (h *Handles[T]) Add(value *T) int64 {
	h.mu.Lock()
	defer h.mu.Unlock()
	if h.values == nil {
		h.values = make(map[int64]*T)
	}
	h.last++
	h.values[h.last] = value
	return h.last
}

// Get returns the value of a handle, or nil if it was removed.
func (h *Handles[T]) Get(handle int64) *T {
	h.mu.RLock()
	defer h.mu.RUnlock()
	return h.values[handle]
}

// Remove forgets a handle and returns its value, or nil if it had none.
func (h *Handles[T]) Remove(handle int64) *T {
	h.mu.Lock()
	defer h.mu.Unlock()
	value := h.values[handle]
	delete(h.values, handle)
	return value
}
