package jimage

import "testing"

// A class whose pool holds a shared string, a shared descriptor and a long.
const sharedClass = "\xCA\xFE\xBA\xBE\x00\x00\x00\x3D\x00\x05" + "\x17\xA1" + "\x19\xA6\xA2\xAC\xA1" + "\x05longlong" + "rest"

var sharedStrings = &Image{strings: "\x00Name\x00(L;)V\x00pkg\x00"}

func TestUnshareStrings(t *testing.T) {
	const want = "\xCA\xFE\xBA\xBE\x00\x00\x00\x3D\x00\x05" + "\x01\x00\x04Name" + "\x01\x00\x0D(Lpkg/Name;)V" + "\x05longlong" + "rest"
	if got, err := sharedStrings.unshareStrings(sharedClass); got != want {
		t.Errorf("got %q, %v", got, err)
	}
}

func FuzzUnshareStrings(f *testing.F) {
	f.Add(sharedClass)
	f.Fuzz(func(t *testing.T, body string) {
		if got, err := sharedStrings.unshareStrings(body); err == nil && got[:10] != body[:10] {
			t.Errorf("the header became %q", got[:10])
		}
	})
}
