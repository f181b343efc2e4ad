package boot

// This file prints the licence notices that travel in a binary, for -Xlicenses.

import (
	"fmt"
	"io"
	"os"

	"j2go/jvm/bundle"
)

// exitWithLicences prints the notices in place of running the program.
func exitWithLicences(source bundle.Source) {
	if _, embedded := source.File(bundle.Notice); !embedded {
		fail("j2go: only a built program carries licences; the JDK's are in %s/legal", source.JavaHome())
	}
	for _, path := range []string{bundle.Notice, source.JavaHome() + "/NOTICE", source.JavaHome() + "/legal"} {
		if err := printFiles(source, path); err != nil {
			fail("j2go: %v", err)
		}
	}
	os.Exit(0)
}

// printFiles prints a file, or every file under a folder, if it exists.
func printFiles(source bundle.Source, path string) error {
	file, ok := source.File(path)
	if !ok {
		return nil
	}
	if !file.IsDir() {
		fmt.Printf("\n==> %s <==\n", path)
		_, err := io.Copy(os.Stdout, io.NewSectionReader(file, 0, file.Size()))
		return err
	}
	for _, name := range file.Names() {
		if err := printFiles(source, path+"/"+name); err != nil {
			return err
		}
	}
	return nil
}
