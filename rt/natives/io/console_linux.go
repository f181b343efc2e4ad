// java.io.Console.

package io

import (
	"golang.org/x/sys/unix"

	"j2go/rt"
	"j2go/rt/natives/posix"
)

// terminalStatus sets bit n if descriptor n is a terminal.
//
//j2go:native java/io/Console.ttyStatus()I
func terminalStatus(*rt.Thread) (status int32) {
	for fd := range unix.Stderr + 1 {
		if posix.IsTerminal(fd) {
			status |= 1 << fd
		}
	}
	return status
}

//j2go:native java/io/Console.istty()Z
func hasTerminal(*rt.Thread) bool {
	return posix.IsTerminal(unix.Stdin) && posix.IsTerminal(unix.Stdout)
}

// consoleEncoding returns null: a Unix terminal uses the locale's encoding.
//
//j2go:native java/io/Console.encoding()Ljava/lang/String;
func consoleEncoding(*rt.Thread) *rt.Object { return nil }

// setEcho returns whether the terminal echoed before.
//
//j2go:native java/io/Console.echo(Z)Z
//j2go:native jdk/internal/io/JdkConsoleImpl.echo(Z)Z
func setEcho(t *rt.Thread, on bool) bool {
	settings, err := unix.IoctlGetTermios(unix.Stdin, unix.TCGETS)
	posix.Check(t, err)
	echoed := settings.Lflag&unix.ECHO != 0
	settings.Lflag &^= unix.ECHO
	if on {
		settings.Lflag |= unix.ECHO
	}
	posix.Check(t, unix.IoctlSetTermios(unix.Stdin, unix.TCSETS, settings))
	return echoed
}
