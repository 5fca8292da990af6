package dev.pinion.live.play;

import dev.pinion.formula.Formula;
import dev.pinion.formula.FormulaException;
import dev.pinion.geometry.Bounds;
import dev.pinion.lesson.Task;
import dev.pinion.live.protocol.Message;
import dev.pinion.progress.StepProgress;
import dev.pinion.progress.TaskCredit;
import dev.pinion.refusal.RefusedException;
import dev.pinion.run.GoalState;
import dev.pinion.scene.Control;
import dev.pinion.scene.Goal;
import dev.pinion.scene.Readout;
import dev.pinion.scene.Scene;
import dev.pinion.scene.Setting;
import dev.pinion.scene.Variant;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.BiFunction;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import org.springframework.util.StringUtils;

/** Decides what a page may know of a run, and puts it in the protocol's terms. */
public final class MessageBuilder {
    public record Standing(String status, String note) {}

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

    public Message.Scene scene(String run, Take take) {
        String description = scene.description().isEmpty() ? inventory(take) : variant.fill(scene.description());
        var controls = scene.controls(variant).values().stream()
                .map(MessageBuilder::describe)
                .toList();
        return new Message.Scene(run, description, view(), scene.overlays(), controls);
    }

    List<Double> view() {
        return corners(scene.view(variant));
    }

    public Message.Start start(Take take) {
        return new Message.Start(
                take.simulation().partDrawings(), take.simulation().channels() + readouts.size() + goals.size());
    }

    public static Message.Settings settings(Take take) {
        var values = new LinkedHashMap<String, Object>();
        take.simulation().settings().forEach((control, setting) -> values.put(control, setting.plain()));
        return new Message.Settings(values);
    }

    /** Empty unless the control is a typed formula. */
    public Optional<Message> feedback(String control, String text) {
        if (!(scene.controls(variant).get(control) instanceof Control.Typed typed)) {
            return Optional.empty();
        }
        try {
            var unused = typed.accept(new Setting.Word(text));
            return Optional.of(
                    new Message.Feedback(control, text, Formula.parse(text).tex(), "", 0));
        } catch (RefusedException mistake) {
            int offset = mistake.getCause() instanceof FormulaException cause ? cause.offset() : 0;
            return Optional.of(new Message.Feedback(control, text, "", mistake.getMessage(), offset));
        }
    }

    public float[] frame(Take take, StepProgress progress, boolean detail) {
        float[] values = new float[take.simulation().channels() + readouts.size() + goals.size()];
        take.simulation().sample(values, detail);
        int channel = take.simulation().channels();
        Arrays.fill(values, channel, values.length, Float.NaN);
        for (Readout readout : readouts) {
            if (revealed(readout.after(), progress)) {
                values[channel] = (float) take.simulation().readout(readout.id());
            }
            channel++;
        }
        List<GoalState> states = take.simulation().goals();
        for (int index = 0; index < goals.size(); index++) {
            if (revealed(goals.get(index).after(), progress)) {
                values[channel + index] =
                        take.metTooEarly.contains(goals.get(index).id())
                                ? 0
                                : (float) states.get(index).progress();
            }
        }
        return values;
    }

    public List<Message.Readout> readouts(Take take, StepProgress progress) {
        var shown = new ArrayList<Message.Readout>();
        int channel = take.simulation().channels();
        for (Readout readout : readouts) {
            if (revealed(readout.after(), progress)) {
                String label = variant.fill(readout.label());
                shown.add(new Message.Readout(readout.id(), label, readout.unit(), readout.plot(), channel));
            }
            channel++;
        }
        return shown;
    }

    public List<Message.Goal> goals(Take take, StepProgress progress) {
        return goals(take, progress, (goal, state) -> standing(goal, state, take, progress));
    }

    public List<Message.Goal> goals(Take take, StepProgress progress, BiFunction<Goal, GoalState, Standing> judge) {
        var shown = new ArrayList<Message.Goal>();
        List<GoalState> states = take.simulation().goals();
        for (int index = 0; index < goals.size(); index++) {
            Goal goal = goals.get(index);
            if (progress.visible(goal.id())) {
                Task task = progress.stepRef().step().task(goal.id()).orElseThrow();
                String text = plainGoalText.computeIfAbsent(
                        goal.id(), id -> task.text().plainText(variant));
                Standing standing = judge.apply(goal, states.get(index));
                int channel = take.simulation().channels() + readouts.size() + index;
                shown.add(new Message.Goal(
                        goal.id(),
                        task.text().html(variant),
                        text,
                        goal.optional(),
                        standing.status(),
                        standing.note(),
                        channel));
            }
        }
        return shown;
    }

    public static List<String> warnings(Take take) {
        // Without their places in the lesson's file, which mean nothing to a student.
        return take.simulation().warnings().stream()
                .map(notice -> StringUtils.capitalize(notice.message()) + ".")
                .toList();
    }

    public static String fault(Take take) {
        return take.simulation()
                .fault()
                .map(fault -> "The run had to stop: " + fault.message() + ".")
                .orElse("");
    }

    private static Standing standing(Goal goal, GoalState state, Take take, StepProgress progress) {
        Optional<TaskCredit> credit = progress.credit(goal.id());
        if (credit.isPresent()) {
            return new Standing(credit.get() == TaskCredit.EARNED ? "done" : "assisted", "");
        }
        Verdict verdict = take.verdicts.get(goal.id());
        if (verdict != null) {
            return new Standing(verdict.stage().name().toLowerCase(Locale.ROOT).replace('_', '-'), verdict.note());
        }
        if (state.ruledOut()) {
            String rule = goal.handsOff() ? " Set everything up before you press Play." : "";
            return new Standing("ruled-out", "This run can no longer meet it." + rule);
        }
        return new Standing("open", "");
    }

    private static boolean revealed(@Nullable String after, StepProgress progress) {
        return after == null || progress.done(after);
    }

    /** For a screen reader, where the author wrote no description. */
    private static String inventory(Take take) {
        String parts = take.simulation().partDrawings().stream()
                .filter(figure -> !Boolean.FALSE.equals(figure.shape().get("visible")))
                .map(figure -> (figure.type() + " " + figure.shape().getOrDefault("label", "")).strip())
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
                });
        return fields;
    }

    private static List<Double> corners(Bounds bounds) {
        return List.of(bounds.left(), bounds.bottom(), bounds.right(), bounds.top());
    }
}
