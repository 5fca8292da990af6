package dev.pinion.report;

import dev.pinion.catalog.Place;
import dev.pinion.lesson.Step;
import dev.pinion.lesson.Task;
import dev.pinion.progress.Answer;
import dev.pinion.progress.Credit;
import dev.pinion.progress.Forecast;
import dev.pinion.run.Recording;
import dev.pinion.scene.Control;
import dev.pinion.scene.Input;
import dev.pinion.scene.Script;
import dev.pinion.scene.Setting;
import dev.pinion.school.Account;
import dev.pinion.school.Classes;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.time.Duration;
import java.time.OffsetDateTime;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.OptionalDouble;
import java.util.function.Function;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Service;

/** Reads one student's work on one step, for them, their teacher or an admin. */
@Service
public class Evidence {
    private static final int TICKS_PER_SECOND = 60;

    private final JdbcClient jdbc;
    private final Classes classes;
    private final Efforts efforts;
    private final Wording wording;

    Evidence(JdbcClient jdbc, Classes classes, Efforts efforts, Wording wording) {
        this.jdbc = jdbc;
        this.classes = classes;
        this.efforts = efforts;
        this.wording = wording;
    }

    public StepWork of(Account actor, long studentId, Place place) {
        classes.requireOversight(actor, studentId);
        Step step = place.step();
        return efforts.at(studentId, place)
                .map(effort -> new StepWork(
                        effort.standing(step),
                        effort.runs,
                        attempts(effort, step),
                        step.tasks().stream()
                                .filter(task -> effort.begun)
                                .map(task -> task(effort, step, task))
                                .toList()))
                .orElse(new StepWork(Standing.NOT_STARTED, 0, List.of(), List.of()));
    }

    private List<StepWork.Run> attempts(Effort effort, Step step) {
        return jdbc.sql("select * from attempt where visit_id = ? order by recorded_at desc, id desc")
                .param(effort.visit)
                .query((row, number) -> {
                    Recording recording = Recording.decode(row.getString("recording"));
                    return new StepWork.Run(
                            row.getLong("id"),
                            row.getObject("recorded_at", OffsetDateTime.class).toInstant(),
                            Duration.ofSeconds(recording.ticks()).dividedBy(TICKS_PER_SECOND),
                            row.getBoolean("passed"),
                            formulas(step, recording));
                })
                .list();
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

    private StepWork.TaskWork task(Effort effort, Step step, Task task) {
        Function<String, JdbcClient.StatementSpec> select = query ->
                jdbc.sql(query.formatted("where visit_id = ? and task_id = ?")).params(effort.visit, task.id());
        return new StepWork.TaskWork(
                task,
                effort.seed,
                select.apply("select credit from completion %s")
                        .query((row, number) -> Credit.valueOf(row.getString(1)))
                        .optional(),
                select.apply("select count(*) from hint %s")
                        .query(Integer.class)
                        .single(),
                select.apply("select * from answer %s order by id")
                        .query((row, number) -> new Answer(
                                wording.of(step, task.id(), GivenAnswer.read(row)), row.getBoolean("correct")))
                        .list(),
                select.apply("select predicted, measured from prediction %s")
                        .query(Evidence::forecast)
                        .optional());
    }

    private static Forecast forecast(ResultSet row, int number) throws SQLException {
        Double measured = row.getObject("measured", Double.class);
        return new Forecast(
                row.getDouble("predicted"), measured == null ? OptionalDouble.empty() : OptionalDouble.of(measured));
    }
}
