package labgrade;

import java.time.Duration;
import java.time.Instant;
import java.time.InstantSource;
import java.time.ZoneId;
import java.time.ZoneOffset;
import java.util.SplittableRandom;
import java.util.concurrent.TimeUnit;

/** A clock that starts when the grader says, jumps with each turn, and lets pauses pass at once. */
public final class Clock {
    private static final long MILLISECOND = 1_000_000;
    private static final long SECOND = 1000 * MILLISECOND;
    private static final long HOUR = 3600 * SECOND;
    private static final SplittableRandom JUMPS = Chance.stream(2);
    private static final long START = Channel.AT_KEYBOARD ? 0 : Long.parseLong(System.getenv("LABGRADE_CLOCK")) * SECOND;
    private static final long MIDNIGHT = START - Math.floorMod(START, 24 * HOUR);

    private static long steady = START - MIDNIGHT + JUMPS.nextLong(SECOND);
    /** How far the wall clock is ahead of the steady one. */
    private static long origin = MIDNIGHT;

    private Clock() {}

    /**
     * Minutes, because seeds that lie within seconds of each other give Random much the same first draw.
     * The date stays, however many turns there are.
     */
    static synchronized void letTurnPass() {
        steady += SECOND + JUMPS.nextLong(300 * SECOND);
        origin -= (origin + steady - MIDNIGHT) / (23 * HOUR) * 23 * HOUR;
    }

    static synchronized void letPass(long nanos) {
        steady += nanos;
    }

    /** Reading the clock advances it, so that a busy-wait loop ends quickly. */
    public static synchronized long nanos() {
        if (Channel.AT_KEYBOARD) return System.nanoTime();
        steady += MILLISECOND + JUMPS.nextLong(1000);
        return steady;
    }

    public static synchronized long millis() {
        return Channel.AT_KEYBOARD ? System.currentTimeMillis() : Math.floorDiv(nanos() + origin, MILLISECOND);
    }

    public static synchronized Instant instant() {
        return Channel.AT_KEYBOARD ? Instant.now() : Instant.ofEpochSecond(0, nanos() + origin);
    }

    public static void sleep(long millis) throws InterruptedException {
        sleep(millis, 0);
    }

    public static void sleep(long millis, int nanos) throws InterruptedException {
        // The real one throws for a bad length, and if the thread has been interrupted.
        if (Channel.AT_KEYBOARD || millis < 0 || nanos < 0 || nanos >= MILLISECOND) Thread.sleep(millis, nanos);
        else Thread.sleep(0);
        if (!Channel.AT_KEYBOARD) Alarm.pause(Math.min(millis, 1_000_000_000) * MILLISECOND);
    }

    public static void sleep(Duration duration) throws InterruptedException {
        sleep(Math.max(0, duration.toMillis()));
    }

    public static void sleep(TimeUnit unit, long amount) throws InterruptedException {
        sleep(Math.max(0, unit.toMillis(amount)));
    }

    public static InstantSource source() {
        return new InstantSource() {
            @Override
            public Instant instant() {
                return Clock.instant();
            }
        };
    }

    public static java.time.Clock system(ZoneId zone) {
        return source().withZone(zone);
    }

    public static java.time.Clock systemUTC() {
        return system(ZoneOffset.UTC);
    }

    public static java.time.Clock systemDefaultZone() {
        return system(ZoneId.systemDefault());
    }
}
