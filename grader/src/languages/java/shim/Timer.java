package labgrade;

import static java.util.concurrent.TimeUnit.MILLISECONDS;

import java.util.Objects;
import java.util.concurrent.ThreadFactory;
import java.util.concurrent.atomic.AtomicInteger;

/** Replaces java.util.Timer, so that its tasks are timed by the same fake clock as pauses. */
public class Timer {
    private static final AtomicInteger TIMERS_MADE = new AtomicInteger();

    private final ScheduledThreadPoolExecutor executor;

    public Timer() {
        this(false);
    }

    public Timer(boolean isDaemon) {
        this("Timer-" + TIMERS_MADE.getAndIncrement(), isDaemon);
    }

    public Timer(String name) {
        this(name, false);
    }

    public Timer(String name, boolean isDaemon) {
        executor = new ScheduledThreadPoolExecutor(1, new ThreadFactory() {
            @Override
            public Thread newThread(Runnable worker) {
                Thread thread = new Thread(worker, name);
                thread.setDaemon(isDaemon);
                return thread;
            }
        });
        executor.setExecuteExistingDelayedTasksAfterShutdownPolicy(false);
    }

    public void schedule(TimerTask task, long delay) {
        add(task, delay, 0, false);
    }

    public void schedule(TimerTask task, java.util.Date time) {
        add(task, until(time), 0, false);
    }

    public void schedule(TimerTask task, long delay, long period) {
        add(task, delay, positive(period), false);
    }

    public void schedule(TimerTask task, java.util.Date time, long period) {
        add(task, until(time), positive(period), false);
    }

    public void scheduleAtFixedRate(TimerTask task, long delay, long period) {
        add(task, delay, positive(period), true);
    }

    public void scheduleAtFixedRate(TimerTask task, java.util.Date time, long period) {
        add(task, until(time), positive(period), true);
    }

    public void cancel() {
        executor.shutdown();
    }

    /** A cancelled task has already left the queue. */
    public int purge() {
        return 0;
    }

    private static long until(java.util.Date time) {
        return Math.max(0, time.getTime() - Clock.millis());
    }

    private static long positive(long period) {
        if (period <= 0) throw new IllegalArgumentException("Non-positive period.");
        return period;
    }

    private void add(TimerTask task, long delay, long period, boolean keepsRate) {
        if (delay < 0) throw new IllegalArgumentException("Negative delay.");
        if (executor.isShutdown()) throw new IllegalStateException("Timer already cancelled.");
        Runnable run = new Runnable() {
            @Override
            public void run() {
                fire(task, period == 0);
            }
        };
        synchronized (Objects.requireNonNull(task).lock) {
            if (task.future != null || task.isOver) throw new IllegalStateException("Task already scheduled or cancelled");
            if (period == 0) task.future = executor.schedule(run, delay, MILLISECONDS);
            else if (keepsRate) task.future = executor.scheduleAtFixedRate(run, delay, period, MILLISECONDS);
            else task.future = executor.scheduleWithFixedDelay(run, delay, period, MILLISECONDS);
        }
    }

    private void fire(TimerTask task, boolean isLast) {
        synchronized (task.lock) {
            if (task.isOver) return;
            task.isOver = isLast;
        }
        task.lastStart = Clock.millis();
        try {
            task.run();
        } catch (RuntimeException | Error thrown) {
            // An executor would swallow the error.
            executor.shutdown();
            Thread.currentThread().getUncaughtExceptionHandler().uncaughtException(Thread.currentThread(), thrown);
        }
    }
}
