// Package natives has no code. The packages under it implement the JDK's native methods, and this
// file accounts for the parts of the JDK that exist to reach into HotSpot or into C libraries.
package natives

//j2go:unsupported jdk/internal/foreign/abi/** a j2go binary cannot call C functions
//j2go:unsupported jdk/internal/invoke/** a j2go binary cannot call C functions

//j2go:unsupported sun/security/jgss/wrapper/** it calls the system's GSS-API library; the Kerberos mechanism written in Java works
//j2go:unreachable sun/security/krb5/** the JDK calls it only on Windows and macOS
//j2go:unsupported sun/security/pkcs11/** it calls a PKCS #11 library
//j2go:unsupported sun/security/smartcardio/** it calls the system's PC/SC library
//j2go:unsupported jdk/internal/org/jline/** it calls the JDK's terminal library; java.io.Console works

//j2go:unreachable sun/instrument/** a j2go binary loads no Java agent
//j2go:unsupported jdk/internal/agent/** a j2go binary loads no management agent; start a JMXConnectorServer instead
//j2go:unsupported jdk/jfr/** Flight Recorder is part of HotSpot; set J2GO_OPTS=-Xcpuprofile=FILE to profile
//j2go:unsupported jdk/vm/ci/** it is the interface to HotSpot's compilers
//j2go:unsupported sun/jvm/hotspot/** it is HotSpot's debugger
//j2go:unsupported sun/tools/attach/** it attaches to a running HotSpot
