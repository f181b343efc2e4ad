// The random devices, for a root that has no /dev. Without them the JDK seeds
// SecureRandom from the scheduling of threads, which is weak and takes seconds.

package vfs

import (
	"math"

	"golang.org/x/sys/unix"
)

func isAbsentRandomDevice(name string) bool {
	return (name == "/dev/random" || name == "/dev/urandom") && unix.Access(name, unix.F_OK) == unix.ENOENT
}

// A randomDevice is an endless file of bytes from getrandom(2).
type randomDevice struct{}

func (randomDevice) Size() int64     { return math.MaxInt64 }
func (randomDevice) IsDir() bool     { return false }
func (randomDevice) Names() []string { return nil }

func (randomDevice) ReadAt(buffer []byte, _ int64) (int, error) {
	return RetryValue(func() (int, error) { return unix.Getrandom(buffer, 0) })
}
