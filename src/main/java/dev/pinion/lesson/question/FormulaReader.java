package dev.pinion.lesson.question;

import dev.pinion.formula.Formula;
import dev.pinion.formula.Range;
import dev.pinion.lesson.Question;
import dev.pinion.source.Fields;
import dev.pinion.source.SourceException;
import dev.pinion.source.Suggestions;
import dev.pinion.source.YamlNode;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;

/** Reads a question of {@code type: formula}. */
final class FormulaReader {
    private FormulaReader() {}

    static Optional<Question> read(QuestionFields question) {
        Fields fields = question.fields();
        OptionalInt attempts = question.attempts();
        Optional<Map<String, Range>> variables = question.required(fields, "variables", FormulaReader::variables);
        Map<String, Range> written = fields.map("ranges", entry -> {
            if (variables.isPresent() && !variables.get().containsKey(entry.key())) {
                throw new SourceException(
                        entry.position(),
                        "'" + entry.key() + "' is not one of the variables"
                                + Suggestions.advice(
                                        entry.key(), variables.get().keySet()));
            }
            return Range.read(entry.value());
        });
        Optional<Formula> answer = question.required(fields, "answer", Formula::read);
        return variables.flatMap(ranges -> {
            ranges.putAll(written);
            return answer.flatMap(formula -> question.diagnostics()
                    .attempt(() -> new FormulaQuestion(
                            question.task(),
                            question.explain(),
                            attempts,
                            question.ofGiven(formula, ranges.keySet()),
                            Collections.unmodifiableMap(ranges))));
        });
    }

    private static Map<String, Range> variables(YamlNode list) {
        var variables = new LinkedHashMap<String, Range>();
        for (YamlNode node : list.list()) {
            if (!node.text().matches("[\\p{L}_][\\p{L}\\p{N}_]*") || Formula.isReserved(node.text())) {
                throw node.error("'" + node.text() + "' cannot be the name of a variable");
            }
            if (variables.put(node.text(), Range.DEFAULT) != null) {
                throw node.error("the variable '" + node.text() + "' is listed twice");
            }
        }
        if (variables.isEmpty()) {
            throw list.error("a formula question needs at least one variable; to ask for a number, use 'type: number'");
        }
        return variables;
    }
}
