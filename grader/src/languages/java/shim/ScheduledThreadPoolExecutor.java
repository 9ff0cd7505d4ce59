package labgrade;

import static java.util.concurrent.TimeUnit.NANOSECONDS;

import java.util.Objects;
import java.util.concurrent.Callable;
import java.util.concurrent.Delayed;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.RejectedExecutionHandler;
import java.util.concurrent.RunnableScheduledFuture;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.ScheduledFuture;
import java.util.concurrent.ThreadFactory;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import java.util.concurrent.atomic.AtomicLong;

/** The real executor, but its tasks are timed by the same fake clock as pauses. */
public class ScheduledThreadPoolExecutor extends java.util.concurrent.ScheduledThreadPoolExecutor {
    private final AtomicLong jobsMade = new AtomicLong();

    public ScheduledThreadPoolExecutor(int size) {
        super(size);
    }

    public ScheduledThreadPoolExecutor(int size, ThreadFactory factory) {
        super(size, factory);
    }

    public ScheduledThreadPoolExecutor(int size, RejectedExecutionHandler handler) {
        super(size, handler);
    }

    public ScheduledThreadPoolExecutor(int size, ThreadFactory factory, RejectedExecutionHandler handler) {
        super(size, factory, handler);
    }

    public static ScheduledExecutorService of() {
        return of(1);
    }

    public static ScheduledExecutorService of(ThreadFactory factory) {
        return of(1, factory);
    }

    public static ScheduledExecutorService of(int size) {
        return new ScheduledThreadPoolExecutor(size);
    }

    public static ScheduledExecutorService of(int size, ThreadFactory factory) {
        return new ScheduledThreadPoolExecutor(size, factory);
    }

    @Override
    public ScheduledFuture<?> schedule(Runnable task, long delay, TimeUnit unit) {
        return schedule(java.util.concurrent.Executors.callable(task), delay, unit);
    }

    @Override
    public <V> ScheduledFuture<V> schedule(Callable<V> task, long delay, TimeUnit unit) {
        return super.schedule(new Once<>(Objects.requireNonNull(task), unit.toNanos(delay)), delay, unit);
    }

    @Override
    public ScheduledFuture<?> scheduleAtFixedRate(Runnable task, long delay, long period, TimeUnit unit) {
        Repeated repeated = new Repeated(task, unit.toNanos(delay), unit.toNanos(period), true);
        return super.scheduleAtFixedRate(repeated, delay, period, unit);
    }

    @Override
    public ScheduledFuture<?> scheduleWithFixedDelay(Runnable task, long delay, long period, TimeUnit unit) {
        Repeated repeated = new Repeated(task, unit.toNanos(delay), unit.toNanos(period), false);
        return super.scheduleWithFixedDelay(repeated, delay, period, unit);
    }

    @Override
    protected <V> RunnableScheduledFuture<V> decorateTask(Callable<V> task, RunnableScheduledFuture<V> real) {
        Job<V> job = new Job<>(real);
        job.fallDue(Alarm.after(((Once<V>) task).delay()));
        return job;
    }

    @Override
    protected <V> RunnableScheduledFuture<V> decorateTask(Runnable task, RunnableScheduledFuture<V> real) {
        Job<V> job = new Job<>(real);
        Repeated repeated = (Repeated) task;
        repeated.job = job;
        job.fallDue(Alarm.after(repeated.delay));
        return job;
    }

    private record Once<V>(Callable<V> task, long delay) implements Callable<V> {
        @Override
        public V call() throws Exception {
            return task.call();
        }
    }

    private static final class Repeated implements Runnable {
        private final Runnable task;
        private final long delay;
        private final long period;
        private final boolean keepsRate;
        private Job<?> job;

        Repeated(Runnable task, long delay, long period, boolean keepsRate) {
            this.task = Objects.requireNonNull(task);
            this.delay = delay;
            this.period = period;
            this.keepsRate = keepsRate;
        }

        @Override
        public void run() {
            task.run();
            job.fallDue(keepsRate ? job.moment + period : Alarm.after(period));
        }
    }

    private final class Job<V> extends Alarm implements RunnableScheduledFuture<V> {
        private final RunnableScheduledFuture<V> real;
        private final long number = jobsMade.getAndIncrement();
        private volatile long moment;

        Job(RunnableScheduledFuture<V> real) {
            this.real = real;
        }

        void fallDue(long next) {
            clear();
            moment = next;
            if (next > now() && !isDone()) set(next);
        }

        /** A worker looks at the queue again when it gets a new head. */
        @Override
        void ring() {
            if (getQueue().remove(this)) getQueue().add(this);
        }

        @Override
        public long getDelay(TimeUnit unit) {
            return unit.convert(moment - now(), NANOSECONDS);
        }

        @Override
        public int compareTo(Delayed other) {
            Job<?> job = (Job<?>) other;
            return moment == job.moment ? Long.compare(number, job.number) : Long.compare(moment, job.moment);
        }

        @Override
        public boolean cancel(boolean mayInterrupt) {
            clear();
            boolean wasCancelled = real.cancel(mayInterrupt);
            // Without its alarm it would stay for ever, and keep a pool that is shut down alive.
            remove(this);
            return wasCancelled;
        }

        @Override
        public void run() {
            real.run();
        }

        @Override
        public boolean isPeriodic() {
            return real.isPeriodic();
        }

        @Override
        public boolean isCancelled() {
            return real.isCancelled();
        }

        @Override
        public boolean isDone() {
            return real.isDone();
        }

        @Override
        public V get() throws InterruptedException, ExecutionException {
            return real.get();
        }

        @Override
        public V get(long amount, TimeUnit unit) throws InterruptedException, ExecutionException, TimeoutException {
            return real.get(amount, unit);
        }
    }
}
