package dev.pinion.lesson.question;

import dev.pinion.formula.Formula;
import dev.pinion.lesson.Ids;
import dev.pinion.lesson.Prose;
import dev.pinion.lesson.Task;
import dev.pinion.lesson.markdown.ProseWriter;
import dev.pinion.scene.TermLimit;
import dev.pinion.source.Diagnostics;
import dev.pinion.source.Fields;
import dev.pinion.source.YamlNode;
import java.util.LinkedHashSet;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.Set;
import java.util.function.Function;

/** The YAML of one question, with the fields that every type has and what a type's reader needs to read the rest. */
final class QuestionFields {
    private static final int MAX_ATTEMPTS = 100;

    private final Fields fields;
    private final ProseWriter prose;
    private final StepNames step;
    private final TermLimit termLimit;
    private final Diagnostics diagnostics;
    private final Task task;
    private final Optional<Prose> explain;

    QuestionFields(
            YamlNode.Mapping yaml, ProseWriter prose, StepNames step, TermLimit termLimit, Diagnostics diagnostics) {
        this.fields = new Fields(yaml, "a question", diagnostics);
        this.prose = prose;
        this.termLimit = termLimit;
        this.step = step;
        this.diagnostics = diagnostics;
        this.task = readTask();
        this.explain = fields.optional("explain", prose::paragraphs);
        // It is the whole step's, and so was drawn before any question was read.
        fields.optional("given")
                .filter(given -> step.scene().isPresent())
                .ifPresent(given ->
                        diagnostics.error(given.position(), "this step has a scene, so put its 'given' there"));
    }

    Fields fields() {
        return fields;
    }

    ProseWriter prose() {
        return prose;
    }

    Diagnostics diagnostics() {
        return diagnostics;
    }

    Task task() {
        return task;
    }

    Optional<Prose> explain() {
        return explain;
    }

    boolean lacksScene() {
        return step.scene().isEmpty() && !step.broken();
    }

    OptionalInt attempts() {
        return fields.optional("attempts", node -> OptionalInt.of(node.wholeNumber(1, MAX_ATTEMPTS)))
                .orElse(OptionalInt.empty());
    }

    /** Checks that the formula names only these variables and the step's {@code given}. */
    Formula ofGiven(Formula formula, Set<String> variables) {
        if (!step.broken()) {
            var names = new LinkedHashSet<>(variables);
            names.addAll(step.given().of(0).values().keySet());
            formula.check(names);
        }
        return formula;
    }

    /** Checks that the formula can be measured in a run of the step's scene. */
    Formula aboutScene(Formula formula) {
        step.scene().ifPresent(known -> known.check(formula, termLimit));
        return formula;
    }

    /** Empty, with the mistake reported, if the key is missing or cannot be read. */
    <T> Optional<T> required(Fields from, String key, Function<YamlNode, T> reader) {
        return diagnostics.attempt(() -> reader.apply(from.required(key)));
    }

    private Task readTask() {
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
}
