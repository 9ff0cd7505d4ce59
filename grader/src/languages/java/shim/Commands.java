package labgrade;

import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;

/** There is no terminal for stty, clear and cls to act on, so the grader imitates them. */
public final class Commands {
    private Commands() {}

    public static Process start(ProcessBuilder builder) throws IOException {
        return handedToGrader(String.join(" ", builder.command())) ? new Finished() : builder.start();
    }

    public static Process exec(Runtime runtime, String[] command) throws IOException {
        return handedToGrader(String.join(" ", command)) ? new Finished() : runtime.exec(command);
    }

    public static Process exec(Runtime runtime, String command) throws IOException {
        return exec(runtime, command.trim().split("\\s+"));
    }

    private static boolean handedToGrader(String commandLine) {
        if (Channel.AT_KEYBOARD || !commandLine.matches(".*\\b(stty|clear|cls)\\b.*")) return false;
        Channel.emit("command " + commandLine);
        return true;
    }

    private static final class Finished extends Process {
        @Override
        public OutputStream getOutputStream() {
            return OutputStream.nullOutputStream();
        }

        @Override
        public InputStream getInputStream() {
            return InputStream.nullInputStream();
        }

        @Override
        public InputStream getErrorStream() {
            return InputStream.nullInputStream();
        }

        @Override
        public int waitFor() {
            return 0;
        }

        @Override
        public int exitValue() {
            return 0;
        }

        @Override
        public void destroy() {}
    }
}
