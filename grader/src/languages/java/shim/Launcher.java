package labgrade;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.lang.reflect.Constructor;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.util.Arrays;

/** Runs a student's main class. The shim has no lambdas, because linking one slows every start. */
public final class Launcher implements Thread.UncaughtExceptionHandler {
    private static final int MAX_FRAMES = 50;

    public static void main(String[] args) throws Throwable {
        Chance.seedOrderOfSets();
        if (!Channel.AT_KEYBOARD) {
            // The JVM cannot look these up, because the sandbox's user has no account.
            System.setProperty("user.home", System.getenv("HOME"));
            System.setProperty("user.name", System.getenv("USER"));
            Channel.install();
            Thread.setDefaultUncaughtExceptionHandler(new Launcher());
            Channel.emit("ready");
        }
        if (System.getenv("LABGRADE_CLASSES") != null) {
            Calls.serve(System.getenv("LABGRADE_CLASSES"));
            return;
        }
        if (System.getenv("LABGRADE_MAIN") == null) throw new NoSuchMethodError(System.getenv("LABGRADE_NO_MAIN"));
        Class<?> program = Class.forName(System.getenv("LABGRADE_MAIN"));
        Method main = findMain(program);
        main.setAccessible(true);
        Object[] arguments = {args};
        try {
            Object instance = Modifier.isStatic(main.getModifiers()) ? null : instantiate(program);
            main.invoke(instance, Arrays.copyOf(arguments, main.getParameterCount()));
        } catch (InvocationTargetException wrapper) {
            throw wrapper.getCause();
        }
    }

    /** Since Java 25, main need not be static or take arguments. */
    private static Method findMain(Class<?> program) throws NoSuchMethodException {
        try {
            return program.getDeclaredMethod("main", String[].class);
        } catch (NoSuchMethodException noArguments) {
            return program.getDeclaredMethod("main");
        }
    }

    private static Object instantiate(Class<?> program) throws ReflectiveOperationException {
        Constructor<?> constructor = program.getDeclaredConstructor();
        constructor.setAccessible(true);
        return constructor.newInstance();
    }

    /** The JDK has no class for a system's error, only its text. */
    private static String limitBehind(Throwable thrown) {
        String message = String.valueOf(thrown.getMessage());
        if (thrown instanceof OutOfMemoryError) return message.contains("native thread") ? "processes" : "memory";
        if (!(thrown instanceof IOException || thrown instanceof UncheckedIOException)) return null;
        if (message.matches("(?s)Cannot run program .*error(=|: )11\\b.*")) return "processes";
        if (message.contains("No space left on device")) return "disk";
        return message.endsWith("File too large") ? "file" : null;
    }

    /** What a class threw as it was set up, or else the error itself. */
    static Throwable unwrapped(Throwable thrown) {
        return thrown instanceof ExceptionInInitializerError && thrown.getCause() != null ? thrown.getCause() : thrown;
    }

    /** The message, then a line for each frame, the innermost first. */
    static String reportOf(Throwable thrown) {
        StringBuilder report = new StringBuilder(thrown.toString().replace('\n', ' '));
        StackTraceElement[] frames = thrown.getStackTrace();
        for (StackTraceElement frame : Arrays.copyOf(frames, Math.min(frames.length, MAX_FRAMES))) {
            String packageName = frame.getClassName().substring(0, Math.max(0, frame.getClassName().lastIndexOf('.')));
            report.append("\n" + packageName + "/" + frame.getFileName() + ":" + frame.getLineNumber());
        }
        return report.toString();
    }

    @Override
    public void uncaughtException(Thread thread, Throwable thrown) {
        String limit = limitBehind(unwrapped(thrown));
        if (limit != null) Channel.emit("limit " + limit);
        Channel.emit("crash " + reportOf(unwrapped(thrown)));
        Runtime.getRuntime().halt(1);
    }
}
