package verify

import "j2go/jvm/link"

// Infer verifies c by type inference, whatever its version.
func Infer(c *link.Class, h Hierarchy) error { return newClassVerifier(c, h).verifyMethods(inference) }
