package dev.pinion.ui.learn;

import dev.pinion.lesson.Question;
import dev.pinion.lesson.Step;
import dev.pinion.lesson.question.Prediction;
import dev.pinion.lesson.question.TextQuestion;

/** What pages call a step's questions. */
public final class Questions {

    private Questions() {}

    /** "Predict", "Explain", "Question", or "Question 2" if the step has several. */
    public static String name(Step step, Question question) {
        return switch (question) {
            case Prediction prediction -> "Predict";
            case TextQuestion written -> "Explain";
            default ->
                "Question"
                        + (step.questions().size() > 1 ? " " + (step.questions().indexOf(question) + 1) : "");
        };
    }
}
