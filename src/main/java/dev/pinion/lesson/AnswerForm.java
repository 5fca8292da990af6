package dev.pinion.lesson;

import java.util.Collection;
import java.util.List;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;

/** The controls that a question is answered with. Each has a view, so a type of question that uses one needs no view of its own. */
public sealed interface AnswerForm {
    /** A field for a number. The unit is empty if there is none. */
    record Numeric(String unit) implements AnswerForm {}

    /** A field for a formula. {@code tex} typesets what has been typed so far, or throws a {@link FormulaException} that is fit for the student */
    record Maths(List<String> variables, UnaryOperator<String> tex) implements AnswerForm {}

    /** A box for a few sentences, which may hold maths. */
    record Sentences() implements AnswerForm {}

    /** Radio buttons or check boxes, in the order in which to show them. */
    record Options(List<Option> options, boolean multiple) implements AnswerForm {
        /** An answer names an option by its key. */
        public record Option(String key, Prose text) {}

        /** The answer that picks these options. */
        public static String answer(Collection<Option> picked) {
            return picked.stream().map(Option::key).sorted().collect(Collectors.joining(","));
        }

        /** The options that an answer picks, less any that have since been reworded or removed. */
        public List<Option> picked(String answer) {
            List<String> keys = List.of(answer.split(",", -1));
            return options.stream()
                    .filter(option -> keys.contains(option.key()))
                    .toList();
        }
    }
}
