package dev.pinion.report;

import dev.pinion.catalog.Catalog;
import dev.pinion.catalog.Revision;
import dev.pinion.lesson.Lesson;
import dev.pinion.progress.Credit;
import dev.pinion.school.Account;
import dev.pinion.school.Classes;
import dev.pinion.school.Person;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.springframework.jdbc.core.RowCallbackHandler;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Service;

/** Reads a class's grid, for whoever manages the class. It takes the same few queries however large the class is. */
@Service
public class Grids {
    private static final String VISITS = """
             from membership join visit on visit.account_id = membership.account_id %s
            where class_id = ? and lesson_id = ?""";

    private record Cell(long student, String step) {}

    private final JdbcClient jdbc;
    private final Classes classes;
    private final Catalog catalog;

    Grids(JdbcClient jdbc, Classes classes, Catalog catalog) {
        this.jdbc = jdbc;
        this.classes = classes;
        this.catalog = catalog;
    }

    /** The lessons that anyone in the class has begun, the one worked on last first. */
    public List<Lesson> begun(Account actor, long classId) {
        classes.get(actor, classId);
        return jdbc.sql("""
                select lesson_id from membership join visit on visit.account_id = membership.account_id
                where class_id = ? and begun group by lesson_id order by max(active_at) desc, lesson_id""").param(classId).query((row, number) -> catalog.find(row.getString(1))).list().stream()
                .flatMap(Optional::stream)
                .map(Revision::lesson)
                .toList();
    }

    public ClassGrid of(Account actor, long classId, Lesson lesson) {
        List<Person> members = classes.members(actor, classId);
        Map<Cell, Effort> efforts = efforts(classId, lesson);
        return new ClassGrid(
                lesson,
                members.stream()
                        .map(Person::account)
                        .map(student -> new ClassGrid.Row(
                                student,
                                lesson.steps().stream()
                                        .map(step -> Optional.ofNullable(efforts.get(new Cell(student.id(), step.id())))
                                                .map(effort -> effort.standing(step))
                                                .orElse(Standing.NOT_STARTED))
                                        .toList()))
                        .toList());
    }

    private Map<Cell, Effort> efforts(long classId, Lesson lesson) {
        var efforts = new HashMap<Cell, Effort>();
        jdbc.sql("select visit.*" + VISITS.formatted(""))
                .params(classId, lesson.id())
                .query(row -> {
                    efforts.put(cell(row), new Effort(row));
                });
        String tally = "select visit.account_id, step_id, task_id, %s" + VISITS
                + " group by visit.account_id, step_id, task_id";
        jdbc.sql(tally.formatted("min(credit)", "join completion on visit_id = visit.id"))
                .params(classId, lesson.id())
                .query(into(
                        efforts,
                        (effort, row) -> effort.credits.put(row.getString(3), Credit.valueOf(row.getString(4)))));
        jdbc.sql(tally.formatted("count(*)", "join hint on visit_id = visit.id"))
                .params(classId, lesson.id())
                .query(into(efforts, (effort, row) -> effort.hints.put(row.getString(3), row.getInt(4))));
        jdbc.sql(tally.formatted("count(*)", "join answer on visit_id = visit.id and not correct"))
                .params(classId, lesson.id())
                .query(into(efforts, (effort, row) -> effort.wrongAnswers.put(row.getString(3), row.getInt(4))));
        return efforts;
    }

    private interface Tally {
        void add(Effort effort, ResultSet row) throws SQLException;
    }

    /** A step that was opened between two of the queries waits for the next reading. */
    private static RowCallbackHandler into(Map<Cell, Effort> efforts, Tally tally) {
        return row -> {
            Effort effort = efforts.get(cell(row));
            if (effort != null) {
                tally.add(effort, row);
            }
        };
    }

    private static Cell cell(ResultSet row) throws SQLException {
        return new Cell(row.getLong("account_id"), row.getString("step_id"));
    }
}
