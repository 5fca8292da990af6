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
import java.util.concurrent.ScheduledThreadPoolExecutor;
import java.util.concurrent.ThreadPoolExecutor;
import java.util.concurrent.TimeUnit;
import java.util.function.LongConsumer;
import java.util.stream.IntStream;
import org.springframework.beans.factory.annotation.Value;
import org.springframework.stereotype.Component;

/** Decides which runs may play, and on which worker. Past capacity they wait their turn, so that the rest stay smooth. */
@Component
public class Scheduler {
    /** New runs wait once the beats would take this share of real time. The rest is for pages, storage and surprises. */
    private static final double MAX_BUSY = 0.8;

    /** So many cannot fill a worker while each keeps to its budget, so they need no measuring. */
    private static final double ALWAYS_ROOM = MAX_BUSY / CpuBudget.SHARE;

    /** A rush is let in by stages, each of at most this many times the runs whose cost is known. */
    private static final double MAX_GROWTH = 2;

    private static final Duration REVIEW = Duration.ofMillis(100);

    private final int capacity;
    private final List<LongConsumer> latenessListeners = new CopyOnWriteArrayList<>();
    private final List<Worker> workers = IntStream.rangeClosed(
                    1, Runtime.getRuntime().availableProcessors())
            .mapToObj(number -> new Worker("live-" + number, null, this::noteLateness))
            .toList();
    private final Worker forHeavyRuns = new Worker("live-heavy", new HeavyRunThrottle(this::busy), lateness -> {});
    private final ScheduledThreadPoolExecutor timer = new ScheduledThreadPoolExecutor(
            1, Thread.ofPlatform().name("live-timer").daemon().factory(), new ThreadPoolExecutor.DiscardPolicy());

    private final Map<RunExecutor, Worker> seats = new HashMap<>();
    private final Map<Worker, Integer> seated = new HashMap<>();
    private final SequencedSet<RunExecutor> queue = new LinkedHashSet<>();
    private boolean reviewPending;
    private int nextWorker;

    /** @param capacity the most runs that may play at once; 0 leaves it to the measured load */
    public Scheduler(@Value("${pinion.capacity:0}") int capacity) {
        this.capacity = capacity;
        timer.setRemoveOnCancelPolicy(true);
    }

    public synchronized RunExecutor newStrand() {
        return new RunExecutor(this, workers.get(Math.floorMod(nextWorker++, workers.size())));
    }

    /** Where runs that exceed their {@link CpuBudget} go, to slow only each other. */
    Worker forHeavyRuns() {
        return forHeavyRuns;
    }

    public Future<?> after(Duration delay, Runnable task) {
        return timer.schedule(task, delay.toNanos(), TimeUnit.NANOSECONDS);
    }

    /** The worker to play on. If that is empty the run is in the queue, and will be {@link RunExecutor#offerSeat offered one}. */
    synchronized Optional<Worker> enter(RunExecutor executor) {
        if (queue.isEmpty() && hasRoom()) {
            return Optional.of(seat(executor));
        }
        queue.add(executor);
        serveQueue();
        return Optional.empty();
    }

    synchronized Optional<Worker> seatOf(RunExecutor executor) {
        return Optional.ofNullable(seats.get(executor));
    }

    synchronized void leave(RunExecutor executor) {
        queue.remove(executor);
        seatOf(executor).ifPresent(worker -> seated.merge(worker, -1, Integer::sum));
        seats.remove(executor);
        serveQueue();
    }

    public synchronized int playing() {
        return seats.size();
    }

    public synchronized int waiting() {
        return queue.size();
    }

    /** From 0 for idle to 1 for workers that never rest. */
    public double busy() {
        return Math.min(1, workers.stream().mapToDouble(Worker::busy).average().orElse(0));
    }

    public void onBeat(LongConsumer lateness) {
        latenessListeners.add(lateness);
    }

    @PreDestroy
    public void stop() {
        timer.shutdownNow();
        workers.forEach(Worker::stop);
        forHeavyRuns.stop();
    }

    private boolean hasRoom() {
        double affordable = workers.stream().mapToDouble(Scheduler::affordable).sum();
        return (capacity == 0 || seats.size() < capacity) && seats.size() - forHeavyRuns.playing() + 1 <= affordable;
    }

    /** How many runs it could play, if they all cost what its present ones do. */
    private static double affordable(Worker worker) {
        return Math.max(ALWAYS_ROOM, Math.min(MAX_GROWTH * worker.playing(), MAX_BUSY / worker.busyForEachRun()));
    }

    private Worker seat(RunExecutor executor) {
        Worker quietest = workers.stream()
                .min(Comparator.comparing(worker -> seated.getOrDefault(worker, 0)))
                .orElseThrow();
        seats.put(executor, quietest);
        seated.merge(quietest, 1, Integer::sum);
        return quietest;
    }

    private void serveQueue() {
        while (!queue.isEmpty() && hasRoom()) {
            RunExecutor first = queue.removeFirst();
            seat(first);
            first.offerSeat();
        }
        // Room also comes from the load falling, of which nobody tells.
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
