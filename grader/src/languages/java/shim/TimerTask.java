package labgrade;

import java.util.concurrent.Future;

/** Stands in for java.util.TimerTask, whose state only the real Timer can read. */
public abstract class TimerTask implements Runnable {
    final Object lock = new Object();
    Future<?> future;
    boolean isOver;
    volatile long lastStart;

    protected TimerTask() {}

    @Override
    public abstract void run();

    public boolean cancel() {
        synchronized (lock) {
            boolean wasPending = future != null && !isOver;
            isOver = true;
            if (wasPending) future.cancel(false);
            return wasPending;
        }
    }

    public long scheduledExecutionTime() {
        return lastStart;
    }
}
