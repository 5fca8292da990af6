package dev.pinion.report;

import dev.pinion.account.Account;
import dev.pinion.classroom.Classes;
import dev.pinion.lesson.AnswerForm;
import dev.pinion.lesson.Lesson;
import dev.pinion.lesson.Question;
import dev.pinion.lesson.Step;
import dev.pinion.lesson.question.Prediction;
import dev.pinion.progress.LockedPrediction;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.OptionalDouble;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Collectors;
import org.springframework.stereotype.Service;

/** Sums up a class's work on each step of a lesson, for whoever manages the class. */
@Service
public class StepStatistics {
    private static final int COMMONEST_SHOWN = 3;

    private record Wrong(long student, String task, GivenAnswer given) {}

    private record Tested(String task, double predicted, double measured) {
        int side() {
            return new LockedPrediction(predicted, OptionalDouble.of(measured)).side();
        }
    }

    private final Classes classes;
    private final StepActivityQuery activities;
    private final StepActivityDetails details;
    private final AnswerText answerText;

    StepStatistics(Classes classes, StepActivityQuery activities, StepActivityDetails details, AnswerText answerText) {
        this.classes = classes;
        this.activities = activities;
        this.details = details;
        this.answerText = answerText;
    }

    /** One for each step, in order. */
    public List<StepFigures> of(Account actor, long classId, Lesson lesson) {
        classes.get(actor, classId);
        Map<String, List<StepActivity>> byStep = activities.inLesson(classId, lesson.id()).stream()
                .filter(activity -> activity.begun)
                .collect(Collectors.groupingBy(activity -> activity.stepId));
        return lesson.steps().stream()
                .map(step -> figures(step, byStep.getOrDefault(step.id(), List.of())))
                .toList();
    }

    private StepFigures figures(Step step, List<StepActivity> reached) {
        List<GridCell.Status> statuses =
                reached.stream().map(activity -> activity.cell(step).status()).toList();
        int assisted = Collections.frequency(statuses, GridCell.Status.ASSISTED);
        var hinted = new ArrayList<Long>();
        details.read(reached, "select visit_id from hint where %s", (activity, row) -> hinted.add(activity.student));
        return new StepFigures(
                step,
                reached.size(),
                Collections.frequency(statuses, GridCell.Status.DONE) + assisted,
                assisted,
                Median.time(reached.stream().map(activity -> activity.active).toList()),
                hinted.size(),
                Set.copyOf(hinted).size(),
                mistakes(step, reached),
                predictions(step, reached));
    }

    private List<StepFigures.Mistakes> mistakes(Step step, List<StepActivity> reached) {
        if (step.questions().isEmpty()) {
            return List.of();
        }
        var wrong = new ArrayList<Wrong>();
        details.read(
                reached,
                "select * from answer where not correct and %s order by id",
                (activity, row) ->
                        wrong.add(new Wrong(activity.student, row.getString("task_id"), GivenAnswer.read(row))));
        return step.questions().stream()
                .map(question -> new StepFigures.Mistakes(question, commonest(step, question, wrong)))
                .filter(mistakes -> !mistakes.commonest().isEmpty())
                .toList();
    }

    /** A student who repeats an answer counts once. */
    private List<StepFigures.WrongAnswer> commonest(Step step, Question question, List<Wrong> wrong) {
        Map<String, List<Wrong>> alike = wrong.stream()
                .filter(one -> one.task().equals(question.id()))
                .collect(Collectors.groupingBy(
                        one -> question.form(0) instanceof AnswerForm.Options
                                ? one.given().response()
                                : one.given().gist(),
                        TreeMap::new,
                        Collectors.toList()));
        return alike.values().stream()
                .map(same -> Map.entry(same.getFirst().given(), (int)
                        same.stream().map(Wrong::student).distinct().count()))
                .sorted(Map.Entry.comparingByValue(Comparator.reverseOrder()))
                .limit(COMMONEST_SHOWN)
                .map(common -> new StepFigures.WrongAnswer(
                        answerText.of(step, question.id(), common.getKey()), common.getValue()))
                .toList();
    }

    private List<StepFigures.Predictions> predictions(Step step, List<StepActivity> reached) {
        var summaries = new ArrayList<StepFigures.Predictions>();
        for (Question question : step.questions()) {
            if (question instanceof Prediction prediction) {
                List<Tested> tested = tested(prediction, reached);
                List<Integer> sides = tested.stream().map(Tested::side).toList();
                if (!tested.isEmpty()) {
                    summaries.add(new StepFigures.Predictions(
                            prediction,
                            Collections.frequency(sides, -1),
                            Collections.frequency(sides, 0),
                            Collections.frequency(sides, 1),
                            Median.of(tested.stream().mapToDouble(Tested::predicted)),
                            Median.of(tested.stream().mapToDouble(Tested::measured))));
                }
            }
        }
        return List.copyOf(summaries);
    }

    private List<Tested> tested(Prediction prediction, List<StepActivity> reached) {
        var all = new ArrayList<Tested>();
        details.read(
                reached,
                "select * from prediction where measured is not null and %s",
                (activity, row) -> all.add(
                        new Tested(row.getString("task_id"), row.getDouble("predicted"), row.getDouble("measured"))));
        return all.stream()
                .filter(one -> one.task().equals(prediction.id()) && Double.isFinite(one.measured()))
                .toList();
    }
}
