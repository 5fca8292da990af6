package dev.pinion.live.schedule;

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
 * One run's tasks and cycles, done one at a time and in order. It moves between workers, but only from the worker that has it, after its
 * tasks there, so the run's state needs no lock.
 */
public final class RunExecutor implements Executor {
    private static final Logger LOG = LoggerFactory.getLogger(RunExecutor.class);

    private final Scheduler scheduler;
    private final Cpu cpu;
    /** Spent in processor time, so that a run is not blamed for a pause of the whole thread. */
    private final CpuBudget budget;

    private final Queue<Runnable> tasks = new ConcurrentLinkedQueue<>();
    private final AtomicInteger backlog = new AtomicInteger();
    private volatile Worker worker;
    /** While this is true the next cycle will see to the tasks, so a new one need not wake the worker. */
    private volatile boolean cycling;

    private Worker home;
    private @Nullable Player player;
    private boolean admitted;
    private int maySkip;
    private int skipped;

    /** Whether it has had a cycle since it began to play. */
    private boolean steady;

    /** True while its work is on the stack. A long tick of its own may have the worker come to it again. */
    private boolean entered;

    /** A run that wants to play. */
    public interface Player {
        /** A sixtieth of a second has passed. Returns how many of the next cycles may be skipped. */
        int cycle(int ticksPerFrame);

        /** So many cycles have been skipped. It is told before any task or cycle that follows them. */
        void skipped(int cycles);

        /** Its wait for room is over. */
        void admitted();
    }

    RunExecutor(Scheduler scheduler, Cpu cpu, Worker first) {
        this.cpu = cpu;
        budget = new CpuBudget(cpu.now());
        this.scheduler = scheduler;
        worker = first;
        home = first;
    }

    @Override
    public void execute(Runnable task) {
        tasks.add(task);
        if (backlog.getAndIncrement() == 0 && !cycling) {
            wake(worker);
        }
    }

    public Future<?> after(Duration delay, Runnable task) {
        return scheduler.after(delay, () -> execute(task));
    }

    /** Whether it has asked to play, and has not yet been given room. */
    public boolean waiting() {
        return player != null && !admitted;
    }

    /** Whether it has been moved away from the others for what it costs. Only for the executor's own tasks. */
    public boolean isHeavy() {
        return budget.heavy();
    }

    public int backlog() {
        return backlog.get();
    }

    /** Asks for cycles. Like {@link #stopPlaying} and {@link #waiting}, it is only for the executor's own tasks. */
    public void play(Player wanting) {
        if (player == null) {
            player = wanting;
            scheduler.enter(this).ifPresent(this::admit);
        }
    }

    public void stopPlaying() {
        if (player != null) {
            player = null;
            admitted = false;
            steady = false;
            scheduler.leave(this);
        }
    }

    /** The run may have left the queue, and even joined it again, by the time that it hears of this. */
    void notifyAdmitted() {
        execute(() -> {
            if (player != null && !admitted) {
                scheduler.workerOf(this).ifPresent(this::admit);
                player.admitted();
            }
        });
    }

    /** Only for that worker's thread. */
    boolean isCyclingOn(Worker here) {
        return worker == here && cycling;
    }

    boolean isSteady() {
        return steady;
    }

    void cycle(Worker here) {
        if (skipped < maySkip && backlog.get() == 0) {
            skipped++;
        } else {
            visit(here, true);
        }
    }

    private void visit(Worker here, boolean cycle) {
        if (entered) {
            return;
        }
        entered = true;
        try {
            reportSkipped();
            runTasks(here);
            if (cycle && admitted && player != null && properWorker() == here) {
                long before = here.cpuTime();
                Player playing = player;
                logFailure(() -> maySkip = playing.cycle(here.ticksPerFrame()));
                steady = admitted;
                budget.spendOnCycle(here.cpuTime() - before, cpu.now());
            }
        } finally {
            entered = false;
            reschedule(here);
        }
    }

    private void reportSkipped() {
        Player playing = player;
        int cycles = skipped;
        skipped = 0;
        maySkip = 0;
        if (playing != null && cycles > 0) {
            logFailure(() -> playing.skipped(cycles));
        }
    }

    private void admit(Worker given) {
        home = given;
        admitted = true;
    }

    private void wake(Worker there) {
        there.execute(() -> {
            // If the executor has moved since, it has woken its new worker itself.
            if (worker == there) {
                visit(there, false);
            }
        });
    }

    /** Takes only those that wait now, and none past a cycle's time, so that a stream of them cannot keep the worker. */
    private void runTasks(Worker here) {
        long deadline = cpu.now() + Worker.CYCLE_NANOS;
        for (int left = backlog.get(); left > 0 && properWorker() == here && cpu.now() < deadline; left--) {
            here.yieldToOthers();
            long before = here.cpuTime();
            try {
                logFailure(tasks.remove());
            } finally {
                backlog.decrementAndGet();
            }
            budget.spend(here.cpuTime() - before, cpu.now());
        }
    }

    private void reschedule(Worker here) {
        Worker next = properWorker();
        boolean cyclesHere = admitted && next == here;
        if (cyclesHere != cycling) {
            here.setCycling(this, cyclesHere);
            cycling = cyclesHere;
        }
        if (next != here) {
            worker = next;
            wake(next);
        } else if (!cyclesHere && backlog.get() > 0) {
            wake(here);
        }
    }

    private Worker properWorker() {
        return budget.heavy() ? scheduler.forHeavyRuns() : home;
    }

    private static void logFailure(Runnable task) {
        try {
            task.run();
        } catch (Throwable failure) {
            LOG.error("A live run failed", failure);
        }
    }
}
