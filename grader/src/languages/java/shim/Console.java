package labgrade;

import java.io.ByteArrayOutputStream;
import java.io.Flushable;
import java.io.IOError;
import java.io.IOException;
import java.io.InputStreamReader;
import java.io.PrintWriter;
import java.io.Reader;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.util.Locale;

/** Takes the place of java.io.Console, which does not exist on pipes. */
public final class Console implements Flushable {
    private static final Console INSTANCE = new Console();

    private final PrintWriter writer = new PrintWriter(System.out, true);
    private final Reader reader = new InputStreamReader(System.in, StandardCharsets.UTF_8);

    public static Console get() {
        return INSTANCE;
    }

    public String readLine() {
        flush();
        try {
            ByteArrayOutputStream typed = new ByteArrayOutputStream();
            int key = System.in.read();
            for (; key != '\n' && key != -1; key = System.in.read()) {
                if (key != '\r') typed.write(key);
            }
            return key == -1 && typed.size() == 0 ? null : typed.toString(StandardCharsets.UTF_8);
        } catch (IOException failure) {
            throw new IOError(failure);
        }
    }

    public String readLine(String format, Object... args) {
        return format(format, args).readLine();
    }

    public String readLine(Locale locale, String format, Object... args) {
        return format(locale, format, args).readLine();
    }

    public char[] readPassword() {
        if (Channel.AT_KEYBOARD && System.console() != null) return System.console().readPassword();
        Keyboard.mode = "secret";
        String line = readLine();
        Keyboard.mode = "echo";
        writer.println();
        return line == null ? null : line.toCharArray();
    }

    public char[] readPassword(String format, Object... args) {
        return readPassword(Locale.getDefault(Locale.Category.FORMAT), format, args);
    }

    public char[] readPassword(Locale locale, String format, Object... args) {
        // The real console stops showing keys before it prints the prompt.
        if (Channel.AT_KEYBOARD && System.console() != null)
            return System.console().readPassword("%s", String.format(locale, format, args));
        return format(locale, format, args).readPassword();
    }

    public Console format(Locale locale, String format, Object... args) {
        writer.format(locale, format, args);
        return this;
    }

    public Console printf(Locale locale, String format, Object... args) {
        return format(locale, format, args);
    }

    public Console format(String format, Object... args) {
        writer.format(format, args);
        return this;
    }

    public Console printf(String format, Object... args) {
        return format(format, args);
    }

    public PrintWriter writer() {
        return writer;
    }

    public Reader reader() {
        return reader;
    }

    public Charset charset() {
        return StandardCharsets.UTF_8;
    }

    public boolean isTerminal() {
        return true;
    }

    @Override
    public void flush() {
        writer.flush();
    }
}
