package dev.pinion.storage;

import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.Locale;
import java.util.OptionalLong;
import java.util.stream.IntStream;
import org.h2.mvstore.DataUtils;
import org.h2.mvstore.MVStore;
import org.h2.mvstore.Page;
import org.h2.mvstore.db.MVPrimaryIndex;

/**
 * Tells whether a table's rows have changed, without reading them and at no cost to whoever writes them. H2 never changes a
 * page: it writes a new one, at a position that no page has had. So a hash of the positions of the leaves that hold a range
 * of ids is a version of that range, and the inner pages of the table's tree have all of those positions.
 */
final class H2RangeVersions {
    private final int width;
    private final long[] hashes;
    private final BitSet unwritten = new BitSet();

    private H2RangeVersions(MVStore store, int width, int count) {
        this.width = width;
        hashes = new long[count];
        // A file that is opened again after a failed write uses the lost positions again.
        Arrays.fill(hashes, System.identityHashCode(store));
    }

    /** One for each of the first {@code count} ranges of {@code width} ids. */
    static List<OptionalLong> read(org.h2.engine.Database engine, String table, int width, int count) {
        var session = engine.getSystemSession();
        var rows = (MVPrimaryIndex) engine.getMainSchema()
                .getTableOrView(session, table.toUpperCase(Locale.ROOT))
                .getScanIndex(session);
        if (rows.getMainIndexColumn() < 0) {
            throw new IllegalStateException("H2 does not keep the rows of " + table + " by their ids");
        }
        MVStore store = engine.getStore().getMvStore();
        var versions = new H2RangeVersions(store, width, count);
        // As a statement does, so that compacting frees no page of the tree meanwhile.
        MVStore.TxCounter inUse = store.registerVersionUsage();
        try {
            versions.addPage(rows.getMVMap().getRootPage(), 0, (long) width * count - 1);
        } finally {
            store.deregisterVersionUsage(inUse);
        }
        return IntStream.range(0, count)
                .mapToObj(range ->
                        versions.unwritten.get(range) ? OptionalLong.empty() : OptionalLong.of(versions.hashes[range]))
                .toList();
    }

    /** The page is where the ids from {@code first} to {@code last} are, or would be put. */
    private void addPage(Page<Long, ?> page, long first, long last) {
        if (page.isLeaf()) {
            addLeaf(page.getPos(), first, last);
            return;
        }
        for (int child = 0; child <= page.getKeyCount(); child++) {
            long from = child == 0 ? first : Math.max(first, page.getKey(child - 1));
            long to = child == page.getKeyCount() ? last : Math.min(last, page.getKey(child) - 1);
            long position = page.getChildPagePos(child);
            if (from > to) {
                continue;
            }
            if (DataUtils.isPageSaved(position) && DataUtils.isLeafPosition(position)) {
                addLeaf(position, from, to);
            } else {
                addPage(page.getChildPage(child), from, to);
            }
        }
    }

    private void addLeaf(long position, long first, long last) {
        for (int range = (int) (first / width); range <= last / width; range++) {
            hashes[range] = mix(hashes[range] ^ position);
            if (!DataUtils.isPageSaved(position)) {
                unwritten.set(range);
            }
        }
    }

    /** SplitMix64's finaliser, in which each bit of the input bears on all 64. */
    private static long mix(long bits) {
        bits = (bits ^ (bits >>> 30)) * 0xbf58476d1ce4e5b9L;
        bits = (bits ^ (bits >>> 27)) * 0x94d049bb133111ebL;
        return bits ^ (bits >>> 31);
    }
}
