package dev.pinion.lesson.question;

import dev.pinion.formula.Formula;
import dev.pinion.lesson.Question;
import dev.pinion.source.Fields;
import java.util.Optional;

/** Reads a question of {@code type: predict}. */
final class PredictionReader {
    private PredictionReader() {}

    static Optional<Question> read(QuestionFields question) {
        Fields fields = question.fields();
        if (question.lacksScene()) {
            question.diagnostics().error(fields.position(), "a prediction needs a scene in its step");
        }
        if (fields.has("at") == fields.has("when")) {
            question.diagnostics()
                    .error(fields.position(), "a prediction needs either 'at' (seconds) or 'when' (a condition)");
        }
        // Any answer finishes a prediction, so a limit is allowed but is never reached.
        var unused = question.attempts();
        String unit = fields.text("unit", "");
        Optional<Formula> measure =
                question.required(fields, "measure", node -> question.aboutScene(Formula.read(node)));
        Optional<Formula> when = fields.optional("when", node -> question.aboutScene(Formula.read(node)));
        // The margin keeps rounding in t from putting the moment a tick late.
        Optional<Formula> at = fields.optional(
                "at",
                node -> Formula.at(
                        node.position(),
                        "t + 1e-9 >= ("
                                + question.aboutScene(Formula.read(node)).text() + ")"));
        return measure.flatMap(what -> when.or(() -> at)
                .map(moment -> new Prediction(question.task(), question.explain(), what, moment, unit)));
    }
}
