package reflect

// This file gives protection domains and signers to the classes of the built-in loaders, on demand.

import (
	"j2go/rt"
	"j2go/rt/loader"
)

var (
	newURL        = loader.MethodRef{Class: "java/net/URL", Name: "<init>", Desc: "(Ljava/lang/String;)V"}
	manifestParts = loader.FieldRef{Class: "java/util/jar/Manifest", Name: "entries"}
	hashMapSize   = loader.FieldRef{Class: "java/util/HashMap", Name: "size"}

	loaderClassPath = loader.FieldRef{Class: "jdk/internal/loader/BuiltinClassLoader", Name: "ucp"}
	findResource    = loader.MethodRef{Class: "jdk/internal/loader/URLClassPath", Name: "getResource", Desc: "(Ljava/lang/String;)Ljdk/internal/loader/Resource;"}
	resourceBytes   = loader.MethodRef{Class: "jdk/internal/loader/Resource", Name: "getBytes", Desc: "()[B"}
	resourceSigners = loader.MethodRef{Class: "jdk/internal/loader/Resource", Name: "getCodeSigners", Desc: "()[Ljava/security/CodeSigner;"}

	newCodeSource      = loader.MethodRef{Class: "java/security/CodeSource", Name: "<init>", Desc: "(Ljava/net/URL;[Ljava/security/CodeSigner;)V"}
	getCertificates    = loader.MethodRef{Class: "java/security/CodeSource", Name: "getCertificates", Desc: "()[Ljava/security/cert/Certificate;"}
	domainOfCodeSource = loader.MethodRef{Class: "java/security/SecureClassLoader", Name: "getProtectionDomain", Desc: "(Ljava/security/CodeSource;)Ljava/security/ProtectionDomain;"}
	allPermissions     = loader.FieldRef{Class: "java/lang/Class$Holder", Name: "allPermDomain"}
	domainOrDefault    = loader.MethodRef{Class: "java/lang/Class", Name: "protectionDomain", Desc: "()Ljava/security/ProtectionDomain;"}
	getSecurityManager = loader.MethodRef{Class: "java/lang/System", Name: "getSecurityManager", Desc: "()Ljava/lang/SecurityManager;"}
	checkPermission    = loader.MethodRef{Class: "java/lang/SecurityManager", Name: "checkPermission", Desc: "(Ljava/security/Permission;)V"}
	domainPermission   = loader.FieldRef{Class: "sun/security/util/SecurityConstants", Name: "GET_PD_PERMISSION"}
)

// codeSigners returns the CodeSigner[] of an application class, or null.
func codeSigners(t *rt.Thread, c *loader.Class) *rt.Object {
	manifest := c.Location(t).Manifest
	// A signed jar's manifest has a section for each file.
	if manifest == nil || hashMapSize.Int(t, manifestParts.Ref(t, manifest)) == 0 || c.Module().Name != "" {
		return nil
	}
	classPath := loaderClassPath.Ref(t, c.Loader.Object(t))
	resource := findResource.Call(t, rt.Ref(classPath), rt.Ref(loader.NewStringMUTF8(t, c.Name+".class")))
	if resource.Ref == nil {
		return nil
	}
	resourceBytes.CallVirtual(t, resource) // signers are known only once the bytes have been checked
	return resourceSigners.CallVirtual(t, resource).Ref
}

// Domain returns the ProtectionDomain of c, which is null for a bootstrap class.
func Domain(t *rt.Thread, c *loader.Class) *rt.Object {
	if c.Host() != nil {
		c = c.Host()
	}
	if c.Domain() != nil || c.Loader == loader.Boot() {
		return c.Domain()
	}
	var url, signers *rt.Object
	switch {
	case c.IsJDK():
		url = newURL.New(t, rt.Ref(loader.NewStringMUTF8(t, "jrt:/"+c.Module().Name)))
	case c.Entry() != "":
		url, signers = c.Location(t).URL, codeSigners(t, c)
	default:
		return nil
	}
	source := rt.Ref(newCodeSource.New(t, rt.Ref(url), rt.Ref(signers)))
	if signers != nil {
		c.SetSigners(getCertificates.Call(t, source).Ref)
	}
	c.SetDomain(domainOfCodeSource.Call(t, rt.Ref(c.Loader.Object(t)), source).Ref)
	return c.Domain()
}

//j2go:native java/lang/Class.getProtectionDomain0()Ljava/security/ProtectionDomain;
func domainOrNull(t *rt.Thread, mirror *rt.Object) *rt.Object {
	return Domain(t, loader.FromMirror(mirror))
}

//j2go:replace java/lang/Class.getProtectionDomain()Ljava/security/ProtectionDomain; JDK 25 reads a field, which would have to be filled for every class
func protectionDomain(t *rt.Thread, mirror *rt.Object) *rt.Object {
	if manager := getSecurityManager.Call(t); manager.Ref != nil {
		checkPermission.CallVirtual(t, manager, rt.Ref(domainPermission.Ref(t, nil)))
	}
	if domainOrDefault.Exists(t) { // JDK 17 and 21, whose updates keep the default in different places
		return domainOrDefault.Call(t, rt.Ref(mirror)).Ref
	}
	if domain := domainOrNull(t, mirror); domain != nil {
		return domain
	}
	return allPermissions.Ref(t, nil)
}

//j2go:replace java/lang/Class.getSigners()[Ljava/lang/Object; finds the signers of an application class on demand
func signers(t *rt.Thread, mirror *rt.Object) *rt.Object {
	c := loader.FromMirror(mirror)
	if c.Entry() != "" {
		Domain(t, c)
	}
	if c.Signers() == nil {
		return nil
	}
	return loader.Clone(t, c.Signers())
}

//j2go:replace java/lang/Class.setSigners([Ljava/lang/Object;)V keeps them where getSigners looks
func setSigners(_ *rt.Thread, mirror, signers *rt.Object) {
	if c := loader.FromMirror(mirror); !c.IsPrimitive() && !c.IsArray() {
		c.SetSigners(signers)
	}
}
