package lang

// This file keeps java.lang.invoke out of start-up. The JDK's packages hand each other secrets from their initialisers.

import (
	"j2go/rt"
	"j2go/rt/loader"
)

//j2go:replace jdk/internal/access/SharedSecrets.<clinit>()V on 17 it makes a Lookup, which serves only to initialise classes
func initializeSecrets(*rt.Thread) {}

//j2go:replace jdk/internal/access/SharedSecrets.ensureClassInitialized(Ljava/lang/Class;)V the bytecode needs a Lookup
func initializeSecretKeeper(t *rt.Thread, mirror *rt.Object) { loader.FromMirror(mirror).Initialize(t) }
