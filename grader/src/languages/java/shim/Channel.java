package labgrade;

import java.io.BufferedOutputStream;
import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.PrintStream;
import java.nio.charset.StandardCharsets;

/** The program's output, and the markers that go to the grader with it. */
public final class Channel extends Thread {
    static final boolean AT_KEYBOARD = "keyboard".equals(System.getenv("LABGRADE_INPUT"));
    static final InputStream GRADER = System.in;
    /** The JVM's own, so that a program does not count the shim's threads among its own. */
    static final ThreadGroup GROUP = currentThread().getThreadGroup().getParent();

    private static final int FLUSH_MILLIS = 200;
    private static final BufferedOutputStream BUFFER = new BufferedOutputStream(new FileOutputStream(FileDescriptor.out)) {
        /** The program's own shutdown hooks may print after ours has run. */
        @Override
        public void write(byte[] bytes, int offset, int length) throws IOException {
            super.write(bytes, offset, length);
            if (hasExited) flush();
        }
    };
    private static final PrintStream OUT = new PrintStream(BUFFER, false, StandardCharsets.UTF_8) {
        /** The markers must still get through after a program has closed System.out. */
        @Override
        public void close() {
            flush();
        }
    };

    private static volatile boolean hasExited;

    private final boolean repeats;

    private Channel(boolean repeats) {
        super(GROUP, repeats ? "labgrade-flush" : "labgrade-exit");
        this.repeats = repeats;
        setDaemon(repeats);
    }

    static void install() {
        System.setOut(OUT);
        if (System.getenv("LABGRADE_STDERR") == null) System.setErr(OUT);
        System.setIn(new Keyboard(GRADER));
        // One flusher shows what a program printed before it hung, and the other what it printed last.
        new Channel(true).start();
        Runtime.getRuntime().addShutdownHook(new Channel(false));
    }

    static void emit(String event) {
        byte[] marker = ("\036\035" + event + "\037").getBytes(StandardCharsets.UTF_8);
        OUT.write(marker, 0, marker.length);
        OUT.flush();
    }

    /** Takes the place of Runtime.halt, which runs no shutdown hook. */
    public static void halt(Runtime runtime, int status) {
        if (!AT_KEYBOARD) emit("exit");
        runtime.halt(status);
    }

    @Override
    public void run() {
        try {
            while (repeats) {
                sleep(FLUSH_MILLIS);
                OUT.flush();
            }
        } catch (InterruptedException stopped) {
            interrupt();
        }
        if (repeats) return;
        hasExited = true;
        emit("exit");
    }
}
