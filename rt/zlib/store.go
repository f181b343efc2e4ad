// Level 0. Where its blocks end depends on the sizes of the caller's buffers,
// in the same way as with the C library.

package zlib

const (
	maxStored = 0xffff
	// maxBuffered bounds a block, with its header, that waits for room in the output.
	maxBuffered = 1 << 16
)

func (z *Deflater) store(flush Flush) outcome {
	input := z.in
	ended := z.storeDirectly(flush)
	z.remember(input[:len(input)-len(z.in)])
	switch {
	case ended:
		return lastBlockEnded
	case flush != NoFlush && flush != Finish && len(z.in) == 0 && z.position == z.blockStart:
		return blockEnded
	}

	if len(z.in) > 2*windowSize-z.position && z.blockStart >= windowSize {
		z.slide()
	}
	z.skip(z.read(z.data[z.position : 2*windowSize]))
	held := z.position - z.blockStart
	length := min(held, maxBuffered-z.block.storedHeaderSize())
	isAll := len(z.in) == 0 && length == held
	if held >= windowSize || isAll && (flush == Finish || flush != NoFlush && held > 0) {
		ended = isAll && flush == Finish
		z.block.writeStored(z.data[z.blockStart:][:length], ended)
		z.blockStart += length
		z.drain()
	}
	if ended {
		return lastBlockEnded
	}
	return needsMore
}

// storeDirectly writes blocks straight to the output for as long as they are
// large or complete a flush. It reports whether it wrote the last one.
func (z *Deflater) storeDirectly(flush Flush) (ended bool) {
	for !ended {
		held := z.data[z.blockStart:z.position]
		available := len(held) + len(z.in)
		length := min(maxStored, available, len(z.out)-z.block.storedHeaderSize())
		completesFlush := length == available && (flush == Finish || flush != NoFlush && length > 0)
		if length < windowSize && !completesFlush {
			return false
		}
		ended = flush == Finish && length == available
		z.block.writeStoredHeader(length, ended)
		z.drain()
		fromWindow := copy(z.out[:length], held)
		z.blockStart += fromWindow
		z.read(z.out[fromWindow:length])
		z.out = z.out[length:]
	}
	return true
}

// remember puts bytes that bypassed the window into it, in case the level changes.
func (z *Deflater) remember(written []byte) {
	if len(written) == 0 {
		return
	}
	if len(written) >= windowSize {
		z.forget()
		written = written[len(written)-windowSize:]
	} else if len(written) >= 2*windowSize-z.position {
		z.slide()
	}
	z.skip(copy(z.data[z.position:], written))
	z.blockStart = z.position
}

// skip moves the position over bytes without hashing them.
func (w *window) skip(count int) {
	w.position += count
	w.unhashed = min(w.unhashed+count, windowSize)
}
