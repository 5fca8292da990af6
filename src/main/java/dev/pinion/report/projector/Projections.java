package dev.pinion.report.projector;

import dev.pinion.account.Account;
import dev.pinion.catalog.Catalog;
import dev.pinion.catalog.StepRef;
import dev.pinion.classroom.Classes;
import java.time.Clock;
import java.time.Duration;
import java.time.ZoneOffset;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Service;
import org.springframework.transaction.support.TransactionOperations;

/**
 * What each class's projector shows. It is stored, so that a teacher can choose on one device what another shows,
 * whichever nodes serve them. Whether names are shown is not, so that every projector starts without.
 */
@Service
public class Projections {

    /** After this long it is another lesson, which should not open on the last one's answers. */
    private static final Duration SHOWN_FOR = Duration.ofHours(4);

    private final JdbcClient jdbc;
    private final TransactionOperations transactions;
    private final Classes classes;
    private final Catalog catalog;
    private final Clock clock;

    Projections(JdbcClient jdbc, TransactionOperations transactions, Classes classes, Catalog catalog, Clock clock) {
        this.clock = clock;
        this.jdbc = jdbc;
        this.transactions = transactions;
        this.classes = classes;
        this.catalog = catalog;
    }

    /** Empty if nothing has been chosen lately, or its step has gone. */
    public Optional<Projection> of(Account actor, long classId) {
        classes.get(actor, classId);
        record Row(String lessonId, String stepId, Projection.Panel panel, String taskId) {}
        return jdbc.sql("select lesson_id, step_id, panel, task_id from projection where class_id = ? and shown_at > ?")
                .params(classId, clock.instant().minus(SHOWN_FOR).atOffset(ZoneOffset.UTC))
                .query((row, number) -> new Row(
                        row.getString(1),
                        row.getString(2),
                        Projection.Panel.valueOf(row.getString(3)),
                        row.getString(4)))
                .optional()
                .flatMap(row -> catalog.find(row.lessonId(), row.stepId())
                        .map(step -> new Projection(step, row.panel(), row.taskId())))
                .map(stored -> Projection.at(stored.stepRef()).contains(stored)
                        ? stored
                        : Projection.of(stored.stepRef(), Projection.Panel.PROGRESS));
    }

    public void show(Account actor, long classId, Projection projection) {
        StepRef step = projection.stepRef();
        change(actor, classId, () -> {
            jdbc.sql("delete from projection where class_id = ?").param(classId).update();
            jdbc.sql("insert into projection values (?, ?, ?, ?, ?, ?)")
                    .params(
                            classId,
                            step.lesson().id(),
                            step.step().id(),
                            projection.panel().name(),
                            projection.question(),
                            clock.instant().atOffset(ZoneOffset.UTC))
                    .update();
        });
    }

    /** The written answers that may be shown. Nothing that a student writes is, until a teacher has chosen it. */
    public Set<Long> chosenAnswers(Account actor, long classId) {
        classes.get(actor, classId);
        return jdbc.sql("select answer_id from projected_answer where class_id = ?")
                .param(classId)
                .query((row, number) -> row.getLong(1))
                .set();
    }

    public void chooseAnswers(Account actor, long classId, List<Long> answerIds, boolean chosen) {
        change(
                actor,
                classId,
                () -> answerIds.forEach(answerId -> {
                    jdbc.sql("delete from projected_answer where class_id = ? and answer_id = ?")
                            .params(classId, answerId)
                            .update();
                    if (chosen) {
                        jdbc.sql("insert into projected_answer select ?, id from answer where id = ?")
                                .params(classId, answerId)
                                .update();
                    }
                }));
    }

    /** The curve that has been typed over the step's points, if any. */
    public Optional<ClassCurve> curve(Account actor, long classId, StepRef stepRef) {
        classes.get(actor, classId);
        return jdbc.sql("select formula from class_curve where class_id = ? and lesson_id = ? and step_id = ?")
                .params(classId, stepRef.lesson().id(), stepRef.step().id())
                .query((row, number) -> new ClassCurve(row.getString(1)))
                .optional();
    }

    /** Blank text takes the curve away, and text that is no formula in x is refused. */
    public void setCurve(Account actor, long classId, StepRef stepRef, String formula) {
        List<Object> key =
                List.of(classId, stepRef.lesson().id(), stepRef.step().id());
        change(actor, classId, () -> {
            jdbc.sql("delete from class_curve where class_id = ? and lesson_id = ? and step_id = ?")
                    .params(key)
                    .update();
            if (!formula.isBlank()) {
                jdbc.sql("insert into class_curve values (?, ?, ?, ?)")
                        .params(key)
                        .param(ClassCurve.checked(formula).text())
                        .update();
            }
        });
    }

    private void change(Account actor, long classId, Runnable write) {
        transactions.executeWithoutResult(transaction -> {
            classes.getForUpdate(actor, classId);
            write.run();
        });
    }
}
