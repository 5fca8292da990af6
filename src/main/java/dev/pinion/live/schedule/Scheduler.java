package dev.pinion.live.schedule;

import jakarta.annotation.PreDestroy;
import java.time.Duration;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.SequencedSet;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.Future;
import java.util.function.LongConsumer;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.springframework.beans.factory.annotation.Value;
import org.springframework.stereotype.Component;

/** Decides which runs may play, and on which worker. Past capacity they wait their turn, so that the rest stay smooth. */
@Component
public class Scheduler {
    /** New runs wait once the workers would be busy for this share of real time. The rest is for pages, storage and catching up. */
    private static final double MAX_BUSY = 0.7;

    /** So many cannot fill a worker while each keeps to its budget, so they need no measuring. */
    private static final double ALWAYS_ROOM = MAX_BUSY / CpuBudget.SHARE;

    /** A rush is let in by stages, each of at most this many times the runs whose cost is known. */
    private static final double MAX_GROWTH = 2;

    private static final Duration REVIEW = Duration.ofMillis(100);

    private final int capacity;
    private final List<LongConsumer> latenessListeners = new CopyOnWriteArrayList<>();
    private final Cpu cpu;
    private final List<Worker> workers;
    private final Worker forHeavyRuns;
    private final Cpu.TaskThread timer;

    private final Map<RunExecutor, Worker> assigned = new HashMap<>();
    private final Map<Worker, Integer> runsOn = new HashMap<>();
    private final SequencedSet<RunExecutor> queue = new LinkedHashSet<>();
    private boolean reviewPending;
    private int nextWorker;

    /** @param capacity the most runs that may play at once; 0 leaves it to the measured load */
    public Scheduler(Cpu cpu, @Value("${pinion.capacity:0}") int capacity) {
        this.cpu = cpu;
        this.capacity = capacity;
        workers = IntStream.rangeClosed(1, cpu.cores())
                .mapToObj(number -> new Worker(cpu, "live-" + number, null, this::noteLateness))
                .toList();
        forHeavyRuns = new Worker(cpu, "live-heavy", new HeavyRunThrottle(cpu, this::busy), lateness -> {});
        timer = cpu.newThread("live-timer");
    }

    public synchronized RunExecutor newExecutor() {
        return new RunExecutor(this, cpu, workers.get(Math.floorMod(nextWorker++, workers.size())));
    }

    /** Where runs that exceed their {@link CpuBudget} go, to slow only each other. */
    Worker forHeavyRuns() {
        return forHeavyRuns;
    }

    public Future<?> after(Duration delay, Runnable task) {
        return timer.schedule(task, delay.toNanos());
    }

    /** The worker to play on. If that is empty the run is in the queue, and will be told when it has one. */
    synchronized Optional<Worker> enter(RunExecutor run) {
        if (queue.isEmpty() && hasRoom()) {
            return Optional.of(assign(run));
        }
        queue.add(run);
        serveQueue();
        return Optional.empty();
    }

    synchronized Optional<Worker> workerOf(RunExecutor run) {
        return Optional.ofNullable(assigned.get(run));
    }

    synchronized void leave(RunExecutor run) {
        queue.remove(run);
        workerOf(run).ifPresent(worker -> runsOn.merge(worker, -1, Integer::sum));
        assigned.remove(run);
        serveQueue();
    }

    public synchronized int playing() {
        return assigned.size();
    }

    public synchronized int waiting() {
        return queue.size();
    }

    /** From 0 for idle to 1 for workers that never rest. */
    public double busy() {
        return Math.min(1, workers.stream().mapToDouble(Worker::busy).average().orElse(0));
    }

    /** The names of the workers that have stopped making progress. */
    public List<String> stuckWorkers() {
        return Stream.concat(workers.stream(), Stream.of(forHeavyRuns))
                .filter(Worker::isStuck)
                .map(worker -> worker.name)
                .toList();
    }

    public void onCycle(LongConsumer lateness) {
        latenessListeners.add(lateness);
    }

    @PreDestroy
    public void stop() {
        timer.stop();
        workers.forEach(Worker::stop);
        forHeavyRuns.stop();
    }

    private boolean hasRoom() {
        double affordable = workers.stream().mapToDouble(Scheduler::affordable).sum();
        return (capacity == 0 || assigned.size() < capacity)
                && assigned.size() - forHeavyRuns.playing() + 1 <= affordable;
    }

    /** How many runs it could play, if they all cost what its present ones do. */
    private static double affordable(Worker worker) {
        return Math.max(ALWAYS_ROOM, Math.min(MAX_GROWTH * worker.playing(), MAX_BUSY / worker.busyForEachRun()));
    }

    private Worker assign(RunExecutor run) {
        // By cost and not by count, since one scene can take fifty times as long as another.
        Worker quietest = workers.stream()
                .min(Comparator.comparingDouble(worker -> runsOn.getOrDefault(worker, 0) / affordable(worker)))
                .orElseThrow();
        assigned.put(run, quietest);
        runsOn.merge(quietest, 1, Integer::sum);
        return quietest;
    }

    private void serveQueue() {
        while (!queue.isEmpty() && hasRoom()) {
            RunExecutor first = queue.removeFirst();
            assign(first);
            first.notifyAdmitted();
        }
        // Room also comes from the load falling, which raises no event.
        if (!queue.isEmpty() && !reviewPending) {
            reviewPending = true;
            var unused = after(REVIEW, this::review);
        }
    }

    private synchronized void review() {
        reviewPending = false;
        serveQueue();
    }

    private void noteLateness(long nanos) {
        latenessListeners.forEach(listener -> listener.accept(nanos));
    }
}
