//go:build !amd64

package crypto

func ghash(state, key *element, blocks []byte) { ghashPortable(state, key, blocks) }
