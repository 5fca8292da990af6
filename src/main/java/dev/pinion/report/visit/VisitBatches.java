package dev.pinion.report.visit;

import dev.pinion.storage.IdRange;
import dev.pinion.storage.PagedQuery;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.Optional;
import java.util.function.LongPredicate;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Component;

/**
 * Divides the visits that a report needs into batches. Its callers check who is asking.
 *
 * <p>A student's visits lie all over the table, and H2 decodes a whole page to reach one row. Reading a large class student
 * by student would decode each page again and again once the table outgrows the cache. So a large class is read in ranges
 * of ids, which takes each page once and can use the {@link RangeCache}. Only a small one is looked up by its members.
 */
@Component
public class VisitBatches {
    /** These keep a result small enough that H2 holds it in memory, and not in a file. */
    public static final int IDS_AT_A_TIME = 1000;

    public static final int MEMBERS_AT_A_TIME = 200;

    /** Looking up one student's visits takes about as long as reading this many in order. */
    private static final int CACHED_VISITS_WORTH_A_LOOKUP = 500;

    /** Without the cache, ranges are only for a class that has most of the school's visits. */
    private static final int VISITS_WORTH_A_LOOKUP = 100;

    /** The ids come from an index alone, and the rows are then read in order of id. */
    private static final String OF_MEMBERS = """
            id in (select own.id from membership join visit own on own.account_id = membership.account_id
                   where class_id = ? and membership.account_id between ? and ? %s)""";

    private final JdbcClient jdbc;
    private final RowSource database;
    private final RangeCache cache;

    VisitBatches(JdbcClient jdbc) {
        this.jdbc = jdbc;
        database = RowSource.asking(jdbc);
        cache = new RangeCache(database);
    }

    /** In one lesson, or if that is empty, in all. */
    public List<VisitBatch> ofClass(long classId, Optional<String> lessonId) {
        List<Long> members = members(classId);
        if (members.size() > MEMBERS_AT_A_TIME) {
            List<IdRange> all = allRanges();
            boolean cached = all.stream().anyMatch(range -> range.version().isPresent());
            long worthScanning =
                    (long) members.size() * (cached ? CACHED_VISITS_WORTH_A_LOOKUP : VISITS_WORTH_A_LOOKUP);
            if (all.getLast().first() <= worthScanning) {
                return ranges(all, lessonId, among(members));
            }
        }
        String condition = OF_MEMBERS.formatted(lessonId.isPresent() ? "and own.lesson_id = ?" : "");
        var batches = new ArrayList<VisitBatch>();
        for (int first = 0; first < members.size(); first += MEMBERS_AT_A_TIME) {
            List<Long> some = members.subList(first, Math.min(first + MEMBERS_AT_A_TIME, members.size()));
            var parameters = new ArrayList<Object>(List.of(classId, some.getFirst(), some.getLast()));
            lessonId.ifPresent(parameters::add);
            batches.add(new VisitBatch(database, condition, parameters, student -> true));
        }
        return batches;
    }

    /** In one lesson, or if that is empty, in all. */
    public List<VisitBatch> ofSchool(Optional<String> lessonId) {
        return ranges(allRanges(), lessonId, student -> true);
    }

    /**
     * Newest first. Undoing a reset puts an old visit in the place of a newer one, and a reader that went the other way
     * could pass the old one before that and the new one after it.
     */
    public static List<VisitBatch> inOrderForGrades(List<VisitBatch> batches) {
        return batches.reversed();
    }

    /** Their ids, in order. */
    public List<Long> members(long classId) {
        return PagedQuery.list(jdbc.sql("""
                        select account_id from membership where class_id = :class and account_id > :after
                        order by class_id, account_id limit :limit""").param("class", classId), (row, number) -> row.getLong(1), id -> id);
    }

    private List<VisitBatch> ranges(List<IdRange> all, Optional<String> lessonId, LongPredicate students) {
        return all.stream()
                .map(range -> new VisitBatch(
                        cache.of(range),
                        "id between ? and ? and account_id is not null",
                        List.of(range.first(), range.last()),
                        students))
                // The slash puts the lesson's index out of reach, or H2 would read all of it for each range.
                .map(batch -> lessonId.map(id -> batch.where("lesson_id || '/' = ?", id + "/"))
                        .orElse(batch))
                .toList();
    }

    /** @param ids in order */
    private static LongPredicate among(List<Long> ids) {
        long first = ids.getFirst();
        long last = ids.getLast();
        var present = new BitSet();
        ids.forEach(id -> present.set(Math.toIntExact(id - first)));
        return id -> id >= first && id <= last && present.get((int) (id - first));
    }

    private List<IdRange> allRanges() {
        return IdRange.allOf(jdbc, "visit", IDS_AT_A_TIME);
    }
}
