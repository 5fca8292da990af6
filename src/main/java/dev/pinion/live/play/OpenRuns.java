package dev.pinion.live.play;

import dev.pinion.account.Account;
import dev.pinion.refusal.RefusedException;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.springframework.beans.factory.annotation.Autowired;
import org.springframework.stereotype.Component;

/** Whose runs are open on this node, and which of them give way when there is no room for more. */
@Component
final class OpenRuns {
    /** Enough for a few tabs. */
    static final int MAX_FOR_EACH_STUDENT = 4;

    private static final double SHARE_OF_HEAP = 0.3;

    /** Runs grow as they play. They are stopped for it only past this much more than new ones are let into. */
    private static final double ROOM_TO_GROW = 1.2;

    private static final String FULL = "The server has too many scenes open just now. Try again in a minute.";

    /** @param owner whose page plays it */
    record Entry(Account owner, LiveRun run, boolean preview) {}

    private final long budget;

    /** Oldest first. */
    private final Map<Long, List<Entry>> byOwner = new HashMap<>();

    @Autowired
    OpenRuns() {
        this((long) (SHARE_OF_HEAP * Runtime.getRuntime().maxMemory()));
    }

    /** @param budget bytes for all runs, as {@link LiveRun#bytes} estimates them */
    OpenRuns(long budget) {
        this.budget = budget;
    }

    /**
     * Makes room by closing abandoned runs. Since anyone can be many guests, their runs also give way to a member's.
     *
     * @throws RefusedException if there is none to be made
     */
    synchronized void add(Entry entry) {
        List<Entry> own = of(entry.owner());
        if (own.size() >= MAX_FOR_EACH_STUDENT) {
            evict(
                    own.stream()
                            .min(Comparator.comparing(other -> other.run().attached()))
                            .orElseThrow(),
                    "This scene was stopped because you have too many open in other tabs.");
        }
        while (bytes() + entry.run().bytes() > budget) {
            evict(
                    abandoned()
                            .or(() -> longestUnused(all().filter(other ->
                                    other.owner().guest() && !entry.owner().guest())))
                            .orElseThrow(() -> new RefusedException(FULL)),
                    "This scene was stopped to make room for others, because the server is full.");
        }
        byOwner.computeIfAbsent(entry.owner().id(), id -> new ArrayList<>()).add(entry);
    }

    /** Call when a run has grown. */
    synchronized void keepWithinBudget() {
        while (bytes() > ROOM_TO_GROW * budget) {
            Entry largest = all().max(
                            Comparator.comparingLong(entry -> entry.run().bytes()))
                    .orElseThrow();
            // One huge run must not cost everyone whose Wi-Fi has dropped their place.
            evict(
                    largest.run().bytes() > budget / 10 ? largest : abandoned().orElse(largest),
                    "This scene was stopped because the server is short of memory.");
        }
    }

    synchronized void remove(Entry entry) {
        List<Entry> own = byOwner.get(entry.owner().id());
        if (own != null && own.remove(entry) && own.isEmpty()) {
            byOwner.remove(entry.owner().id());
        }
    }

    synchronized List<Entry> of(Account owner) {
        return List.copyOf(byOwner.getOrDefault(owner.id(), List.of()));
    }

    synchronized List<LiveRun> runs() {
        return all().map(Entry::run).toList();
    }

    private long bytes() {
        return all().mapToLong(entry -> entry.run().bytes()).sum();
    }

    private Optional<Entry> abandoned() {
        return longestUnused(all().filter(entry -> entry.run().abandoned()));
    }

    private static Optional<Entry> longestUnused(Stream<Entry> entries) {
        return entries.min(Comparator.comparingLong(entry -> entry.run().usedAt()));
    }

    private Stream<Entry> all() {
        return byOwner.values().stream().flatMap(List::stream);
    }

    private void evict(Entry entry, String reason) {
        remove(entry);
        entry.run().evict(reason);
    }
}
