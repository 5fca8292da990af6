package dev.pinion.progress;

import dev.pinion.catalog.Place;
import dev.pinion.school.Account;
import dev.pinion.school.Classes;
import dev.pinion.school.Permissions;
import java.util.List;
import java.util.function.Consumer;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Service;

/** What a teacher may do to a step of one of their students, and an admin to anyone's. */
@Service
public class Interventions {
    private static final List<String> WORK = List.of("completion", "attempt", "answer", "prediction", "hint");

    private final JdbcClient jdbc;
    private final Permissions permissions;
    private final Classes classes;
    private final Ledger ledger;
    private final VisitStore visits;
    private final ProgressEvents events;

    Interventions(
            JdbcClient jdbc,
            Permissions permissions,
            Classes classes,
            Ledger ledger,
            VisitStore visits,
            ProgressEvents events) {
        this.jdbc = jdbc;
        this.permissions = permissions;
        this.classes = classes;
        this.ledger = ledger;
        this.visits = visits;
        this.events = events;
    }

    /** Erases the student's work on the step. It gets a new seed, which also makes an open page start afresh. */
    public void reset(Account actor, long studentId, Place place) {
        change(actor, studentId, place, visit -> {
            WORK.forEach(table -> jdbc.sql("delete from " + table + " where visit_id = ?")
                    .param(visit.id())
                    .update());
            jdbc.sql("""
                    update visit set seed = ?, settings = null, attempts = 0, passes = 0, active_millis = 0,
                        solution_shown_at = null, completed_at = null, begun = false, excused = false
                    where id = ?""").params(Progress.drawSeed(), visit.id()).update();
        });
    }

    /** An excused step holds up no later one and is left out of the grade. The student may still do it. */
    public void excuse(Account actor, long studentId, Place place, boolean excused) {
        change(
                actor,
                studentId,
                place,
                visit -> jdbc.sql("update visit set excused = ? where id = ?")
                        .params(excused, visit.id())
                        .update());
    }

    private void change(Account actor, long studentId, Place place, Consumer<Visit> change) {
        Account student = classes.requireOversight(permissions.requireStaff(actor), studentId)
                .student();
        if (permissions.current(student).isEmpty()) {
            throw new RefusedException("This account is disabled, so its work cannot be changed.");
        }
        String lessonId = place.lesson().id();
        String stepId = ledger.ids(place.revision()).step(place.step());
        ledger.locked(student, now -> {
            Visit visit = visits.find(studentId, lessonId, stepId)
                    .orElseGet(() -> visits.start(studentId, lessonId, stepId, Progress.drawSeed(), now));
            change.accept(visit);
            // A visit is the key to a step, so one that the student never opened must not outlast the excuse.
            jdbc.sql("""
                    delete from visit where id = ? and not begun and not excused
                    and not exists (select 1 from activity where visit_id = visit.id)""").param(visit.id()).update();
            events.publishAfterCommit(studentId, new ProgressEvents.Change(lessonId, stepId));
            return visit;
        });
    }
}
