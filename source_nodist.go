//go:build !dist

package j2go

func walkVendored(func(name string, data []byte) error) error { return nil }
