package dev.pinion.progress;

import dev.pinion.account.Account;
import dev.pinion.catalog.StepRef;
import dev.pinion.classroom.Classes;
import dev.pinion.refusal.RefusedException;
import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.time.OffsetDateTime;
import java.time.ZoneOffset;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import org.springframework.context.ApplicationEventPublisher;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Service;
import org.springframework.transaction.support.TransactionOperations;

/**
 * Lets whoever manages a class lead it. The first act begins a live lesson, which ends by itself, so a teacher who
 * forgets it locks nobody's homework.
 */
@Service
public class ClassPacing {

    public static final Duration USUAL_LENGTH = Duration.ofHours(1);
    public static final Duration MAX_LENGTH = Duration.ofHours(3);

    /** A teacher who has just paused or moved the class means that to last a while. */
    private static final Duration LEFT_AFTER_AN_ACT = Duration.ofMinutes(10);

    private final JdbcClient jdbc;
    private final TransactionOperations transactions;
    private final Classes classes;
    private final PacingStore store;
    private final PastRevisions revisions;
    private final PacingWatch watch;
    private final ApplicationEventPublisher events;
    private final Clock clock;

    ClassPacing(
            JdbcClient jdbc,
            TransactionOperations transactions,
            Classes classes,
            PacingStore store,
            PastRevisions revisions,
            PacingWatch watch,
            ApplicationEventPublisher events,
            Clock clock) {
        this.jdbc = jdbc;
        this.transactions = transactions;
        this.classes = classes;
        this.store = store;
        this.revisions = revisions;
        this.watch = watch;
        this.events = events;
        this.clock = clock;
    }

    /** Empty unless a live lesson is running. */
    public Optional<Pacing> of(Account actor, long classId) {
        classes.get(actor, classId);
        return store.ofClass(classId);
    }

    /** How many of its students are following another class's teacher. */
    public int ledElsewhere(Account actor, long classId) {
        classes.get(actor, classId);
        return store.ledElsewhere(classId);
    }

    public void pause(Account actor, long classId) {
        lead(actor, classId, before -> update(classId, "paused = true").update());
    }

    public void resume(Account actor, long classId) {
        change(actor, classId, () -> update(classId, "paused = false").update());
    }

    /** Moves everyone there once. If they are held to a range that lacks the step, they are now held to that step. */
    public void send(Account actor, long classId, StepRef stepRef) {
        StepRef step = served(stepRef);
        lead(actor, classId, before -> {
            if (before.held().isEmpty() || !before.allows(step)) {
                holdTo(classId, before.held().isEmpty() ? List.of() : List.of(step));
            }
            update(classId, "lesson_id = :lesson, sent_step = :step, sent_at = :now")
                    .param("lesson", step.lesson().id())
                    .param("step", step.step().id())
                    .update();
        });
    }

    /** Keeps everyone within two steps of one lesson, given in either order. */
    public void hold(Account actor, long classId, StepRef first, StepRef last) {
        StepRef from = served(first);
        StepRef to = served(last);
        if (!from.lesson().id().equals(to.lesson().id())) {
            throw new RefusedException("Choose two steps of the same lesson.");
        }
        lead(actor, classId, before -> {
            List<StepRef> range = from.through(to);
            holdTo(classId, range);
            update(classId, "lesson_id = :lesson, sent_step = :sent")
                    .param("lesson", from.lesson().id())
                    .param(
                            "sent",
                            before.sentTo()
                                    .filter(range::contains)
                                    .map(sent -> sent.step().id())
                                    .orElse(null))
                    .update();
        });
    }

    /** Lets everyone go on by the lesson's own order, from the start of the range. */
    public void stopHolding(Account actor, long classId) {
        change(actor, classId, () -> deleteHeldSteps(classId));
    }

    /** Sets when a running lesson ends: with no time left, it ends now. */
    public void endIn(Account actor, long classId, Duration left) {
        if (left.compareTo(MAX_LENGTH) > 0) {
            throw new RefusedException("A live lesson can have at most three hours left.");
        }
        change(actor, classId, () -> {
            // A node whose clock is behind would otherwise hold its students a little longer.
            Instant end = left.isPositive() ? clock.instant().plus(left) : Instant.EPOCH;
            update(classId, "ends_at = :end")
                    .param("end", end.atOffset(ZoneOffset.UTC))
                    .update();
        });
    }

    private void holdTo(long classId, List<StepRef> range) {
        deleteHeldSteps(classId);
        range.forEach(step -> jdbc.sql("insert into held_step values (?, ?, ?)")
                .params(classId, step.number(), step.step().id())
                .update());
        update(classId, "start_step = :start")
                .param("start", range.isEmpty() ? null : range.getFirst().step().id())
                .update();
    }

    private void deleteHeldSteps(long classId) {
        jdbc.sql("delete from held_step where class_id = ?").param(classId).update();
    }

    private StepRef served(StepRef stepRef) {
        return revisions
                .served(stepRef)
                .orElseThrow(() -> new RefusedException("That step is no longer in the lesson."));
    }

    /** For an act that begins a live lesson if none is running. */
    private void lead(Account actor, long classId, Consumer<Pacing> act) {
        change(actor, classId, () -> {
            OffsetDateTime now = now();
            if (store.ofClass(classId).isEmpty()) {
                jdbc.sql("delete from pacing where class_id = ?").param(classId).update();
                jdbc.sql("insert into pacing (class_id, changed_at, ends_at) values (?, ?, ?)")
                        .params(classId, now, now.plus(USUAL_LENGTH))
                        .update();
            }
            jdbc.sql("update pacing set led_by = ?, changed_at = ?, ends_at = greatest(ends_at, ?) where class_id = ?")
                    .params(actor.id(), now, now.plus(LEFT_AFTER_AN_ACT), classId)
                    .update();
            act.accept(store.ofClass(classId).orElseThrow());
        });
    }

    private void change(Account actor, long classId, Runnable write) {
        transactions.executeWithoutResult(transaction -> {
            classes.getForUpdate(actor, classId);
            write.run();
            events.publishEvent(new PacingChanged(classId));
        });
        watch.update();
    }

    /** It leaves a lesson that has ended as it is, so a press on a page that is out of date brings nothing back. */
    private JdbcClient.StatementSpec update(long classId, String assignments) {
        return jdbc.sql("update pacing set " + assignments + " where class_id = :class and ends_at > :now")
                .param("class", classId)
                .param("now", now());
    }

    private OffsetDateTime now() {
        return clock.instant().atOffset(ZoneOffset.UTC);
    }
}
