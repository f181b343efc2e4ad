// The main section of META-INF/MANIFEST.MF.

package classpath

import (
	"fmt"
	"strings"
)

const manifestName = "META-INF/MANIFEST.MF"

// A Manifest holds a jar's main attributes, keyed by their names in lower case.
type Manifest map[string]string

// Get returns an attribute, whatever the letter case of its name, or "".
func (m Manifest) Get(name string) string { return m[strings.ToLower(name)] }

// ParseManifest reads the main section of a manifest as java.util.jar.Manifest
// does: a line ends in CR, LF or both, and goes on in a line that starts with
// a space. It also keeps a last line that has no ending, which the JDK drops.
func ParseManifest(text string) (Manifest, error) {
	m := Manifest{}
	var name string
	var value strings.Builder
	for number := 1; text != ""; number++ {
		var line string
		if line, text = cutLine(text); line == "" {
			break
		}
		if line[0] == ' ' && name != "" {
			value.WriteString(line[1:])
		} else {
			key, rest, ok := strings.Cut(line, ": ")
			if !ok || !isAttributeName(key) {
				return nil, fmt.Errorf("line %d is not of the form \"Name: value\"", number)
			}
			name = strings.ToLower(key)
			value.Reset()
			value.WriteString(rest)
		}
		m[name] = strings.TrimSpace(value.String())
	}
	return m, nil
}

func cutLine(text string) (line, rest string) {
	end := strings.IndexAny(text, "\r\n")
	switch {
	case end < 0:
		return text, ""
	case strings.HasPrefix(text[end:], "\r\n"):
		return text[:end], text[end+2:]
	}
	return text[:end], text[end+1:]
}

func isAttributeName(name string) bool {
	const allowed = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789-_"
	return name != "" && strings.TrimLeft(name, allowed) == ""
}
