// Every platform bean can be read through the MBean server, and its figures follow what the program does.
// options: -Xmx256m -Dmarker=set
import com.sun.management.HotSpotDiagnosticMXBean;
import com.sun.management.UnixOperatingSystemMXBean;
import java.io.FileInputStream;
import java.lang.management.*;
import java.util.*;
import javax.management.*;

public class PlatformBeans {
    static class Late {}

    static byte[] held;

    static long collections() {
        return ManagementFactory.getGarbageCollectorMXBeans().stream().mapToLong(GarbageCollectorMXBean::getCollectionCount).sum();
    }

    static void readEverything() throws JMException {
        MBeanServer server = ManagementFactory.getPlatformMBeanServer();
        Set<String> types = new TreeSet<>();
        for (ObjectName name : server.queryNames(new ObjectName("java.lang:*"), null)) {
            types.add(name.getKeyProperty("type"));
            for (MBeanAttributeInfo attribute : server.getMBeanInfo(name).getAttributes()) {
                try {
                    server.getAttribute(name, attribute.getName());
                } catch (RuntimeMBeanException e) {
                    if (!(e.getCause() instanceof UnsupportedOperationException)) throw e;
                }
            }
        }
        System.out.println(types.containsAll(List.of("ClassLoading", "GarbageCollector", "Memory", "MemoryPool", "OperatingSystem", "Runtime", "Threading")));
    }

    static void memory() {
        MemoryMXBean memory = ManagementFactory.getMemoryMXBean();
        long before = collections();
        memory.gc();
        long empty = memory.getHeapMemoryUsage().getUsed();
        held = new byte[40 << 20];
        MemoryUsage full = memory.getHeapMemoryUsage();
        System.out.println("collected " + (collections() > before) + ", grew " + (full.getUsed() - empty > 35 << 20));
        System.out.println("limit " + (full.getMax() > 240 << 20 && full.getMax() <= 256 << 20) + ", non-heap " + (memory.getNonHeapMemoryUsage().getUsed() > 0));
        held = null;
        memory.gc();
        long peak = ManagementFactory.getMemoryPoolMXBeans().stream().filter(pool -> pool.getType() == MemoryType.HEAP).mapToLong(pool -> pool.getPeakUsage().getUsed()).sum();
        System.out.println("shrank " + (full.getUsed() - memory.getHeapMemoryUsage().getUsed() > 35 << 20) + ", peak " + (peak >= 40 << 20));
        System.out.println(ManagementFactory.getPlatformMXBean(HotSpotDiagnosticMXBean.class).getVMOption("MaxHeapSize").getValue());
    }

    public static void main(String[] args) throws Exception {
        RuntimeMXBean runtime = ManagementFactory.getRuntimeMXBean();
        System.out.println(runtime.getName().startsWith(ProcessHandle.current().pid() + "@") + " " + runtime.getInputArguments().contains("-Dmarker=set"));
        System.out.println("uptime " + (Math.abs(runtime.getStartTime() + runtime.getUptime() - System.currentTimeMillis()) < 10_000));

        ClassLoadingMXBean classes = ManagementFactory.getClassLoadingMXBean();
        long loaded = classes.getTotalLoadedClassCount();
        Class.forName("PlatformBeans$Late");
        System.out.println("loaded more " + (classes.getTotalLoadedClassCount() > loaded));

        memory();
        readEverything();

        var system = (UnixOperatingSystemMXBean) ManagementFactory.getOperatingSystemMXBean();
        long open = system.getOpenFileDescriptorCount();
        List<FileInputStream> files = new ArrayList<>();
        for (int i = 0; i < 20; i++) files.add(new FileInputStream("/dev/null"));
        System.out.println("descriptors " + (system.getOpenFileDescriptorCount() - open >= 15) + " " + (system.getMaxFileDescriptorCount() > files.size()));
        System.out.println((system.getProcessCpuTime() > 0) + " " + (system.getTotalMemorySize() >= system.getFreeMemorySize())
                + " " + (system.getAvailableProcessors() == Runtime.getRuntime().availableProcessors()));
    }
}
