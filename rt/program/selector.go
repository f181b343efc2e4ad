package program

// Finding selectors by their methods.

// FindSelector returns the selector of an interface method, if compiled code calls it.
// It searches every selector, so callers should remember the answer.
func (p *Program) FindSelector(declaring ClassID, method int) (SelectorID, bool) {
	for id := range SelectorID(p.word(p.section(selectorList))) {
		if class, index, _ := p.Selector(id); class == declaring && index == method {
			return id, true
		}
	}
	return 0, false
}
