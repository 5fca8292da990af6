package dev.pinion.live.relay;

import dev.pinion.live.play.WallSnapshot;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.function.Supplier;

/** The runs that one class has on other nodes. Reading them is what keeps those nodes sending. For one thread. */
public final class RemoteRuns implements Supplier<Map<Long, WallSnapshot>> {

    private final WallTables tables;
    private final long classId;
    private Map<Long, WallSnapshot> latest = Map.of();
    private long renewedAt = System.nanoTime() - WallTables.RENEWAL.toNanos();

    RemoteRuns(WallTables tables, long classId) {
        this.tables = tables;
        this.classId = classId;
    }

    /** The one that each student used last, by their id. */
    @Override
    public Map<Long, WallSnapshot> get() {
        if (System.nanoTime() - renewedAt >= WallTables.RENEWAL.toNanos()) {
            renewedAt = System.nanoTime();
            tables.watch(classId);
        }
        var now = new HashMap<Long, WallSnapshot>();
        for (WallTables.Tile tile : tables.tiles(classId)) {
            Optional<WallSnapshot> before = Optional.ofNullable(latest.get(tile.student()));
            before.filter(known -> known.attempt().equals(tile.attempt()))
                    .map(WallSnapshot::world)
                    .or(() -> tables.world(tile))
                    .map(world -> new WallSnapshot(world, tile.status(), tile.frame(), tile.usedAt()))
                    .or(() -> before)
                    .ifPresent(snapshot -> now.put(tile.student(), snapshot));
        }
        latest = now;
        return now;
    }
}
