// Bytecode that javac never writes: subroutines, stack shuffles, unbalanced locks, dynamic constants and call sites.
// releases: 17 21
// javac: --add-exports=java.base/jdk.internal.org.objectweb.asm=ALL-UNNAMED
// options: --add-exports=java.base/jdk.internal.org.objectweb.asm=ALL-UNNAMED
import static jdk.internal.org.objectweb.asm.Opcodes.*;

import java.lang.invoke.*;
import java.lang.reflect.InvocationTargetException;
import java.util.Arrays;
import java.util.function.Consumer;
import jdk.internal.org.objectweb.asm.*;

public class GeneratedCode {
    static final String LOOKUP = "(Ljava/lang/invoke/MethodHandles$Lookup;Ljava/lang/String;";
    static final Handle SITE = new Handle(H_INVOKESTATIC, "GeneratedCode", "site", LOOKUP + "Ljava/lang/invoke/MethodType;[Ljava/lang/Object;)Ljava/lang/Object;", false);
    static final Handle CONSTANT = new Handle(H_INVOKESTATIC, "GeneratedCode", "constant", LOOKUP + "Ljava/lang/Class;[Ljava/lang/Object;)Ljava/lang/Object;", false);
    static final MutableCallSite mutable = new MutableCallSite(MethodHandles.identity(int.class));
    static int classes;

    public static Object site(MethodHandles.Lookup lookup, String name, MethodType type, Object... args) {
        System.out.println("linking " + name + type + Arrays.toString(args));
        return switch (name) {
            case "mutable" -> mutable;
            case "throws" -> throw new IllegalStateException("no site");
            case "mistyped" -> new ConstantCallSite(MethodHandles.constant(String.class, ""));
            default -> name;
        };
    }

    public static Object constant(MethodHandles.Lookup lookup, String name, Class<?> type, Object... args) {
        System.out.println("computing " + name + " " + type + Arrays.toString(args));
        return args.length == 0 ? null : args[0];
    }

    /** Defines a method of one int, and calls it with 0 and with 1. */
    static void run(String label, int version, String result, Consumer<MethodVisitor> body) throws Exception {
        ClassWriter writer = new ClassWriter(0);
        writer.visit(version, ACC_PUBLIC, "Made" + classes++, null, "java/lang/Object", null);
        MethodVisitor method = writer.visitMethod(ACC_PUBLIC | ACC_STATIC, "run", "(I)" + result, null, null);
        body.accept(method);
        method.visitMaxs(12, 6);
        Class<?> made = MethodHandles.lookup().defineClass(writer.toByteArray());
        for (int argument = 0; argument < 2; argument++) {
            try {
                System.out.println(label + " = " + made.getMethod("run", int.class).invoke(null, argument));
            } catch (InvocationTargetException e) {
                System.out.println(label + " threw " + e.getCause().getClass());
            }
            mutable.setTarget(MethodHandles.dropArguments(MethodHandles.constant(int.class, classes), 0, int.class));
        }
    }

    static void emit(MethodVisitor m, int... opcodes) { for (int opcode : opcodes) m.visitInsn(opcode); }

    /** Pushes values that are constants, locals or computed, shuffles them, and returns them as digits. */
    static void shuffle(int opcode, String before, String after) throws Exception {
        for (int rotation = 0; rotation < 3; rotation++) {
            int first = rotation;
            run("shuffle " + opcode + " " + before, V1_5, "J", m -> {
                for (int i = 0; i < before.length(); i++) {
                    if ((first + i) % 3 != 0) m.visitVarInsn(ILOAD, 0);
                    if ((first + i) % 3 != 1) m.visitLdcInsn(i + 2);
                    if ((first + i) % 3 == 2) m.visitInsn(IADD);
                    if (before.charAt(i) == 'J') m.visitInsn(I2L);
                }
                m.visitInsn(opcode);
                m.visitIincInsn(0, 7);
                m.visitInsn(LCONST_0);
                m.visitVarInsn(LSTORE, 1);
                for (int i = after.length() - 1; i >= 0; i--) {
                    if (after.charAt(i) == 'I') m.visitInsn(I2L);
                    m.visitVarInsn(LLOAD, 1);
                    m.visitLdcInsn(10L);
                    emit(m, LMUL, LADD);
                    m.visitVarInsn(LSTORE, 1);
                }
                m.visitVarInsn(LLOAD, 1);
                m.visitInsn(LRETURN);
            });
        }
    }

    static void subroutines() throws Exception {
        run("nested subroutines", V1_4, "I", m -> {
            Label outer = new Label(), inner = new Label(), skip = new Label();
            m.visitJumpInsn(JSR, outer);
            m.visitJumpInsn(JSR, outer);
            m.visitVarInsn(ILOAD, 0);
            m.visitInsn(IRETURN);
            m.visitLabel(outer);
            m.visitVarInsn(ASTORE, 1);
            m.visitJumpInsn(JSR, inner);
            m.visitIincInsn(0, 100);
            m.visitVarInsn(RET, 1);
            m.visitLabel(inner);
            m.visitVarInsn(ASTORE, 2);
            m.visitVarInsn(ILOAD, 0);
            m.visitJumpInsn(IFEQ, skip);
            m.visitIincInsn(0, 10);
            m.visitVarInsn(RET, 1);
            m.visitLabel(skip);
            m.visitVarInsn(RET, 2);
        });
        run("a subroutine that catches, and leaves a value", V1_4, "I", m -> {
            Label subroutine = new Label(), start = new Label(), handler = new Label();
            m.visitTryCatchBlock(start, handler, handler, null);
            m.visitJumpInsn(JSR, subroutine);
            m.visitInsn(IRETURN);
            m.visitLabel(subroutine);
            m.visitVarInsn(ASTORE, 1);
            m.visitLabel(start);
            m.visitInsn(ICONST_5);
            m.visitVarInsn(ILOAD, 0);
            m.visitInsn(IDIV);
            m.visitVarInsn(RET, 1);
            m.visitLabel(handler);
            emit(m, POP, ICONST_M1);
            m.visitVarInsn(RET, 1);
        });
    }

    public static void main(String[] args) throws Exception {
        shuffle(SWAP, "III", "III");
        shuffle(DUP_X1, "III", "IIII");
        shuffle(DUP_X2, "III", "IIII");
        shuffle(DUP_X2, "JI", "IJI");
        shuffle(DUP2, "III", "IIIII");
        shuffle(DUP2_X1, "III", "IIIII");
        shuffle(DUP2_X1, "IJ", "JIJ");
        shuffle(DUP2_X2, "IIII", "IIIIII");
        shuffle(DUP2_X2, "IIJ", "JIIJ");
        shuffle(DUP2_X2, "JII", "IIJII");
        shuffle(DUP2_X2, "JJ", "JJJ");
        shuffle(POP2, "JII", "J");
        subroutines();
        for (String result : new String[] {"Z", "B", "S"}) {
            run("narrowed to " + result, V1_5, result, m -> { m.visitLdcInsn(0x18182); m.visitVarInsn(ILOAD, 0); emit(m, IADD, IRETURN); });
        }
        run("returns locked", V1_5, "I", m -> { m.visitLdcInsn("lock"); emit(m, MONITORENTER, ICONST_0, IRETURN); });
        System.out.println("still held " + Thread.holdsLock("lock"));
        synchronized ("lock") {
            run("unlocks its caller's", V1_5, "I", m -> { m.visitLdcInsn("lock"); emit(m, MONITOREXIT, ICONST_0, IRETURN); });
        }
        run("tests null against nothing", V1_5, "I", m -> { m.visitInsn(ACONST_NULL); m.visitTypeInsn(INSTANCEOF, "Absent"); m.visitInsn(IRETURN); });

        Object[] arguments = {1, 2L, 3f, 4d, "five", Type.getType("[I"), Type.getMethodType("(J)V"), new ConstantDynamic("inner", "S", CONSTANT, 6), CONSTANT};
        run("mutable", V11, "I", m -> { m.visitVarInsn(ILOAD, 0); m.visitInvokeDynamicInsn("mutable", "(I)I", SITE, Arrays.copyOf(arguments, 7)); m.visitInsn(IRETURN); });
        for (String name : new String[] {"throws", "mistyped", "other"}) {
            run(name, V11, "I", m -> { m.visitInvokeDynamicInsn(name, "()I", SITE, 0); m.visitInsn(IRETURN); });
        }
        run("narrow argument", V11, "I", m -> { m.visitLdcInsn(new ConstantDynamic("outer", "I", CONSTANT, arguments[7])); m.visitInsn(IRETURN); });
        ConstantDynamic wide = new ConstantDynamic("wide", "D", CONSTANT, new ConstantDynamic("inner", "I", CONSTANT, 6), CONSTANT);
        run("computed once", V11, "D", m -> { m.visitLdcInsn(wide); m.visitLdcInsn(wide); emit(m, DADD, DRETURN); });
        run("null", V11, "Ljava/lang/Object;", m -> { m.visitLdcInsn(new ConstantDynamic("nothing", "Ljava/util/List;", CONSTANT)); m.visitInsn(ARETURN); });
        run("absent handle", V11, "Ljava/lang/Object;", m -> { m.visitLdcInsn(new Handle(H_GETSTATIC, "GeneratedCode", "absent", "I", false)); m.visitInsn(ARETURN); });
        run("absent type", V11, "Ljava/lang/Object;", m -> { m.visitLdcInsn(Type.getMethodType("(LAbsent;)V")); m.visitInsn(ARETURN); });
    }
}
