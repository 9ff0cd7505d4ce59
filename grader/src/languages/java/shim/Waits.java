package labgrade;

import static java.util.concurrent.TimeUnit.MILLISECONDS;

import java.util.concurrent.BlockingQueue;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Future;
import java.util.concurrent.Semaphore;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import java.util.concurrent.locks.Lock;

/** Waits whose timeouts run on the fake clock. Each calls the real wait, which an alarm interrupts. */
public final class Waits {
    private Waits() {}

    public static void join(Thread thread, long millis) throws InterruptedException {
        Limit limit = new Limit(millis, MILLISECONDS);
        try (limit) {
            thread.join(limit.real);
        } catch (InterruptedException stop) {
            limit.explain(stop);
        }
    }

    public static void waitOn(Object monitor, long millis) throws InterruptedException {
        Limit limit = new Limit(millis, MILLISECONDS);
        try (limit) {
            monitor.wait(limit.real);
        } catch (InterruptedException stop) {
            limit.explain(stop);
        }
    }

    public static Object get(Future<?> future, long amount, TimeUnit unit)
            throws InterruptedException, ExecutionException, TimeoutException {
        Limit limit = new Limit(amount, unit);
        try (limit) {
            return future.get(limit.real, unit);
        } catch (InterruptedException stop) {
            limit.explain(stop);
            throw new TimeoutException();
        }
    }

    public static Object poll(BlockingQueue<?> queue, long amount, TimeUnit unit) throws InterruptedException {
        Limit limit = new Limit(amount, unit);
        try (limit) {
            return queue.poll(limit.real, unit);
        } catch (InterruptedException stop) {
            limit.explain(stop);
            return null;
        }
    }

    /** For an executor's end, a latch, a semaphore or a lock. */
    public static boolean await(Object awaited, long amount, TimeUnit unit) throws InterruptedException {
        Limit limit = new Limit(amount, unit);
        try (limit) {
            if (awaited instanceof ExecutorService pool) return pool.awaitTermination(limit.real, unit);
            if (awaited instanceof CountDownLatch latch) return latch.await(limit.real, unit);
            if (awaited instanceof Semaphore permits) return permits.tryAcquire(limit.real, unit);
            return ((Lock) awaited).tryLock(limit.real, unit);
        } catch (InterruptedException stop) {
            limit.explain(stop);
            return false;
        }
    }

    private static final class Limit extends Alarm implements AutoCloseable {
        /** The limit to give the real wait. */
        final long real;

        private final Thread waiter = Thread.currentThread();
        private boolean hasRung;

        Limit(long amount, TimeUnit unit) {
            boolean isReal = Channel.AT_KEYBOARD || amount <= 0;
            real = isReal ? amount : unit.convert(365, TimeUnit.DAYS);
            if (!isReal) set(after(unit.toNanos(amount)));
        }

        @Override
        void ring() {
            hasRung = !waiter.isInterrupted();
            if (hasRung) waiter.interrupt();
        }

        /** Throws an interruption that came from the program. */
        void explain(InterruptedException stop) throws InterruptedException {
            if (!hasRung) throw stop;
        }

        @Override
        public void close() {
            clear();
            if (hasRung) Thread.interrupted();
        }
    }
}
