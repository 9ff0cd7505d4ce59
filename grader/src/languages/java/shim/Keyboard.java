package labgrade;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;

/** Hands over one line at a time, as a terminal does, so that a new Scanner for each question works. */
final class Keyboard extends InputStream {
    static String mode = "echo";

    private final InputStream grader;
    private ByteArrayInputStream line = new ByteArrayInputStream(new byte[0]);
    private boolean hasEnded;
    private boolean isClosed;

    Keyboard(InputStream grader) {
        this.grader = grader;
    }

    @Override
    public int read() throws IOException {
        return currentLine().read();
    }

    @Override
    public int read(byte[] target, int offset, int length) throws IOException {
        return length == 0 ? 0 : currentLine().read(target, offset, length);
    }

    @Override
    public int available() {
        return line.available();
    }

    @Override
    public void close() {
        isClosed = true;
    }

    private ByteArrayInputStream currentLine() throws IOException {
        if (isClosed) throw new IOException("Stream closed");
        if (line.available() > 0 || hasEnded) return line;

        Alarm.isTyping = true;
        Channel.emit("ask " + mode);
        ByteArrayOutputStream typed = new ByteArrayOutputStream();
        int key = 0;
        while (key != '\n' && (key = grader.read()) != -1) typed.write(key);
        Alarm.isTyping = false;
        hasEnded = key == -1;
        line = new ByteArrayInputStream(typed.toByteArray());
        Clock.letTurnPass();
        return line;
    }
}
