// Entries that hold Go values, compressed: the largest are generated source.

package cache

import (
	"bytes"
	"encoding/gob"

	"github.com/klauspost/compress/s2"
)

// Value is [Cache.Get] for a value that package gob can encode. The key must change when the meaning of T does.
func Value[T any](c *Cache, key Key, produce func() (T, error)) (value T, err error) {
	_, err = c.GetIf(key, func(data []byte) bool { return decode(data, &value) }, func() (data []byte, err error) {
		if value, err = produce(); err != nil {
			return nil, err
		}
		var encoded bytes.Buffer
		err = gob.NewEncoder(&encoded).Encode(value)
		return s2.Encode(nil, encoded.Bytes()), err
	})
	return value, err
}

// LookupValue is [Cache.Lookup] for an entry that [Value] made.
func LookupValue[T any](c *Cache, key Key) (value T, ok bool) {
	data, ok := c.Lookup(key)
	ok = ok && decode(data, &value)
	return value, ok
}

func decode(data []byte, value any) bool {
	data, err := s2.Decode(nil, data)
	return err == nil && gob.NewDecoder(bytes.NewReader(data)).Decode(value) == nil
}
