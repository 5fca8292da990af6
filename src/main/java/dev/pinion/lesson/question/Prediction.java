package dev.pinion.lesson.question;

import dev.pinion.formula.Formula;
import dev.pinion.formula.Numbers;
import dev.pinion.formula.Truth;
import dev.pinion.formula.TypedNumber;
import dev.pinion.lesson.AnswerForm;
import dev.pinion.lesson.Mark;
import dev.pinion.lesson.Prose;
import dev.pinion.lesson.Question;
import dev.pinion.lesson.Step;
import dev.pinion.lesson.Task;
import dev.pinion.refusal.RefusedException;
import dev.pinion.run.ScriptPlayer;
import dev.pinion.run.Simulation;
import dev.pinion.scene.Scene;
import dev.pinion.scene.Script;
import dev.pinion.scene.Variant;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.OptionalInt;
import java.util.function.DoubleSupplier;

/**
 * Asks what the scene will do. Any readable number is marked right: the point is to commit to one before the run.
 *
 * @param measure an expression about the scene
 * @param moment a condition about the scene; the measure is read at the end of the first tick on which it holds
 * @param unit empty if there is none
 */
public record Prediction(Task task, Optional<Prose> explain, Formula measure, Formula moment, String unit)
        implements Question {

    /** The prediction's two expressions, following one simulation. */
    public record Probe(DoubleSupplier measure, DoubleSupplier moment) {
        public boolean due() {
            return Truth.holds(moment);
        }
    }

    /** Call it before the simulation's first tick. */
    public Probe probe(Simulation simulation) {
        return new Probe(simulation.watch(measure), simulation.watch(moment));
    }

    /** Plays the script up to the predicted moment. Empty if that never comes, or if the scene refuses the script. */
    public OptionalDouble outcome(Scene scene, long seed, Script script) {
        try {
            var player = new ScriptPlayer(scene, seed, script);
            var probes = new ArrayList<Probe>();
            player.onStart(simulation -> probes.add(probe(simulation)));
            return player.playUntil(attempt -> probes.getLast().due())
                    ? OptionalDouble.of(probes.getLast().measure().getAsDouble())
                    : OptionalDouble.empty();
        } catch (RefusedException refused) {
            return OptionalDouble.empty();
        }
    }

    /** The number that an answer stands for, or nothing if it is unreadable. */
    public OptionalDouble value(String answer) {
        return TypedNumber.read(answer, unit) instanceof TypedNumber.Value number
                ? OptionalDouble.of(number.value())
                : OptionalDouble.empty();
    }

    @Override
    public boolean canBeWrong() {
        return false;
    }

    @Override
    public OptionalInt attempts() {
        return OptionalInt.empty();
    }

    @Override
    public AnswerForm form(long seed) {
        return new AnswerForm.Numeric(unit);
    }

    @Override
    public Mark mark(String answer, Variant variant) {
        return switch (TypedNumber.read(answer, unit)) {
            case TypedNumber.Unreadable(String message) -> new Mark.Unreadable(message);
            case TypedNumber.Value number ->
                number.other()
                        .filter(TypedNumber.OtherReading::likely)
                        .<Mark>map(other -> new Mark.Unreadable(other.question()))
                        .orElse(new Mark.Right(Optional.empty()));
        };
    }

    @Override
    public Optional<Prose> revealed(Variant variant) {
        return Optional.empty();
    }

    @Override
    public void check(Step step, Variant variant, Findings findings) {
        if (findings.reported(moment.position())) {
            return;
        }
        Scene scene = step.scene().orElseThrow();
        Optional<Script> solution = scene.solution(variant);
        OptionalDouble outcome = outcome(scene, variant.index(), Script.UNTOUCHED);
        if (outcome.isEmpty() && solution.isPresent()) {
            outcome = outcome(scene, variant.index(), solution.get());
        }
        if (outcome.isPresent()) {
            if (!Double.isFinite(outcome.getAsDouble())) {
                findings.error(
                        measure.position(),
                        "at the moment predicted, the measure is " + Numbers.format(outcome.getAsDouble()));
            }
        } else if (solution.isEmpty() && !scene.controls(variant).isEmpty()) {
            findings.warning(
                    moment.position(),
                    "with nothing touched, the run ends before this moment comes; add a 'solution' that reaches it");
        } else {
            findings.error(moment.position(), "the run ends before this moment comes");
        }
    }

    @Override
    public String rightAnswer(Variant variant) {
        return "1";
    }

    @Override
    public List<String> likelyMistakes(Variant variant) {
        return List.of();
    }
}
