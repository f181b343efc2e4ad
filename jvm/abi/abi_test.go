package abi

import "testing"

func TestSignatureOf(t *testing.T) {
	for _, test := range []struct {
		desc     string
		receiver bool
		want     Signature
	}{
		{"()V", false, "V"},
		{"(I)Ljava/lang/Object;", true, "LIL"},
		{"(ZBCS[[JLa)b;DF)Z", false, "IIIILLDFI"},
		{"([[La;J)[I", true, "LLJL"},
	} {
		if got := SignatureOf(test.desc, test.receiver); got != test.want {
			t.Errorf("%s: got %s, want %s", test.desc, got, test.want)
		}
	}
}
