package dev.pinion.run;

import dev.pinion.scene.Control;
import dev.pinion.scene.Input;
import dev.pinion.scene.Scene;
import dev.pinion.scene.Script;
import dev.pinion.scene.Setting;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/**
 * A run as a scene's {@code solution}: no longer than its goals need, and with as few of a pointer's moves as still meet them.
 *
 * @param met the goals that the script meets on the run's variant
 */
public record RecordedSolution(Script script, int ticks, Set<String> met) {
    /** Ticks between the moves that are kept, from the fewest moves to all of them. */
    private static final int[] SPACINGS = {60, 30, 12, 6, 1};

    /** A thinned script may take this much longer than the run did. */
    private static final int EXTRA_TICKS = 60;

    /** It simulates, so keep it off threads that step live runs. */
    public static RecordedSolution of(Scene scene, Recording run) {
        Map<String, Control> controls = scene.controls(scene.variant(run.seed()));
        Map<String, Setting> changed = new LinkedHashMap<>(run.script().settings());
        changed.entrySet()
                .removeIf(each -> Objects.requireNonNull(controls.get(each.getKey()))
                        .initial()
                        .equals(each.getValue()));
        RecordedSolution whole =
                play(scene, run, new Script(changed, run.script().inputs()), run.ticks());
        return IntStream.of(SPACINGS)
                .mapToObj(spacing -> new Script(changed, thinned(whole.script.inputs(), spacing)))
                .filter(script -> !script.inputs().equals(whole.script.inputs()))
                .distinct()
                .map(script -> play(scene, run, script, whole.ticks + EXTRA_TICKS))
                .filter(thinned -> thinned.met.containsAll(whole.met))
                .findFirst()
                .orElse(whole);
    }

    private static RecordedSolution play(Scene scene, Recording run, Script script, int maxTicks) {
        var player = new ScriptPlayer(scene, run.seed(), script);
        player.playUntil(attempt -> attempt.goals().decided(), maxTicks);
        List<GoalState> met = player.attempt().simulation().goals().stream()
                .filter(GoalState::met)
                .toList();
        int ticks = met.stream()
                .flatMapToInt(goal -> goal.metAtTick().stream())
                .max()
                .orElse(0);
        List<Script.Timed> needed =
                script.inputs().stream().filter(timed -> timed.tick() < ticks).toList();
        return new RecordedSolution(
                new Script(script.settings(), needed),
                ticks,
                met.stream().map(GoalState::id).collect(Collectors.toSet()));
    }

    /** Of a quick series of moves, it keeps the first, the last, and one in so many ticks between them. */
    private static List<Script.Timed> thinned(List<Script.Timed> inputs, int spacing) {
        var kept = new ArrayList<Script.Timed>();
        var keptAt = new HashMap<String, Integer>();
        for (int i = 0; i < inputs.size(); i++) {
            Script.Timed timed = inputs.get(i);
            Optional<String> moved = moved(timed.input());
            boolean soonReplaced = moved.isPresent()
                    && inputs.subList(i + 1, inputs.size()).stream()
                            .takeWhile(later -> later.tick() - timed.tick() < spacing)
                            .anyMatch(later -> moved(later.input()).equals(moved));
            if (!soonReplaced || timed.tick() - keptAt.getOrDefault(moved.orElseThrow(), -spacing) >= spacing) {
                kept.add(new Script.Timed(timed.tick(), rounded(timed.input())));
                moved.ifPresent(subject -> keptAt.put(subject, timed.tick()));
            }
        }
        return kept;
    }

    private static Input rounded(Input input) {
        return switch (input) {
            case Input.Drag(String part, double x, double y) -> new Input.Drag(part, rounded(x), rounded(y));
            case Input.Move(double x, double y) -> new Input.Move(rounded(x), rounded(y));
            default -> input;
        };
    }

    private static double rounded(double value) {
        return Math.round(value * 1000) / 1000.0;
    }

    /** What the input moves, if it is of a kind that a pointer makes many times a second. */
    private static Optional<String> moved(Input input) {
        return switch (input) {
            case Input.Drag drag -> Optional.of("part " + drag.part());
            case Input.Move move -> Optional.of("player");
            case Input.Set set
            when set.setting() instanceof Setting.Amount || set.setting() instanceof Setting.Point ->
                Optional.of("control " + set.control());
            default -> Optional.empty();
        };
    }
}
