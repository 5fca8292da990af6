package dev.pinion.report;

import static java.util.Objects.requireNonNull;

import dev.pinion.account.Account;
import dev.pinion.classroom.Classes;
import dev.pinion.lesson.Lesson;
import dev.pinion.report.visit.VisitBatch;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.function.Function;
import org.springframework.stereotype.Service;

/** Sums up a class's work on each step of a lesson, for whoever manages the class. */
@Service
public class StepStatistics {
    private final Classes classes;
    private final StepActivityQuery activities;
    private final AnswerText answerText;

    StepStatistics(Classes classes, StepActivityQuery activities, AnswerText answerText) {
        this.classes = classes;
        this.activities = activities;
        this.answerText = answerText;
    }

    /** One for each step, in order. */
    public List<StepFigures> of(Account actor, long classId, Lesson lesson) {
        classes.get(actor, classId);
        var steps = new LinkedHashMap<String, StepFiguresBuilder>();
        lesson.steps().forEach(step -> steps.put(step.id(), new StepFiguresBuilder(step)));
        activities.inLesson(
                classId,
                lesson.id(),
                (batch, some) -> add(
                        batch,
                        some.stream()
                                .filter(activity -> activity.begun && steps.containsKey(activity.stepId))
                                .toList(),
                        activity -> requireNonNull(steps.get(activity.stepId))));
        return steps.values().stream().map(step -> step.figures(answerText)).toList();
    }

    private void add(VisitBatch batch, List<StepActivity> reached, Function<StepActivity, StepFiguresBuilder> stepOf) {
        reached.forEach(activity -> stepOf.apply(activity).add(activity));
        var details = batch.detailsOf(reached);
        details.read(
                "select visit_id, count(*) from hint where %s group by visit_id",
                (activity, row) -> stepOf.apply(activity).addHinted(row.getInt(2)));
        details.read(
                "select visit_id, id, task_id, response, revision, seed from answer where not correct and %s",
                (activity, row) -> stepOf.apply(activity)
                        .addWrongAnswer(
                                activity.student,
                                row.getLong(2),
                                row.getString(3),
                                new GivenAnswer(row.getString(4), row.getString(5), row.getLong(6))));
        details.read(
                "select visit_id, task_id, predicted, measured from prediction where measured is not null and %s",
                (activity, row) ->
                        stepOf.apply(activity).addPrediction(row.getString(2), row.getDouble(3), row.getDouble(4)));
    }
}
