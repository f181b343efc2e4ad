package loader

// This file records where classes came from. The built-in loaders define theirs without Java code,
// so rt/natives/reflect makes their packages and protection domains from this, on demand.

import (
	"slices"

	"j2go/jvm/classfile"
	"j2go/rt"
)

// packageIndex is guarded by defineLock.
var packageIndex struct {
	pending []*Class // loaded from the source, and not yet indexed
	first   map[packageKey]*Class
}

type packageKey struct {
	loader *Loader
	name   string
}

// indexClass enters c if it is the first of its package, and returns the one that is. It needs defineLock.
func indexClass(c *Class) *Class {
	key := packageKey{c.Loader, classfile.PackageOf(c.Name)}
	if first := packageIndex.first[key]; first != nil {
		return first
	}
	if packageIndex.first == nil {
		packageIndex.first = map[packageKey]*Class{}
	}
	packageIndex.first[key] = c
	return c
}

// claimPackage is indexClass for a class whose supertypes have yet to load.
func (c *Class) claimPackage() *Class {
	defineLock.Lock()
	defer defineLock.Unlock()
	return indexClass(c)
}

// indexPackages needs defineLock.
func indexPackages() map[packageKey]*Class {
	for _, c := range packageIndex.pending {
		indexClass(c)
	}
	packageIndex.pending = packageIndex.pending[:0]
	return packageIndex.first
}

// FirstInPackage returns the first class of a package that l loaded from the source, or nil.
func (l *Loader) FirstInPackage(name string) *Class {
	if !l.IsBuiltin() {
		return nil
	}
	defineLock.Lock()
	defer defineLock.Unlock()
	return indexPackages()[packageKey{l, name}]
}

// SourcePackages returns, sorted, the packages of the classes that l has loaded from the source.
func (l *Loader) SourcePackages() []string {
	defineLock.Lock()
	defer defineLock.Unlock()
	var names []string
	for key := range indexPackages() {
		if key.loader == l {
			names = append(names, key.name)
		}
	}
	slices.Sort(names)
	return names
}

// Entry returns the path of the application's jar or folder that c came from, or "".
func (c *Class) Entry() string {
	if c.origin != fromApplication {
		return ""
	}
	return config.Source.Entries()[c.entry]
}

// Domain returns the ProtectionDomain that c was defined with or given, or null.
func (c *Class) Domain() *rt.Object { return c.domain.Load() }

// SetDomain sets what Domain returns.
func (c *Class) SetDomain(domain *rt.Object) { c.domain.Store(domain) }

// Signers returns the array that SetSigners was given, or null.
func (c *Class) Signers() *rt.Object { return c.signers.Load() }

// SetSigners sets what Signers returns.
func (c *Class) SetSigners(signers *rt.Object) { c.signers.Store(signers) }
