package labgrade;

import java.io.BufferedOutputStream;
import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.PrintStream;
import java.nio.charset.StandardCharsets;

/** The program's output, and the markers that go to the grader with it. */
public final class Channel extends Thread {
    static final boolean AT_KEYBOARD = "keyboard".equals(System.getenv("LABGRADE_INPUT"));

    private static final int FLUSH_MILLIS = 200;
    private static final PrintStream OUT = new PrintStream(
            new BufferedOutputStream(new FileOutputStream(FileDescriptor.out)), false, StandardCharsets.UTF_8) {
        /** The markers must still get through after a program has closed System.out. */
        @Override
        public void close() {
            flush();
        }
    };

    private final boolean repeats;

    private Channel(boolean repeats) {
        this.repeats = repeats;
        setDaemon(repeats);
    }

    static void install() {
        System.setOut(OUT);
        System.setErr(OUT);
        System.setIn(new Keyboard(System.in));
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
        if (!repeats) emit("exit");
    }
}
