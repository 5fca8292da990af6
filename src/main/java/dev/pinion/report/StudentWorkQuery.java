package dev.pinion.report;

import dev.pinion.account.Account;
import dev.pinion.account.Permissions;
import dev.pinion.catalog.StepRef;
import dev.pinion.classroom.Classes;
import dev.pinion.lesson.Step;
import dev.pinion.lesson.Task;
import dev.pinion.progress.Answer;
import dev.pinion.progress.LockedPrediction;
import dev.pinion.progress.SavedBuild;
import dev.pinion.progress.TaskCredit;
import dev.pinion.run.Recording;
import dev.pinion.scene.Control;
import dev.pinion.scene.Input;
import dev.pinion.scene.SceneOptions;
import dev.pinion.scene.Script;
import dev.pinion.scene.Setting;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.time.Duration;
import java.time.OffsetDateTime;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Service;

/** Reads one student's work on one step, for them, their teacher or an admin. */
@Service
public class StudentWorkQuery {

    private final JdbcClient jdbc;
    private final Classes classes;
    private final Permissions permissions;
    private final StepActivityQuery activities;
    private final AnswerText answerText;

    StudentWorkQuery(
            JdbcClient jdbc,
            Classes classes,
            Permissions permissions,
            StepActivityQuery activities,
            AnswerText answerText) {
        this.jdbc = jdbc;
        this.classes = classes;
        this.permissions = permissions;
        this.activities = activities;
        this.answerText = answerText;
    }

    public StudentWork of(Account actor, long studentId, StepRef stepRef) {
        Account student = classes.requireAccessTo(actor, studentId).student();
        boolean enabled = permissions.current(student).isPresent();
        Step step = stepRef.step();
        return activities
                .at(studentId, stepRef)
                .map(activity -> new StudentWork(
                        enabled ? activity.cell(step) : activity.cell(step).neverStuck(),
                        activity.runs,
                        attempts(activity, step),
                        step.tasks().stream()
                                .filter(task -> activity.begun)
                                .map(task -> task(activity, step, task))
                                .toList()))
                .orElse(new StudentWork(GridCell.NOT_STARTED, 0, List.of(), List.of()));
    }

    /** What the student has written in the step's playground. Empty while they have the lesson's own code. */
    public Optional<String> code(Account actor, long studentId, StepRef stepRef) {
        classes.requireAccessTo(actor, studentId);
        return jdbc.sql("""
                        select code from playground_code join visit on visit.id = visit_id
                        where account_id = ? and lesson_id = ? and step_id = ? and not spare""")
                .params(studentId, stepRef.lesson().id(), stepRef.step().id())
                .query(String.class)
                .optional();
    }

    /** Empty unless the step has a kit, and the student has saved a build. */
    public Optional<StudentWork.Build> build(Account actor, long studentId, StepRef stepRef) {
        classes.requireAccessTo(actor, studentId);
        return jdbc.sql("select seed, settings from visit where account_id = ? and lesson_id = ? and step_id = ?")
                .params(studentId, stepRef.lesson().id(), stepRef.step().id())
                .query((row, number) -> build(stepRef.step(), row.getLong(1), row.getString(2)))
                .optional()
                .flatMap(Function.identity());
    }

    private static Optional<StudentWork.Build> build(Step step, long seed, @Nullable String settings) {
        return step.scene()
                .flatMap(scene -> scene.kit(scene.variant(seed)))
                .flatMap(kit -> SavedBuild.read(settings, kit)
                        .build()
                        .map(parts -> new StudentWork.Build(seed, kit.id(), parts)));
    }

    /** One at a time, since each recording may be megabytes. */
    private List<StudentWork.Run> attempts(StepActivity activity, Step step) {
        return jdbc
                .sql("select id from attempt where visit_id = ? order by recorded_at desc, id desc")
                .param(activity.recordId)
                .query((row, number) -> row.getLong(1))
                .list()
                .stream()
                .flatMap(id -> attempt(id, step).stream())
                .toList();
    }

    private Optional<StudentWork.Run> attempt(long id, Step step) {
        return jdbc.sql("select * from attempt where id = ?")
                .param(id)
                .query((row, number) -> {
                    Recording recording = Recording.decode(row.getString("recording"));
                    return new StudentWork.Run(
                            id,
                            row.getObject("recorded_at", OffsetDateTime.class).toInstant(),
                            Duration.ofSeconds(recording.ticks()).dividedBy(SceneOptions.TICKS_PER_SECOND),
                            AttemptOutcome.read(row, step),
                            formulas(step, recording),
                            InputLog.of(recording),
                            recording.isFromOlderEngine());
                })
                .optional();
    }

    private static List<String> formulas(Step step, Recording recording) {
        var last = new HashMap<>(recording.script().settings());
        for (Script.Timed timed : recording.script().inputs()) {
            if (timed.input() instanceof Input.Set(String control, Setting setting)) {
                last.put(control, setting);
            }
        }
        var formulas = new ArrayList<String>();
        step.scene()
                .ifPresent(scene -> scene.controls(scene.variant(recording.seed()))
                        .forEach((id, control) -> {
                            if (control instanceof Control.Typed
                                    && last.getOrDefault(id, control.initial()) instanceof Setting.Word(String text)) {
                                formulas.add(control.label() + " = " + text);
                            }
                        }));
        return List.copyOf(formulas);
    }

    private StudentWork.TaskWork task(StepActivity activity, Step step, Task task) {
        Function<String, JdbcClient.StatementSpec> select = query ->
                jdbc.sql(query.formatted("where visit_id = ? and task_id = ?")).params(activity.recordId, task.id());
        List<Answer> answers = select.apply("select * from answer %s order by id")
                .query((row, number) -> new Answer(
                        answerText.of(step, task.id(), GivenAnswer.read(row)),
                        row.getBoolean("correct"),
                        row.getLong("seed")))
                .list();
        return new StudentWork.TaskWork(
                task,
                select.apply("select seed from prediction %s")
                        .query(Long.class)
                        .optional()
                        .orElse(
                                answers.isEmpty()
                                        ? activity.seed
                                        : answers.getLast().seed()),
                select.apply("select credit from completion %s")
                        .query((row, number) -> TaskCredit.valueOf(row.getString(1)))
                        .optional(),
                select.apply("select count(*) > 0 from completion %s and after_help")
                        .query(Boolean.class)
                        .single(),
                select.apply("select count(*) from hint %s")
                        .query(Integer.class)
                        .single(),
                answers,
                select.apply("select predicted, measured from prediction %s")
                        .query(StudentWorkQuery::lockedPrediction)
                        .optional());
    }

    static LockedPrediction lockedPrediction(ResultSet row, int number) throws SQLException {
        Double measured = row.getObject("measured", Double.class);
        return new LockedPrediction(
                row.getDouble("predicted"), measured == null ? OptionalDouble.empty() : OptionalDouble.of(measured));
    }
}
