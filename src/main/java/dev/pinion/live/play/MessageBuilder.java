package dev.pinion.live.play;

import dev.pinion.formula.Formula;
import dev.pinion.formula.FormulaException;
import dev.pinion.formula.NearMiss;
import dev.pinion.formula.Range;
import dev.pinion.geometry.Bounds;
import dev.pinion.lesson.Task;
import dev.pinion.live.protocol.Message;
import dev.pinion.live.protocol.RunStatus;
import dev.pinion.progress.StepProgress;
import dev.pinion.run.Attempt;
import dev.pinion.run.GoalState;
import dev.pinion.run.GoalVerdict;
import dev.pinion.run.TickState;
import dev.pinion.scene.Control;
import dev.pinion.scene.Goal;
import dev.pinion.scene.Readout;
import dev.pinion.scene.Scene;
import dev.pinion.scene.Setting;
import dev.pinion.scene.Variant;
import dev.pinion.scene.kit.KitRules;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.springframework.util.StringUtils;

/** Decides what a page may know of a run, and puts it in the protocol's terms. */
public final class MessageBuilder {

    private final Scene scene;
    private final Variant variant;
    private final List<Readout> readouts;
    private final List<Goal> goals;
    private final Map<String, String> plainGoalText = new HashMap<>();

    public MessageBuilder(Scene scene, Variant variant) {
        this.scene = scene;
        this.variant = variant;
        readouts = List.copyOf(scene.readouts().values());
        goals = List.copyOf(scene.goals().values());
    }

    public Message.Scene scene(String run, Attempt attempt) {
        String description = scene.description().isEmpty() ? inventory(attempt) : variant.fill(scene.description());
        var controls = scene.controls(variant).values().stream()
                .map(MessageBuilder::describe)
                .toList();
        return new Message.Scene(run, description, view(), scene.overlays(), controls);
    }

    public Variant variant() {
        return variant;
    }

    List<Double> view() {
        return corners(scene.view(variant));
    }

    public Message.Start start(Attempt attempt) {
        return new Message.Start(
                attempt.id(),
                attempt.simulation().partDrawings(),
                attempt.simulation().channels() + readouts.size() + goals.size());
    }

    public static Message.Settings settings(Attempt attempt) {
        return new Message.Settings(attempt.simulation().settings());
    }

    /** Empty if the step has no kit. */
    static Optional<Message.SavedBuild> savedBuild(StepProgress progress) {
        return progress.savedBuild().map(saved -> new Message.SavedBuild(saved.lost(), saved.spares()));
    }

    /** Empty unless the control is a typed formula. */
    public Optional<Message.Feedback> feedback(String control, String text) {
        if (!(scene.controls(variant).get(control) instanceof Control.Typed typed)) {
            return Optional.empty();
        }
        try {
            Formula formula = typed.read(text);
            return Optional.of(new Message.Feedback(control, text, formula.tex(), advice(typed, formula), "", 0));
        } catch (FormulaException mistake) {
            String error = String.valueOf(mistake.getMessage());
            return Optional.of(new Message.Feedback(control, text, "", "", error, mistake.offset()));
        }
    }

    Message.Refused mendFirst(String control) {
        String label =
                Objects.requireNonNull(scene.controls(variant).get(control)).label();
        return new Message.Refused(
                "The formula for “" + label + "” cannot be read yet. Correct it, and then press Play.");
    }

    /** Without an answer, the solution shows what kind of formula the author had in mind. */
    private String advice(Control.Typed control, Formula formula) {
        Control.Typed.Answer answer = control.answer();
        if (answer != null) {
            return NearMiss.explain(formula, answer.formula(), answer.ranges(), Map.of())
                    .orElse("");
        }
        Setting solved = scene.solution(variant)
                .map(solution -> solution.settings().get(control.id()))
                .orElse(null);
        Formula right = solved instanceof Setting.Word(String text) ? control.read(text) : null;
        if (right == null
                && control.initial() instanceof Setting.Word(String first)
                && control.read(first).isCondition()) {
            return "";
        }
        var ranges = control.arguments().stream().collect(Collectors.toMap(name -> name, name -> Range.DEFAULT));
        return NearMiss.explain(formula, right, ranges, Map.of()).orElse("");
    }

    /** The values of the attempt's present frame. */
    public float[] frame(Attempt attempt, StepProgress progress, boolean detail) {
        return frame(attempt, attempt.simulation().ticks().present(), progress, detail);
    }

    float[] frame(Attempt attempt, TickState at, StepProgress progress, boolean detail) {
        float[] values = new float[attempt.simulation().channels() + readouts.size() + goals.size()];
        at.sample(values, detail);
        int channel = attempt.simulation().channels();
        Arrays.fill(values, channel, values.length, Float.NaN);
        for (int index = 0; index < readouts.size(); index++, channel++) {
            if (revealed(readouts.get(index).after(), progress)) {
                values[channel] = (float) at.readout(index);
            }
        }
        List<GoalState> states = at.goals();
        for (int index = 0; index < goals.size(); index++) {
            if (revealed(goals.get(index).after(), progress)) {
                values[channel + index] =
                        attempt.goals().verdict(goals.get(index).id()).status() == GoalVerdict.Status.TOO_EARLY
                                ? 0
                                : (float) states.get(index).progress();
            }
        }
        return values;
    }

    /** How many readouts and goals the frames leave blank. */
    long hiddenChannels(StepProgress progress) {
        return Stream.concat(
                        readouts.stream().map(Readout::after), goals.stream().map(Goal::after))
                .filter(after -> !revealed(after, progress))
                .count();
    }

    public Message.State state(
            Attempt attempt,
            StepProgress progress,
            RunStatus status,
            boolean slow,
            boolean showing,
            Function<Goal, GoalLabel> labels) {
        return new Message.State(
                status,
                slow,
                showing,
                goals(attempt, progress, labels),
                readouts(attempt, progress),
                warnings(attempt),
                fault(attempt));
    }

    private List<Message.Readout> readouts(Attempt attempt, StepProgress progress) {
        var shown = new ArrayList<Message.Readout>();
        int channel = attempt.simulation().channels();
        for (Readout readout : readouts) {
            if (revealed(readout.after(), progress)) {
                String label = variant.fill(readout.label());
                Double best = readout.score() ? progress.bestScore().orElse(null) : null;
                shown.add(new Message.Readout(
                        readout.id(), label, readout.unit(), readout.plot(), readout.score(), best, channel));
            }
            channel++;
        }
        return shown;
    }

    private List<Message.Goal> goals(Attempt attempt, StepProgress progress, Function<Goal, GoalLabel> labels) {
        var shown = new ArrayList<Message.Goal>();
        for (int index = 0; index < goals.size(); index++) {
            Goal goal = goals.get(index);
            if (progress.visible(goal.id())) {
                Task task = progress.stepRef().step().task(goal.id()).orElseThrow();
                String text = plainGoalText.computeIfAbsent(
                        goal.id(), id -> task.text().plainText(variant));
                GoalLabel label = labels.apply(goal);
                int channel = attempt.simulation().channels() + readouts.size() + index;
                shown.add(new Message.Goal(
                        goal.id(),
                        task.text().html(variant),
                        text,
                        goal.optional(),
                        label.status(),
                        label.note(),
                        channel));
            }
        }
        return shown;
    }

    private static List<String> warnings(Attempt attempt) {
        // Without their places in the lesson's file, which mean nothing to a student.
        return attempt.simulation().warnings().stream()
                .map(warning -> StringUtils.capitalize(warning.message()) + ".")
                .toList();
    }

    private static String fault(Attempt attempt) {
        return attempt.simulation()
                .fault()
                .map(fault -> "The run had to stop: " + fault.message() + ".")
                .orElse("");
    }

    private static boolean revealed(@Nullable String after, StepProgress progress) {
        return after == null || progress.done(after);
    }

    /** For a screen reader, where the author wrote no description. */
    private static String inventory(Attempt attempt) {
        String parts = attempt.simulation().partDrawings().stream()
                .filter(part -> !Boolean.FALSE.equals(part.shape().get("visible")))
                .map(part -> (part.type() + " " + part.shape().getOrDefault("label", "")).strip())
                .collect(Collectors.groupingBy(name -> name, LinkedHashMap::new, Collectors.counting()))
                .entrySet()
                .stream()
                .map(part -> part.getKey() + (part.getValue() > 1 ? " (" + part.getValue() + ")" : ""))
                .collect(Collectors.joining(", "));
        return "A simulation with these parts: " + parts + ".";
    }

    private static Map<String, Object> describe(Control control) {
        var fields = new HashMap<String, Object>(Map.of("id", control.id(), "label", control.label()));
        fields.putAll(
                switch (control) {
                    case Control.Slider slider ->
                        Map.of(
                                "kind",
                                "slider",
                                "min",
                                slider.min(),
                                "max",
                                slider.max(),
                                "step",
                                slider.increment(),
                                "unit",
                                slider.unit());
                    case Control.Choice choice -> Map.of("kind", "choice", "options", choice.options());
                    case Control.Switch toggle ->
                        Map.of("kind", "switch", "hold", toggle.hold(), "key", Objects.toString(toggle.key(), ""));
                    case Control.Handle handle -> Map.of("kind", "handle", "within", corners(handle.within()));
                    case Control.Typed typed -> Map.of("kind", "formula", "arguments", typed.arguments());
                    case Control.Kit kit ->
                        Map.of(
                                "kind",
                                "kit",
                                "within",
                                corners(kit.rules().within()),
                                "stock",
                                stock(kit.rules()),
                                "initial",
                                kit.initial());
                });
        return fields;
    }

    private static List<Map<String, Object>> stock(KitRules rules) {
        var stock = new ArrayList<Map<String, Object>>();
        rules.allowances()
                .forEach((type, allowed) -> stock.add(Map.of(
                        "type", type.word(),
                        "count", allowed.count(),
                        "size", List.of(allowed.size().least(), allowed.size().most()),
                        "width", allowed.width())));
        return stock;
    }

    private static List<Double> corners(Bounds bounds) {
        return List.of(bounds.left(), bounds.bottom(), bounds.right(), bounds.top());
    }
}
