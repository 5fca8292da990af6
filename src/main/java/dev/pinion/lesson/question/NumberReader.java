package dev.pinion.lesson.question;

import dev.pinion.formula.Formula;
import dev.pinion.lesson.Prose;
import dev.pinion.lesson.Question;
import dev.pinion.source.Fields;
import dev.pinion.source.YamlNode;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.Set;

/** Reads a question of {@code type: number}. */
final class NumberReader {
    private NumberReader() {}

    static Optional<Question> read(QuestionFields question) {
        Fields fields = question.fields();
        OptionalInt attempts = question.attempts();
        var tolerance = fields.optional("tolerance", node -> tolerance(question, node))
                .orElse(new NumberQuestion.Tolerance(Formula.at(fields.position(), "1"), true));
        String unit = fields.text("unit", "");
        List<NumberQuestion.Mistake> mistakes = fields.list("mistakes", node -> mistake(question, node)).stream()
                .flatMap(Optional::stream)
                .toList();
        return question.required(fields, "answer", node -> question.ofGiven(Formula.read(node), Set.of()))
                .map(answer -> new NumberQuestion(
                        question.task(), question.explain(), attempts, answer, tolerance, unit, mistakes));
    }

    private static NumberQuestion.Tolerance tolerance(QuestionFields question, YamlNode node) {
        String text = node.text().strip();
        boolean percent = text.endsWith("%");
        Formula amount =
                percent ? Formula.at(node.position(), text.substring(0, text.length() - 1)) : Formula.read(node);
        return new NumberQuestion.Tolerance(question.ofGiven(amount, Set.of()), percent);
    }

    private static Optional<NumberQuestion.Mistake> mistake(QuestionFields question, YamlNode node) {
        var fields = new Fields(node, "a mistake", question.diagnostics());
        Optional<Formula> answer =
                question.required(fields, "answer", value -> question.ofGiven(Formula.read(value), Set.of()));
        Optional<Prose> feedback = question.required(fields, "feedback", question.prose()::inline);
        fields.rejectUnknown();
        return answer.flatMap(wrong -> feedback.map(remark -> new NumberQuestion.Mistake(wrong, remark)));
    }
}
