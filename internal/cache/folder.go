// Finding the cache's folder, and making sure that it is j2go's own.

package cache

import (
	"fmt"
	"os"
	"path/filepath"
)

const (
	// The tag tells backup tools to skip the folder (https://bford.info/cachedir/),
	// and tells j2go that the folder is its own to delete from.
	tagName = "CACHEDIR.TAG"
	tagText = "Signature: 8a477f597d28d172789f06886806bc55\n# The build cache of j2go. Empty it with `j2go cache clean`.\n"
)

// Dir returns the cache's folder: J2GO_CACHE, or j2go in the user's cache folder.
func Dir() (string, error) {
	if dir := os.Getenv("J2GO_CACHE"); dir != "" {
		return filepath.Abs(dir)
	}
	dir, err := os.UserCacheDir()
	if err != nil {
		return "", fmt.Errorf("no cache folder: %w\nname one in J2GO_CACHE", err)
	}
	return filepath.Join(dir, "j2go"), nil
}

// claim makes dir the cache, unless that would put someone else's files at risk of eviction.
func claim(dir string) error {
	if isCache(dir) {
		return nil
	}
	for _, name := range []string{entriesDir, scratchDir} {
		// Another build may have claimed the folder since the first look.
		if _, err := os.Lstat(filepath.Join(dir, name)); err == nil && !isCache(dir) {
			return fmt.Errorf("%s holds a folder named %s that j2go did not make", dir, name)
		}
	}
	if err := os.MkdirAll(dir, 0o777); err != nil {
		return err
	}
	return os.WriteFile(filepath.Join(dir, tagName), []byte(tagText), 0o666)
}

func isCache(dir string) bool {
	_, err := os.Stat(filepath.Join(dir, tagName))
	return err == nil
}
