package loader

// HasFinalizer reports whether instances of c have a finalize method that does something.
func (c *Class) HasFinalizer() bool { return c.finalizable }
