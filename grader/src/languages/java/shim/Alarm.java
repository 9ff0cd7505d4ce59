package labgrade;

import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;

/**
 * Pauses take no real time, but still end in the right order: time skips ahead whenever all threads are waiting.
 */
abstract class Alarm {
    /** Work shorter than this does not advance the clock, so that a repeated run sees the same times. */
    private static final long LEAST_WORK = 100_000_000;
    private static final long LONGEST = Long.MAX_VALUE / 4;
    /** The earliest is first. */
    private static final List<Alarm> PENDING = new ArrayList<>();

    static volatile boolean isTyping;
    /** Turns add nothing here, so an answer is always in time for a countdown. */
    private static volatile long passed;
    private static Thread watcher;

    private long due;

    /** Must not block. */
    abstract void ring();

    static long now() {
        return Channel.AT_KEYBOARD ? System.nanoTime() : passed;
    }

    static long after(long nanos) {
        return now() + Math.max(0, Math.min(nanos, LONGEST));
    }

    static void pause(long nanos) throws InterruptedException {
        synchronized (PENDING) {
            if (PENDING.isEmpty() && Activity.threads().size() == 1) {
                letPass(nanos);
                return;
            }
        }
        CountDownLatch over = new CountDownLatch(1);
        Alarm alarm = new Alarm() {
            @Override
            void ring() {
                over.countDown();
            }
        };
        alarm.set(after(nanos));
        try {
            // With a limit, so that the thread's state is that of a sleeper.
            over.await(LONGEST, TimeUnit.NANOSECONDS);
        } catch (InterruptedException early) {
            throw new InterruptedException("sleep interrupted");
        } finally {
            alarm.clear();
        }
    }

    final void set(long moment) {
        if (Channel.AT_KEYBOARD) return;
        synchronized (PENDING) {
            due = moment;
            int place = PENDING.size();
            while (place > 0 && PENDING.get(place - 1).due > due) place--;
            PENDING.add(place, this);
            if (watcher == null) (watcher = new Watcher()).start();
            LockSupport.unpark(watcher);
        }
    }

    /** Once this returns, the alarm has rung or never will. */
    final void clear() {
        synchronized (PENDING) {
            PENDING.remove(this);
        }
    }

    private static void letPass(long nanos) {
        passed += nanos;
        Clock.letPass(nanos);
    }

    /** Goes towards the next alarm, and returns how far. */
    private static long advance(long most) {
        synchronized (PENDING) {
            if (PENDING.isEmpty()) return most;
            long step = Math.min(most, Math.max(0, PENDING.get(0).due - passed));
            letPass(step);
            if (PENDING.get(0).due <= passed) PENDING.remove(0).ring();
            return step;
        }
    }

    private static final class Watcher extends Thread {
        private static final long SHORTEST_NAP = 100_000;
        private static final long LONGEST_NAP = 5_000_000;

        Watcher() {
            super(Channel.GROUP, "labgrade-alarms");
            setDaemon(true);
        }

        @Override
        public void run() {
            long worked = Long.MAX_VALUE;
            for (long nap = SHORTEST_NAP; ; nap = Math.min(2 * nap, LONGEST_NAP)) {
                boolean hasAlarms;
                synchronized (PENDING) {
                    hasAlarms = !PENDING.isEmpty();
                }
                LockSupport.parkNanos(hasAlarms ? nap : LONGEST);
                Activity activity = Activity.look();
                boolean isHeld = isTyping || isEnding();
                worked = isHeld || !hasAlarms || activity.isIdle ? activity.work : Math.min(worked, activity.work);
                if (!isHeld && activity.isIdle) advance(LONGEST);
                else if (activity.work - worked >= LEAST_WORK) worked += advance(activity.work - worked);
                if (!hasAlarms || (!isHeld && activity.isIdle)) nap = SHORTEST_NAP / 2;
            }
        }

        /**
         * Time must not skip ahead for daemon threads while the JVM shuts down, but a shutdown hook may still
         * pause.
         */
        private static boolean isEnding() {
            for (Thread thread : Activity.threads()) if (!thread.isDaemon()) return false;
            return true;
        }
    }
}
