package dev.pinion.live.replay;

import dev.pinion.refusal.RefusedException;
import java.time.Duration;
import java.util.HashMap;
import java.util.Map;
import java.util.concurrent.Semaphore;
import java.util.concurrent.TimeUnit;
import java.util.function.Supplier;

/**
 * Limits the replays that are asked for at once. Each one that waits holds a thread of the web server, and each in its
 * turn holds a recording and a core. An account has one turn at a time, so it always leaves one for others.
 */
final class ReplayQueue {
    /** A teacher who clicks down a list of attempts leaves a few behind. */
    static final int MAX_FOR_EACH_ACCOUNT = 5;

    /** A class at once, and a small share of the web server's 200 threads. */
    static final int MAX_IN_ALL = 40;

    private static final Duration MAX_WAIT = Duration.ofSeconds(20);
    private static final String BUSY = "The server is busy with other replays. Try again in a moment.";

    private static final class Line {
        final Semaphore turn = new Semaphore(1, true);
        int length;
    }

    /** One request's place. It is kept until the answer has been sent, which a slow reader can make long. */
    final class Place implements AutoCloseable {
        private final long account;
        private final Line line;

        private Place(long account, Line line) {
            this.account = account;
            this.line = line;
        }

        /** @throws RefusedException if its turn does not come in time */
        <T> T inTurn(Supplier<T> work) {
            long deadline = System.nanoTime() + MAX_WAIT.toNanos();
            return holding(line.turn, deadline, () -> holding(turns, deadline, work));
        }

        @Override
        public void close() {
            leave(account, line);
        }
    }

    private final Semaphore turns;
    private final Map<Long, Line> lines = new HashMap<>();
    private int places;

    ReplayQueue(int turns) {
        this.turns = new Semaphore(turns, true);
    }

    /** @throws RefusedException at once, if the account or the server has too many */
    synchronized Place join(long account) {
        Line line = lines.getOrDefault(account, new Line());
        if (line.length >= MAX_FOR_EACH_ACCOUNT) {
            throw new RefusedException("You have too many replays loading at once. Try again in a moment.");
        }
        if (places >= MAX_IN_ALL) {
            throw new RefusedException(BUSY);
        }
        lines.put(account, line);
        line.length++;
        places++;
        return new Place(account, line);
    }

    private synchronized void leave(long account, Line line) {
        places--;
        if (--line.length == 0) {
            lines.remove(account);
        }
    }

    private static <T> T holding(Semaphore semaphore, long deadline, Supplier<T> work) {
        try {
            if (!semaphore.tryAcquire(deadline - System.nanoTime(), TimeUnit.NANOSECONDS)) {
                throw new RefusedException(BUSY);
            }
        } catch (InterruptedException stopping) {
            Thread.currentThread().interrupt();
            throw new RefusedException(BUSY);
        }
        try {
            return work.get();
        } finally {
            semaphore.release();
        }
    }
}
