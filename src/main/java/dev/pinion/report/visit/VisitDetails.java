package dev.pinion.report.visit;

import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.function.BiConsumer;
import java.util.function.Consumer;

/**
 * Reads the rows that hang on some visits, such as their hints. It names the visits by id, in order, because a join
 * would make the database find them all again for each table. Ids that lie close together are read as a range.
 */
public final class VisitDetails<T extends VisitDetails.Visit> {
    /** H2 compares each row that it finds with the whole list. */
    private static final int LISTED_AT_A_TIME = 50;

    /** A range is read if at least one in this many of its visits is wanted. */
    private static final int MAX_SPREAD = 4;

    public interface Visit {
        long id();
    }

    private final RowSource source;
    private final List<T> visits;
    private final long[] ids;

    VisitDetails(RowSource source, List<T> visits) {
        this.source = source;
        this.visits =
                visits.stream().sorted(Comparator.comparingLong(Visit::id)).toList();
        ids = this.visits.stream().mapToLong(Visit::id).toArray();
    }

    /** The query selects {@code visit_id} first, and has {@code %s} where the condition on it goes */
    public void read(String query, BiConsumer<T, Row> reader) {
        read(query, query, reader);
    }

    /** Each row has a visit's id, and that of a task which was assisted. */
    public void readAssisted(BiConsumer<T, Row> reader) {
        // H2 can use the index by credit for a range. For a list, it would read everyone's assisted tasks from it.
        String all = "select visit_id, task_id, credit from completion where %s";
        read(all + " and credit = 'ASSISTED'", all, (visit, row) -> {
            if (row.getString(3).equals("ASSISTED")) {
                reader.accept(visit, row);
            }
        });
    }

    private void read(String ofRange, String ofList, BiConsumer<T, Row> reader) {
        Consumer<Row> ifWanted = row -> {
            int index = indexOf(row.getLong(1));
            if (index >= 0) {
                reader.accept(visits.get(index), row);
            }
        };
        int first = 0;
        while (first < ids.length) {
            int end = indexFrom(ids[first] + VisitBatches.IDS_AT_A_TIME);
            if (end - first > LISTED_AT_A_TIME && ids[end - 1] - ids[first] < (long) (end - first) * MAX_SPREAD) {
                source.query(ofRange.replace("%s", "visit_id between ? and ?"), List.of(ids[first], ids[end - 1]))
                        .forEach(ifWanted);
            } else {
                end = Math.min(first + LISTED_AT_A_TIME, ids.length);
                // H2 uses no index for an array that is given as one parameter.
                source.query(
                                ofList.replace("%s", "visit_id in (?" + ", ?".repeat(end - first - 1) + ")"),
                                Arrays.stream(ids, first, end).boxed().toList())
                        .forEach(ifWanted);
            }
            first = end;
        }
    }

    /** Negative if it is not wanted. Where all of a range is wanted, there is no need to search. */
    private int indexOf(long id) {
        long unbroken = id - ids[0];
        return unbroken < ids.length && ids[(int) unbroken] == id ? (int) unbroken : Arrays.binarySearch(ids, id);
    }

    private int indexFrom(long id) {
        int found = Arrays.binarySearch(ids, id);
        return found >= 0 ? found : -found - 1;
    }
}
