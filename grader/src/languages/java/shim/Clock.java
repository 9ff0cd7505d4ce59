package labgrade;

import java.time.Duration;
import java.time.Instant;
import java.time.LocalDateTime;
import java.time.LocalTime;
import java.time.ZoneId;
import java.util.Calendar;
import java.util.Date;
import java.util.SplittableRandom;
import java.util.concurrent.TimeUnit;

/** A clock that starts at a seeded time, jumps with each turn, and lets pauses pass at once. */
public final class Clock {
    private static final long MILLISECOND = 1_000_000;
    private static final long SECOND = 1000 * MILLISECOND;
    private static final SplittableRandom JUMPS = Chance.stream(2);

    private static long now = 1_700_000_000 * SECOND + JUMPS.nextLong(365 * 24 * 3600 * SECOND);

    private Clock() {}

    /** Minutes, because seeds that lie within seconds of each other give Random much the same first draw. */
    static void letTurnPass() {
        now += SECOND + JUMPS.nextLong(300 * SECOND);
    }

    /** Every look at the clock moves it, so that a loop which waits for it ends at once. */
    public static long nanos() {
        if (Channel.AT_KEYBOARD) return System.nanoTime();
        now += MILLISECOND + JUMPS.nextLong(1000);
        return now;
    }

    public static long millis() {
        return Channel.AT_KEYBOARD ? System.currentTimeMillis() : nanos() / MILLISECOND;
    }

    public static void sleep(long millis) throws InterruptedException {
        if (Channel.AT_KEYBOARD) Thread.sleep(millis);
        now += millis * MILLISECOND;
    }

    public static void sleep(long millis, int nanos) throws InterruptedException {
        sleep(millis);
    }

    public static void sleep(Duration duration) throws InterruptedException {
        sleep(duration.toMillis());
    }

    public static void sleep(TimeUnit unit, long amount) throws InterruptedException {
        sleep(unit.toMillis(amount));
    }

    public static Instant instant() {
        return Channel.AT_KEYBOARD ? Instant.now() : Instant.ofEpochSecond(0, nanos());
    }

    public static LocalDateTime dateTime() {
        return LocalDateTime.ofInstant(instant(), ZoneId.systemDefault());
    }

    public static LocalTime time() {
        return dateTime().toLocalTime();
    }

    public static Date date() {
        return new Date(millis());
    }

    public static Calendar calendar() {
        return new Calendar.Builder().setInstant(millis()).build();
    }
}
