package analyze

import "sync"

// A memo remembers one value for each key. The zero memo is empty.
type memo[K comparable, V any] struct{ values sync.Map }

// once computes the value of a key in one goroutine, while any others wait.
func (m *memo[K, V]) once(key K, compute func() V) V {
	get, ok := m.values.Load(key)
	if !ok {
		get, _ = m.values.LoadOrStore(key, sync.OnceValue(compute))
	}
	return get.(func() V)()
}

// race lets several goroutines compute the value of a key, and gives all of them the first result.
func (m *memo[K, V]) race(key K, compute func() V) V {
	get, ok := m.values.Load(key)
	if !ok {
		value := compute()
		get, _ = m.values.LoadOrStore(key, func() V { return value })
	}
	return get.(func() V)()
}
