package labgrade;

import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.lang.ProcessBuilder.Redirect;

/** There is no terminal for stty, clear and cls to act on, so the grader imitates them. */
public final class Commands {
    private Commands() {}

    public static Process start(ProcessBuilder builder) throws IOException {
        String commandLine = String.join(" ", builder.command());
        if (!needsTerminal(commandLine)) return builder.start();
        Redirect stream = commandLine.contains("stty") ? builder.redirectInput() : builder.redirectOutput();
        return imitate(commandLine, stream == Redirect.INHERIT);
    }

    public static Process exec(Runtime runtime, String[] command) throws IOException {
        String commandLine = String.join(" ", command);
        return needsTerminal(commandLine) ? imitate(commandLine, false) : runtime.exec(command);
    }

    public static Process exec(Runtime runtime, String command) throws IOException {
        return exec(runtime, command.trim().split("\\s+"));
    }

    private static boolean needsTerminal(String commandLine) {
        return !Channel.AT_KEYBOARD && commandLine.matches(".*\\b(stty|clear|cls)\\b.*");
    }

    /** A command has an effect only if it inherits the terminal, and with Runtime.exec it does not. */
    private static Process imitate(String commandLine, boolean inheritsTerminal) {
        if (inheritsTerminal || commandLine.contains("/dev/tty")) Channel.emit("command " + commandLine);
        return new Finished();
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
