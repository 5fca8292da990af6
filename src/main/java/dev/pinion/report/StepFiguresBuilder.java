package dev.pinion.report;

import dev.pinion.lesson.AnswerForm;
import dev.pinion.lesson.Question;
import dev.pinion.lesson.Step;
import dev.pinion.lesson.question.Prediction;
import dev.pinion.progress.LockedPrediction;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.OptionalDouble;
import java.util.Set;
import java.util.TreeMap;

/** Adds a class's work on one step up into its {@link StepFigures}. */
final class StepFiguresBuilder {
    private static final int COMMONEST_SHOWN = 3;

    /** Wrong answers that say the same. They are shown as the first of them was written. */
    private static final class AlikeAnswers {
        final Set<Long> students = new HashSet<>();
        GivenAnswer first;
        long firstId;

        AlikeAnswers(long id, GivenAnswer given) {
            firstId = id;
            first = given;
        }

        void add(long student, long id, GivenAnswer given) {
            students.add(student);
            if (id < firstId) {
                firstId = id;
                first = given;
            }
        }
    }

    private record Tested(double predicted, double measured) {
        int side() {
            return new LockedPrediction(predicted, OptionalDouble.of(measured)).side();
        }
    }

    private final Step step;
    private final Set<String> withOptions = new HashSet<>();
    private final List<Duration> activeTimes = new ArrayList<>();

    // Both by the task's id.
    private final Map<String, Map<String, AlikeAnswers>> wrong = new HashMap<>();
    private final Map<String, List<Tested>> tested = new HashMap<>();

    private int done;
    private int assisted;
    private int hints;
    private int hinted;

    StepFiguresBuilder(Step step) {
        this.step = step;
        step.questions().stream()
                .filter(question -> question.form(0) instanceof AnswerForm.Options)
                .forEach(question -> withOptions.add(question.id()));
    }

    /** Once for each student who has reached the step. */
    void add(StepActivity activity) {
        GridCell.Status status = activity.cell(step).status();
        done += status == GridCell.Status.DONE ? 1 : 0;
        assisted += status == GridCell.Status.ASSISTED ? 1 : 0;
        activeTimes.add(activity.active);
    }

    /** Once for each student who was shown any. */
    void addHinted(int hintsShown) {
        hints += hintsShown;
        hinted++;
    }

    /** A student who repeats an answer counts once. */
    void addWrongAnswer(long student, long answerId, String taskId, GivenAnswer given) {
        wrong.computeIfAbsent(taskId, id -> new TreeMap<>())
                .computeIfAbsent(
                        withOptions.contains(taskId) ? given.response() : given.gist(),
                        gist -> new AlikeAnswers(answerId, given))
                .add(student, answerId, given);
    }

    void addPrediction(String taskId, double predicted, double measured) {
        if (Double.isFinite(measured)) {
            tested.computeIfAbsent(taskId, id -> new ArrayList<>()).add(new Tested(predicted, measured));
        }
    }

    StepFigures figures(AnswerText answerText) {
        return new StepFigures(
                step,
                activeTimes.size(),
                done + assisted,
                assisted,
                Median.time(activeTimes),
                hints,
                hinted,
                step.questions().stream()
                        .map(question -> new StepFigures.Mistakes(question, commonest(question, answerText)))
                        .filter(mistakes -> !mistakes.commonest().isEmpty())
                        .toList(),
                predictions());
    }

    private List<StepFigures.WrongAnswer> commonest(Question question, AnswerText answerText) {
        return wrong.getOrDefault(question.id(), Map.of()).values().stream()
                .sorted(Comparator.comparing(alike -> alike.students.size(), Comparator.reverseOrder()))
                .limit(COMMONEST_SHOWN)
                .map(alike -> new StepFigures.WrongAnswer(
                        answerText.of(step, question.id(), alike.first), alike.students.size()))
                .toList();
    }

    private List<StepFigures.Predictions> predictions() {
        var summaries = new ArrayList<StepFigures.Predictions>();
        for (Question question : step.questions()) {
            List<Tested> all = tested.get(question.id());
            if (question instanceof Prediction prediction && all != null) {
                List<Integer> sides = all.stream().map(Tested::side).toList();
                summaries.add(new StepFigures.Predictions(
                        prediction,
                        Collections.frequency(sides, -1),
                        Collections.frequency(sides, 0),
                        Collections.frequency(sides, 1),
                        Median.of(all.stream().mapToDouble(Tested::predicted)),
                        Median.of(all.stream().mapToDouble(Tested::measured))));
            }
        }
        return List.copyOf(summaries);
    }
}
