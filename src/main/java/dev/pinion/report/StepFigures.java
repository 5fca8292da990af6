package dev.pinion.report;

import dev.pinion.lesson.Question;
import dev.pinion.lesson.Step;
import dev.pinion.lesson.question.Prediction;
import java.time.Duration;
import java.util.List;

/**
 * How a class has fared at one step.
 *
 * @param reached how many have opened it
 * @param finished includes the {@code assisted}
 * @param medianActive among those who reached it; zero if nobody has
 * @param hints how many were shown in all, to the {@code hinted} students
 * @param mistakes for each question that someone has got wrong
 * @param predictions for each prediction that a run has put to the test
 */
public record StepFigures(
        Step step,
        int reached,
        int finished,
        int assisted,
        Duration medianActive,
        int hints,
        int hinted,
        List<Mistakes> mistakes,
        List<Predictions> predictions) {

    /** The few wrong answers that the most students gave, in that order. */
    public record Mistakes(Question question, List<WrongAnswer> commonest) {}

    public record WrongAnswer(String answer, int students) {}

    /** Each student's prediction is set against their own run. It is {@code close} within a tenth of the outcome. */
    public record Predictions(
            Prediction question, int low, int close, int high, double medianPredicted, double medianMeasured) {}
}
