package catalog

import "testing"

func TestLookupPrefersTheMostSpecificEntry(t *testing.T) {
	table := Table{
		{Name: "sun/**", Reason: "outer package"},
		{Name: "sun/awt/**", Reason: "inner package"},
		{Name: "sun/awt/Font.*", Reason: "class"},
		{Name: "sun/awt/Font.size()I", Reason: "method"},
	}
	for _, c := range []struct{ class, name, desc, want string }{
		{"sun/awt/Font", "size", "()I", "method"},
		{"sun/awt/Font", "size", "()J", "class"},
		{"sun/awt/Font$Face", "size", "()I", "inner package"},
		{"sun/awt/image/Raster", "size", "()I", "inner package"},
		{"sun/awtx/Font", "size", "()I", "outer package"},
		{"sunny/Font", "size", "()I", ""},
		{"Font", "size", "()I", ""},
	} {
		entry, ok := table.Lookup(c.class, c.name, c.desc)
		if entry.Reason != c.want || ok != (c.want != "") {
			t.Errorf("Lookup(%s.%s%s) = %q, %v; want %q", c.class, c.name, c.desc, entry.Reason, ok, c.want)
		}
	}
}
