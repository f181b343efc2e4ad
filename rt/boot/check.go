package boot

// This file lets the compiler refuse default options with which a program could never start.

// CheckOptions reports the first of a program's default options that is unknown or malformed.
func CheckOptions(options []string) error {
	_, err := parseOptions(options, "")
	return err
}
