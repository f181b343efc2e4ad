package reflect

// This file holds the natives of java.lang.Module.

import (
	"j2go/rt"
	"j2go/rt/loader"
)

// Access checks ask java.lang.Module what it reads and exports, so the runtime keeps no copy.
//
//j2go:empty java/lang/Module.addReads0(Ljava/lang/Module;Ljava/lang/Module;)V
//j2go:empty java/lang/Module.addExports0(Ljava/lang/Module;Ljava/lang/String;Ljava/lang/Module;)V
//j2go:empty java/lang/Module.addExportsToAll0(Ljava/lang/Module;Ljava/lang/String;)V
//j2go:empty java/lang/Module.addExportsToAllUnnamed0(Ljava/lang/Module;Ljava/lang/String;)V

//j2go:native java/lang/Module.defineModule0(Ljava/lang/Module;ZLjava/lang/String;Ljava/lang/String;[Ljava/lang/Object;)V
func defineModule(t *rt.Thread, module *rt.Object, _ bool, version, _, packages *rt.Object) {
	var versionText string
	if version != nil {
		versionText = loader.ModifiedUTF8(version)
	}
	loader.DefineModule(t, module, versionText, func() []string {
		var names []string
		for _, name := range rt.Elements[*rt.Object](t.NonNull(packages)) {
			names = append(names, internalName(name))
		}
		return names
	})
}

//j2go:native jdk/internal/loader/BootLoader.setBootLoaderUnnamedModule0(Ljava/lang/Module;)V
func setBootUnnamedModule(_ *rt.Thread, module *rt.Object) { loader.SetBootUnnamedModule(module) }
