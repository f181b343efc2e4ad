// Memory segments: layouts and their VarHandles, slices, strings, heap segments, mapped files, and each check on access.
import static java.lang.foreign.MemoryLayout.PathElement.*;
import static java.lang.foreign.ValueLayout.*;

import java.lang.foreign.*;
import java.lang.invoke.MethodHandles;
import java.lang.invoke.MethodType;
import java.lang.invoke.VarHandle;
import java.nio.ByteOrder;
import java.nio.channels.FileChannel;
import java.nio.charset.StandardCharsets;
import java.nio.file.*;
import java.util.Arrays;
import java.util.concurrent.CompletableFuture;

public class MemorySegments {
    interface Action { Object run() throws Throwable; }

    static void show(String label, Action action) {
        try {
            System.out.println(label + " = " + action.run());
        } catch (Throwable e) {
            System.out.println(label + " threw " + e.getClass());
        }
    }

    public static void main(String[] args) throws Exception {
        StructLayout point = MemoryLayout.structLayout(JAVA_INT.withName("x"), JAVA_SHORT.withOrder(ByteOrder.BIG_ENDIAN).withName("tag"),
            MemoryLayout.paddingLayout(2), JAVA_DOUBLE.withName("weight"));
        SequenceLayout points = MemoryLayout.sequenceLayout(100, point);
        VarHandle x = points.varHandle(sequenceElement(), groupElement("x")), tag = point.varHandle(groupElement("tag"));
        MemorySegment escaped;
        try (Arena arena = Arena.ofConfined()) {
            MemorySegment segment = escaped = arena.allocate(points);
            for (long i = 0; i < 100; i++) x.set(segment, 0L, i, (int) (i * i));
            show("elements", () -> segment.elements(point).mapToInt(p -> p.get(JAVA_INT, 0)).sum());
            show("atomic", () -> x.compareAndSet(segment, 0L, 3L, 9, 10) + " " + (int) x.getAndAdd(segment, 0L, 3L, 5) + " " + x.getVolatile(segment, 0, 3));
            show("byte order", () -> { tag.set(segment, 16L, (short) 0x0102); return Arrays.toString(segment.asSlice(16, 6).toArray(JAVA_BYTE)); });
            show("adapted", () -> (String) MethodHandles.filterValue(MethodHandles.insertCoordinates(x, 0, segment, 0L),
                MethodHandles.lookup().findStatic(Integer.class, "parseInt", MethodType.methodType(int.class, String.class)),
                MethodHandles.lookup().findStatic(Integer.class, "toString", MethodType.methodType(String.class, int.class))).get(7L));
            show("past the end", () -> (int) x.get(segment, 0L, 100L));
            show("misaligned", () -> segment.get(JAVA_LONG, 4));
            show("unaligned", () -> segment.get(JAVA_LONG_UNALIGNED, 15));
            show("read-only", () -> segment.asReadOnly().fill((byte) 1));
            show("another thread", () -> CompletableFuture.supplyAsync(() -> segment.get(JAVA_INT, 0)).handle((value, e) -> e.getCause().getClass()).get());
            show("strings", () -> arena.allocateFrom("gr\u00fc\u00dfe").byteSize() + " " + arena.allocateFrom("wide", StandardCharsets.UTF_16LE).getString(2, StandardCharsets.UTF_16LE));
            show("pointers", () -> arena.allocateFrom(ADDRESS, segment.asSlice(32)).get(ADDRESS.withTargetLayout(point), 0).get(JAVA_INT, 0));
            show("buffer", () -> segment.asByteBuffer().order(ByteOrder.nativeOrder()).getInt(80));
            show("aligned", () -> arena.allocate(8, 4096).address() % 4096);

            int[] numbers = new int[400];
            MemorySegment heap = MemorySegment.ofArray(numbers).copyFrom(segment);
            numbers[250] = -1;
            show("heap", () -> numbers[40] + " " + heap.mismatch(segment));
            show("swapping copy", () -> { MemorySegment.copy(segment, JAVA_INT.withOrder(ByteOrder.BIG_ENDIAN), 16, numbers, 0, 1); return numbers[0]; });

            Path file = Path.of("mapped");
            try (FileChannel channel = FileChannel.open(file, StandardOpenOption.CREATE, StandardOpenOption.READ, StandardOpenOption.WRITE)) {
                MemorySegment mapped = channel.map(FileChannel.MapMode.READ_WRITE, 0, 6, arena);
                mapped.setString(0, "saved");
                mapped.force();
            }
            show("mapped", () -> Files.readString(file).trim());
        }
        show("closed", () -> escaped.get(JAVA_INT, 0));
        show("automatic", () -> { long sum = 0; for (int i = 0; i < 200; i++) sum += Arena.ofAuto().allocate(JAVA_LONG, 1000).fill((byte) 1).getAtIndex(JAVA_BYTE, i); return sum; });
        show("global", () -> { Arena.global().close(); return "closed"; });
    }
}
