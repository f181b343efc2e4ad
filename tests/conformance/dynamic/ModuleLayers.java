// A layer defined at run time: readability and exports are enforced when classes link.
import java.io.*;
import java.lang.module.*;
import java.util.*;

public class ModuleLayers {
    /** Makes an empty class for any name. A class whose name ends in Extends_p extends p.Base. */
    static class Maker extends ClassLoader {
        Maker() { super("maker", null); }
        @Override protected Class<?> findClass(String name) throws ClassNotFoundException {
            int mark = name.indexOf("Extends_");
            String parent = mark < 0 ? "java/lang/Object" : name.substring(mark + 8) + "/Base";
            var buffer = new ByteArrayOutputStream();
            try (var out = new DataOutputStream(buffer)) {
                out.writeInt(0xCAFEBABE); out.writeInt(55); out.writeShort(5);
                out.write(1); out.writeUTF(name.replace('.', '/')); out.write(7); out.writeShort(1);
                out.write(1); out.writeUTF(parent); out.write(7); out.writeShort(3);
                for (int value : new int[] {0x21, 2, 4, 0, 0, 0, 0}) out.writeShort(value);
            } catch (IOException e) {
                throw new ClassNotFoundException(name, e);
            }
            return defineClass(name, buffer.toByteArray(), 0, buffer.size());
        }
    }

    static Configuration resolve(ModuleDescriptor... descriptors) {
        Map<String, ModuleReference> references = new HashMap<>();
        for (ModuleDescriptor d : descriptors) {
            references.put(d.name(), new ModuleReference(d, null) { public ModuleReader open() { throw new UnsupportedOperationException(); } });
        }
        ModuleFinder finder = new ModuleFinder() {
            public Optional<ModuleReference> find(String name) { return Optional.ofNullable(references.get(name)); }
            public Set<ModuleReference> findAll() { return new HashSet<>(references.values()); }
        };
        return ModuleLayer.boot().configuration().resolve(finder, ModuleFinder.of(), references.keySet());
    }

    public static void main(String[] args) throws Throwable {
        Configuration configuration = resolve(
            ModuleDescriptor.newModule("lib").version("1.2").exports("api").packages(Set.of("internal")).build(),
            ModuleDescriptor.newModule("client").requires("lib").packages(Set.of("client")).build(),
            ModuleDescriptor.newModule("stranger").packages(Set.of("stranger")).build());
        Maker maker = new Maker();
        ModuleLayer.Controller controller = ModuleLayer.defineModules(configuration, List.of(ModuleLayer.boot()), name -> maker);
        for (String name : List.of("client.Extends_api", "client.Extends_internal", "stranger.Extends_api", "loose.Extends_api", "loose.Extends_internal", "api.Extends_loose")) {
            show(name, () -> maker.loadClass(name).getModule());
        }
        Module lib = controller.layer().findModule("lib").get(), client = controller.layer().findModule("client").get();
        controller.addExports(lib, "internal", client);
        controller.addReads(controller.layer().findModule("stranger").get(), lib);
        show("after addExports", () -> maker.loadClass("client.AgainExtends_internal").getSuperclass());
        show("after addReads", () -> maker.loadClass("stranger.AgainExtends_api").getSuperclass());
        show("cast", () -> (String) java.lang.reflect.Array.newInstance(maker.loadClass("api.Base"), 0));
        show("defined twice", () -> {
            try { return ModuleLayer.defineModules(configuration, List.of(ModuleLayer.boot()), name -> maker); } catch (LayerInstantiationException e) { return "refused"; }
        });
    }

    interface Action { Object run() throws Throwable; }

    static void show(String label, Action action) {
        String outcome;
        try {
            outcome = String.valueOf(action.run());
        } catch (Throwable e) {
            outcome = "threw " + e + (e.getCause() == null ? "" : ", caused by " + e.getCause());
        }
        System.out.println(label + ": " + outcome.replaceAll("(@|/)(0x)?[0-9a-f]{4,}", "$1ID"));
    }
}
