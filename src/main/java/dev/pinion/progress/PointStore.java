package dev.pinion.progress;

import dev.pinion.catalog.StepRef;
import dev.pinion.scene.DataPoint;
import dev.pinion.scene.Measurements;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.springframework.jdbc.core.simple.JdbcClient;

/** Reads the points that attempts have measured. One from before an edit is left out if that changed what is measured. */
class PointStore {

    private static final String SELECT = """
            select attempt.id, account_id, point_x, point_y, revision, step_id
            from visit join attempt on visit_id = visit.id
            where point_x is not null and %s order by attempt.id""";

    private static final String OF_CLASS =
            "lesson_id = ? and step_id = ? and account_id in (select account_id from membership where class_id = ?)";

    private record Row(MeasuredPoint point, String revision, String storedStep) {}

    private final JdbcClient jdbc;
    private final PastRevisions revisions;

    PointStore(JdbcClient jdbc, PastRevisions revisions) {
        this.jdbc = jdbc;
        this.revisions = revisions;
    }

    List<MeasuredPoint> ofRecord(long recordId, StepRef stepRef) {
        return read(jdbc.sql(SELECT.formatted("visit.id = ?")).param(recordId), stepRef);
    }

    /** The step must be as it is served. */
    List<MeasuredPoint> ofClass(long classId, StepRef stepRef) {
        return read(
                jdbc.sql(SELECT.formatted(OF_CLASS))
                        .params(stepRef.lesson().id(), stepRef.step().id(), classId),
                stepRef);
    }

    /** With those that are left out. */
    int countAll(long classId, StepRef stepRef) {
        return jdbc.sql("select count(point_x) from visit join attempt on visit_id = visit.id where " + OF_CLASS)
                .params(stepRef.lesson().id(), stepRef.step().id(), classId)
                .query(Integer.class)
                .single();
    }

    private List<MeasuredPoint> read(JdbcClient.StatementSpec query, StepRef stepRef) {
        List<Row> rows = query.query((row, number) -> new Row(
                        new MeasuredPoint(
                                row.getLong(1), row.getLong(2), new DataPoint(row.getDouble(3), row.getDouble(4))),
                        row.getString(5),
                        row.getString(6)))
                .list();
        var comparable = new HashMap<>(Map.of(stepRef.revision().hash(), true));
        return rows.stream()
                .filter(row -> comparable.computeIfAbsent(row.revision(), other -> isComparable(row, stepRef)))
                .map(Row::point)
                .toList();
    }

    private boolean isComparable(Row row, StepRef now) {
        return revisions
                .step(row.revision(), row.storedStep())
                .flatMap(then -> then.step().scene())
                .flatMap(then -> now.step().scene().filter(scene -> Measurements.areAlike(then, scene)))
                .isPresent();
    }
}
