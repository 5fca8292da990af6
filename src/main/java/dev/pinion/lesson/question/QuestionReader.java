package dev.pinion.lesson.question;

import dev.pinion.formula.Formula;
import dev.pinion.formula.Range;
import dev.pinion.lesson.Ids;
import dev.pinion.lesson.Prose;
import dev.pinion.lesson.Question;
import dev.pinion.lesson.Step;
import dev.pinion.lesson.Task;
import dev.pinion.lesson.markdown.ProseWriter;
import dev.pinion.scene.Scene;
import dev.pinion.source.Diagnostics;
import dev.pinion.source.Fields;
import dev.pinion.source.SourceException;
import dev.pinion.source.Suggestions;
import dev.pinion.source.YamlNode;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.Set;
import java.util.function.Function;

/** Reads the YAML of one step's questions. */
public final class QuestionReader {
    public static final List<String> TYPES = List.of("choice", "number", "formula", "predict");
    private static final int MAX_ATTEMPTS = 100;

    private final ProseWriter prose;
    private final Diagnostics diagnostics;
    private final Optional<Scene> scene;

    /** True if the step's scene could not be read: its names are then unknown, and none is reported as missing. */
    private final boolean sceneBroken;

    public QuestionReader(ProseWriter prose, Optional<Scene> scene, boolean sceneBroken, Diagnostics diagnostics) {
        this.prose = prose;
        this.scene = scene;
        this.sceneBroken = sceneBroken;
        this.diagnostics = diagnostics;
    }

    public Optional<Question> read(YamlNode.Mapping yaml) {
        int errors = diagnostics.errorsReported();
        var fields = new Fields(yaml, "a question", diagnostics);
        Task task = task(fields);
        Optional<Prose> explain = fields.optional("explain", prose::paragraphs);
        Optional<Question> question = required(fields, "type", node -> node.oneOf(TYPES))
                .flatMap(type -> {
                    Optional<Question> read = switch (type) {
                        case "choice" -> choice(fields, task, explain);
                        case "number" -> number(fields, task, explain);
                        case "formula" -> formula(fields, task, explain);
                        default -> prediction(fields, task, explain);
                    };
                    fields.rejectUnknown();
                    return read;
                });
        return question.filter(read -> diagnostics.errorsReported() == errors);
    }

    private Task task(Fields fields) {
        return new Task(
                required(fields, "id", node -> Ids.checked(node.text(), node.position()))
                        .orElse(""),
                Task.Kind.QUESTION,
                required(fields, "ask", prose::paragraphs).orElse(Prose.text("")),
                fields.flag("optional", false),
                fields.list("hints", prose::inline),
                fields.optional("after", YamlNode::text),
                fields.position());
    }

    private static OptionalInt attempts(Fields fields) {
        return fields.optional("attempts", node -> OptionalInt.of(node.wholeNumber(1, MAX_ATTEMPTS)))
                .orElse(OptionalInt.empty());
    }

    private Optional<Question> choice(Fields fields, Task task, Optional<Prose> explain) {
        OptionalInt attempts = attempts(fields);
        return required(fields, "options", node -> {
            List<YamlNode> written = node.list();
            var options = new ArrayList<ChoiceQuestion.Option>();
            for (YamlNode item : written) {
                diagnostics.attempt(() -> option(options.size(), item)).ifPresent(options::add);
            }
            if (written.size() < 2) {
                throw node.error("a choice needs at least two options");
            }
            if (options.size() == written.size() && options.stream().noneMatch(ChoiceQuestion.Option::correct)) {
                throw node.error("no option is right; mark one with 'correct: true'");
            }
            return new ChoiceQuestion(task, explain, attempts, options);
        });
    }

    private ChoiceQuestion.Option option(int index, YamlNode node) {
        if (node instanceof YamlNode.Scalar) {
            return new ChoiceQuestion.Option(index, prose.inline(node), false, Optional.empty());
        }
        var fields = new Fields(node, "an option", diagnostics);
        var option = new ChoiceQuestion.Option(
                index,
                required(fields, "text", prose::inline).orElse(Prose.text("")),
                fields.flag("correct", false),
                fields.optional("feedback", prose::inline));
        fields.rejectUnknown();
        return option;
    }

    private Optional<Question> number(Fields fields, Task task, Optional<Prose> explain) {
        OptionalInt attempts = attempts(fields);
        var tolerance = fields.optional("tolerance", this::tolerance)
                .orElse(new NumberQuestion.Tolerance(Formula.at(fields.position(), "1"), true));
        String unit = fields.text("unit", "");
        List<NumberQuestion.Mistake> mistakes = fields.list("mistakes", this::mistake).stream()
                .flatMap(Optional::stream)
                .toList();
        return required(fields, "answer", node -> ofGiven(Formula.read(node), Set.of()))
                .map(answer -> new NumberQuestion(task, explain, attempts, answer, tolerance, unit, mistakes));
    }

    private NumberQuestion.Tolerance tolerance(YamlNode node) {
        String text = node.text().strip();
        boolean percent = text.endsWith("%");
        Formula amount =
                percent ? Formula.at(node.position(), text.substring(0, text.length() - 1)) : Formula.read(node);
        return new NumberQuestion.Tolerance(ofGiven(amount, Set.of()), percent);
    }

    private Optional<NumberQuestion.Mistake> mistake(YamlNode node) {
        var fields = new Fields(node, "a mistake", diagnostics);
        Optional<Formula> answer = required(fields, "answer", value -> ofGiven(Formula.read(value), Set.of()));
        Optional<Prose> feedback = required(fields, "feedback", prose::inline);
        fields.rejectUnknown();
        return answer.flatMap(wrong -> feedback.map(remark -> new NumberQuestion.Mistake(wrong, remark)));
    }

    private Optional<Question> formula(Fields fields, Task task, Optional<Prose> explain) {
        OptionalInt attempts = attempts(fields);
        Optional<Map<String, Range>> variables = required(fields, "variables", QuestionReader::variables);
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
        Optional<Formula> answer = required(fields, "answer", Formula::read);
        return variables.flatMap(ranges -> {
            ranges.putAll(written);
            return answer.flatMap(formula -> diagnostics.attempt(() -> new FormulaQuestion(
                    task, explain, attempts, ofGiven(formula, ranges.keySet()), Collections.unmodifiableMap(ranges))));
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

    private Optional<Question> prediction(Fields fields, Task task, Optional<Prose> explain) {
        if (scene.isEmpty() && !sceneBroken) {
            diagnostics.error(fields.position(), "a prediction needs a scene in its step");
        }
        if (fields.has("at") == fields.has("when")) {
            diagnostics.error(fields.position(), "a prediction needs either 'at' (seconds) or 'when' (a condition)");
        }
        // Any answer finishes a prediction, so a limit is allowed but is never reached.
        fields.optional("attempts", node -> node.wholeNumber(1, MAX_ATTEMPTS));
        String unit = fields.text("unit", "");
        Optional<Formula> measure = required(fields, "measure", node -> aboutScene(Formula.read(node)));
        Optional<Formula> when = fields.optional("when", node -> aboutScene(Formula.read(node)));
        // The margin keeps rounding in t from putting the moment a tick late.
        Optional<Formula> at = fields.optional(
                "at",
                node -> Formula.at(
                        node.position(),
                        "t + 1e-9 >= (" + aboutScene(Formula.read(node)).text() + ")"));
        return measure.flatMap(
                what -> when.or(() -> at).map(moment -> new Prediction(task, explain, what, moment, unit)));
    }

    private Formula ofGiven(Formula formula, Set<String> variables) {
        if (!sceneBroken) {
            var names = new LinkedHashSet<>(variables);
            names.addAll(Step.variantsOf(scene).getFirst().values().keySet());
            formula.check(names);
        }
        return formula;
    }

    private Formula aboutScene(Formula formula) {
        scene.ifPresent(known -> known.check(formula));
        return formula;
    }

    private <T> Optional<T> required(Fields fields, String key, Function<YamlNode, T> reader) {
        return diagnostics.attempt(() -> reader.apply(fields.required(key)));
    }
}
