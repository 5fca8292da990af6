package dev.pinion.live.schedule;

import java.lang.management.ManagementFactory;
import java.lang.management.ThreadMXBean;
import java.time.Duration;
import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.Executor;
import java.util.concurrent.Future;
import java.util.concurrent.atomic.AtomicInteger;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/**
 * One run's tasks and beats, done one at a time and in order. It moves between workers, but only by its own hand at the
 * end of a turn, so the run's state needs no lock.
 */
public final class RunExecutor implements Executor {
    private static final Logger LOG = LoggerFactory.getLogger(RunExecutor.class);

    /** Processor time, so that a run is not blamed for a pause of the whole thread. */
    private static final ThreadMXBean THREADS = ManagementFactory.getThreadMXBean();

    private final Scheduler scheduler;
    private final CpuBudget budget = new CpuBudget(System.nanoTime());
    private final Queue<Runnable> tasks = new ConcurrentLinkedQueue<>();
    private final AtomicInteger backlog = new AtomicInteger();
    private volatile Worker worker;
    /** While this is true the next beat will see to the tasks, so a new one need not wake the worker. */
    private volatile boolean beating;

    private Worker home;
    private @Nullable Player player;
    private boolean admitted;

    /** A run that wants to play. */
    public interface Player {
        /** A sixtieth of a second has passed. */
        void beat(int ticksForAFrame);

        /** Its wait for room is over. */
        void seated();
    }

    RunExecutor(Scheduler scheduler, Worker first) {
        this.scheduler = scheduler;
        worker = first;
        home = first;
    }

    @Override
    public void execute(Runnable task) {
        tasks.add(task);
        if (backlog.getAndIncrement() == 0 && !beating) {
            callOn(worker);
        }
    }

    public Future<?> after(Duration delay, Runnable task) {
        return scheduler.after(delay, () -> execute(task));
    }

    /** Whether it has asked to play, and has not yet been given room. */
    public boolean waiting() {
        return player != null && !admitted;
    }

    public int backlog() {
        return backlog.get();
    }

    /** Asks for beats. Like {@link #rest} and {@link #waiting}, it is only for the strand's own tasks. */
    public void play(Player wanting) {
        if (player == null) {
            player = wanting;
            scheduler.enter(this).ifPresent(this::sit);
        }
    }

    public void rest() {
        if (player != null) {
            player = null;
            admitted = false;
            scheduler.leave(this);
        }
    }

    /** The run may have left the queue, and even joined it again, by the time that it hears of this. */
    void offerSeat() {
        execute(() -> {
            if (player != null && !admitted) {
                scheduler.seatOf(this).ifPresent(this::sit);
                player.seated();
            }
        });
    }

    void beat(Worker here) {
        runTasks(here);
        if (admitted && player != null && belongsWith() == here) {
            long before = THREADS.getCurrentThreadCpuTime();
            Player playing = player;
            logFailure(() -> playing.beat(here.ticksForAFrame()));
            budget.spendOnBeat(THREADS.getCurrentThreadCpuTime() - before, System.nanoTime());
        }
        settle(here);
    }

    private void sit(Worker seat) {
        home = seat;
        admitted = true;
    }

    private void callOn(Worker there) {
        there.execute(() -> {
            // If the strand has moved since, it has called on its new worker itself.
            if (worker == there) {
                runTasks(there);
                settle(there);
            }
        });
    }

    /** Takes only those that wait now, so that a stream of them cannot keep the worker. */
    private void runTasks(Worker here) {
        for (int left = backlog.get(); left > 0 && belongsWith() == here; left--) {
            here.giveWay();
            long before = THREADS.getCurrentThreadCpuTime();
            logFailure(tasks.remove());
            backlog.decrementAndGet();
            budget.spend(THREADS.getCurrentThreadCpuTime() - before, System.nanoTime());
        }
    }

    private void settle(Worker here) {
        Worker next = belongsWith();
        boolean beatsHere = admitted && next == here;
        if (beatsHere != beating) {
            here.setBeating(this, beatsHere);
            beating = beatsHere;
        }
        if (next != here) {
            worker = next;
            callOn(next);
        } else if (!beatsHere && backlog.get() > 0) {
            callOn(here);
        }
    }

    private Worker belongsWith() {
        return budget.heavy() ? scheduler.forHeavyRuns() : home;
    }

    private static void logFailure(Runnable task) {
        try {
            task.run();
        } catch (RuntimeException failure) {
            LOG.error("A live run failed", failure);
        }
    }
}
