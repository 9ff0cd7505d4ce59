package labgrade;

import java.io.File;
import java.io.FileInputStream;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.concurrent.locks.LockSupport;

/** A snapshot of the program's threads. Only the OS knows if one has been woken but is not running yet. */
final class Activity {
    private static final long CLOCK_TICK = 10_000_000;
    private static final long QUIET_NANOS = 5_000_000;
    /**
     * Name prefixes of JVM threads that can only delay a thread which Java already reports as running or blocked.
     */
    private static final String[] BYSTANDERS = {
        "C1 Compiler", "Signal Dispatch", "Finalizer", "Reference Handl", "Service Thread", "Monitor Deflati",
        "Sweeper thread", "Notification Th", "Common-Cleaner", "VM Periodic"
    };
    private static final Set<String> BYSTANDER_IDS = new HashSet<>();
    private static final byte[] BUFFER = new byte[4096];

    boolean isIdle = true;
    /** Nanoseconds for which they have computed. */
    long work;

    private final StringBuilder runs = new StringBuilder();

    private Activity() {}

    static Activity look() {
        boolean hasProc = new File("/proc/thread-self").exists();
        Activity first = new Activity().fill(hasProc);
        if (!first.isIdle) return first;
        if (!hasProc) LockSupport.parkNanos(QUIET_NANOS);
        // Check twice, since one thread may have woken another that was already checked.
        Activity second = new Activity().fill(hasProc);
        second.isIdle &= second.runs.compareTo(first.runs) == 0;
        return second;
    }

    /** The program's own: neither the JVM's nor the shim's. */
    static List<Thread> threads() {
        ThreadGroup root = Thread.currentThread().getThreadGroup();
        while (root.getParent() != null) root = root.getParent();
        Thread[] all = new Thread[2 * root.activeCount()];
        List<Thread> own = new ArrayList<>();
        for (int index = root.enumerate(all) - 1; index >= 0; index--) {
            ThreadGroup group = all[index].getThreadGroup();
            if (group == null || group == root || group.getName().equals("InnocuousThreadGroup")) continue;
            if (!all[index].getName().equals("DestroyJavaVM")) own.add(all[index]);
        }
        return own;
    }

    private Activity fill(boolean hasProc) {
        boolean isRunning = false;
        boolean isBlocked = false;
        for (Thread thread : threads()) {
            isRunning |= thread.getState() == Thread.State.RUNNABLE;
            isBlocked |= thread.getState() == Thread.State.BLOCKED;
        }
        if (hasProc) {
            addProcess("self", isRunning || isBlocked);
        } else {
            work = System.nanoTime();
            isIdle = !isRunning;
        }
        return this;
    }

    /** With those that it has started. See proc(5). */
    private void addProcess(String process, boolean withBystanders) {
        List<String> children = new ArrayList<>();
        File[] threads = new File("/proc/" + process + "/task").listFiles();
        for (File thread : threads == null ? new File[0] : threads) {
            String id = thread.getName();
            if (!withBystanders && BYSTANDER_IDS.contains(id)) continue;
            String stat = read(thread, "stat");
            if (stat.contains("(" + Thread.currentThread().getName() + ")")) continue;
            for (String name : BYSTANDERS) if (stat.contains("(" + name)) BYSTANDER_IDS.add(id);
            String[] fields = stat.substring(stat.lastIndexOf(')') + 1).trim().split(" ", 14);
            // One that has just ended may wake another.
            isIdle &= !stat.isEmpty() && !"RD".contains(fields[0]);
            if (stat.isEmpty()) continue;
            if (!BYSTANDER_IDS.contains(id)) work += (Long.parseLong(fields[11]) + Long.parseLong(fields[12])) * CLOCK_TICK;
            runs.append(read(thread, "schedstat"));
            Collections.addAll(children, read(thread, "children").split(" "));
        }
        for (String child : children) if (!child.isEmpty()) addProcess(child, withBystanders);
    }

    private static String read(File folder, String name) {
        try (FileInputStream file = new FileInputStream(new File(folder, name))) {
            return new String(BUFFER, 0, Math.max(0, file.read(BUFFER)), StandardCharsets.ISO_8859_1);
        } catch (IOException ended) {
            return "";
        }
    }
}
