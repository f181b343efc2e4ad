// The boot layer describes java.base as the JDK's own image does.
import java.io.InputStream;
import java.lang.module.*;
import java.util.*;

public class BootModules {
    public static void main(String[] args) throws Exception {
        Module base = Object.class.getModule();
        ModuleDescriptor declared = base.getDescriptor();
        System.out.println(new TreeSet<>(declared.packages()));
        System.out.println(new TreeSet<>(declared.uses()) + " " + new TreeSet<>(declared.provides()));
        for (ModuleDescriptor.Exports e : new TreeSet<>(declared.exports())) System.out.println(e.source() + " " + new TreeSet<>(e.targets()));
        try (InputStream in = base.getResourceAsStream("module-info.class")) {
            ModuleDescriptor read = ModuleDescriptor.read(in);
            System.out.println(read.exports().equals(declared.exports()) + " " + read.version().equals(declared.version()));
        }
        Module sql = java.sql.Date.class.getModule();
        System.out.println(new TreeSet<>(sql.getDescriptor().requires()) + " " + sql.getClassLoader().getName());
        ResolvedModule resolved = ModuleLayer.boot().configuration().findModule("java.sql").orElseThrow();
        System.out.println(resolved.reads().stream().map(ResolvedModule::name).sorted().toList() + " " + resolved.reference().location().orElseThrow());
        System.out.println(base.isExported("jdk.internal.misc") + " " + base.isExported("jdk.internal.access", sql) + " " + base.isOpen("java.lang"));
        System.out.println(ModuleLayer.boot().findModule("jdk.incubator.vector").isPresent() + " " + ModuleFinder.ofSystem().find("java.sql").isPresent());
    }
}
