// Package all gathers the runtime's native methods for `j2go run`. A compiled program lists only the packages that it needs.
package all
