package dev.pinion.storage;

import java.sql.SQLException;
import java.time.Duration;
import org.h2.mvstore.MVStore;
import org.h2.mvstore.RandomAccessStore;

/**
 * Keeps the H2 file in proportion to its rows. Each commit writes a new chunk of the file, and one live page pins a
 * whole chunk. H2's own thread would gather those pages, but {@link H2Commits} turns it off, and no SQL does the
 * same to an open database. So this reaches into the store.
 *
 * @param age how old a chunk must be before it is rewritten or reused. It saves work, and has no part in safety
 */
record H2Compaction(Duration age) {
    /** Most chunks die by themselves within this time. */
    static final Duration USUAL_AGE = Duration.ofSeconds(3);

    /** Below this share of live data, in the chunks or in the file, tidying is worth its writes. */
    private static final int FILL_PERCENT = 60;

    /** Commits wait while this much is rewritten. */
    private static final int BYTES_PER_STEP = 2 << 20;

    /** A smaller file is so much bookkeeping that tidying it would never end. */
    private static final int SMALLEST_TIDIED = 2 << 20;

    /** Moving chunks takes several syncs for each, so the file shrinks only while nobody is writing. */
    void step(MVStore store, boolean idle) throws SQLException {
        store.setRetentionTime((int) age.toMillis());
        var file = (RandomAccessStore) store.getFileStore();
        if (file.size() < SMALLEST_TIDIED) {
            return;
        }
        if (file.getChunksFillRate() < FILL_PERCENT) {
            store.executeFilestoreOperation(file::dropUnusedChunks);
            store.compact(FILL_PERCENT, BYTES_PER_STEP);
            H2Commits.of(store).flush();
        }
        if (idle && file.getFillRate() < FILL_PERCENT) {
            H2Commits.of(store).withChangesPaused(() -> file.compactMoveChunks(FILL_PERCENT, BYTES_PER_STEP, store));
        }
    }
}
