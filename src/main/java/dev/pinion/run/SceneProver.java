package dev.pinion.run;

import dev.pinion.refusal.RefusedException;
import dev.pinion.scene.Experiment;
import dev.pinion.scene.Goal;
import dev.pinion.scene.Scene;
import dev.pinion.scene.Script;
import dev.pinion.scene.Variant;
import dev.pinion.source.Diagnostic;
import dev.pinion.source.Diagnostics;
import dev.pinion.source.Position;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;

/** Proves on every variant that a scene's goals can be earned, and that they have to be. */
public final class SceneProver {
    /** The same mistake on many variants is reported once, for the first. */
    private record Finding(Diagnostic diagnostic, String detail, Variant variant) {}

    private final Scene scene;
    private final Variant variant;
    private final List<Finding> findings = new ArrayList<>();

    private SceneProver(Scene scene, Variant variant) {
        this.scene = scene;
        this.variant = variant;
    }

    public static void prove(Scene scene, Diagnostics diagnostics) {
        List<Variant> variants = scene.variants();
        for (Goal goal : scene.goals().values()) {
            if (goal.trials() > 0 && variants.size() == 1) {
                diagnostics.error(goal.position(), "'trials' needs 'given' values that differ between students");
            }
        }
        Map<Object, List<Finding>> alike =
                variants.parallelStream().map(variant -> new SceneProver(scene, variant).find()).toList().stream()
                        .flatMap(List::stream)
                        .collect(Collectors.groupingBy(SceneProver::kind, LinkedHashMap::new, Collectors.toList()));
        alike.values().forEach(findings -> diagnostics.add(summary(findings)));
    }

    /** Numbers in a message differ between variants, though the mistake is the same. */
    private static Object kind(Finding finding) {
        Diagnostic diagnostic = finding.diagnostic();
        return List.of(diagnostic.position(), diagnostic.message().replaceAll("\\b\\d[\\d.]*", ""));
    }

    private static Diagnostic summary(List<Finding> alike) {
        Finding first = alike.getFirst();
        long others = alike.stream().map(Finding::variant).distinct().count() - 1;
        String message = first.diagnostic().message()
                + first.detail()
                + first.variant().aside()
                + (others == 0 ? "" : ", and likewise on " + others + " more");
        return new Diagnostic(first.diagnostic().severity(), first.diagnostic().position(), message);
    }

    private List<Finding> find() {
        ScriptResult untouched = ScriptResult.of(scene, variant, Script.UNTOUCHED);
        reportMistakes(untouched);
        Optional<ScriptResult> solved = scene.solution(variant).map(script -> ScriptResult.of(scene, variant, script));
        solved.ifPresent(this::reportMistakes);
        for (Goal goal : scene.goals().values()) {
            if (untouched.earned().contains(goal.id())) {
                error(goal.position(), "the goal '" + goal.id() + "' is met with nothing touched", "");
            }
            solved.filter(result -> !result.earned().contains(goal.id()))
                    .ifPresent(result -> error(
                            goal.position(),
                            "the solution does not meet the goal '" + goal.id() + "'",
                            ": " + result.reasonMissed(goal.id())));
        }
        for (Scene.Wrong wrong : scene.wrong(variant)) {
            if (ScriptResult.of(scene, variant, wrong.script())
                    .earned()
                    .containsAll(scene.goals().keySet())) {
                error(wrong.position(), "this wrong entry meets every goal", "");
            }
        }
        scene.experiment().ifPresent(this::proveItGivesAPoint);
        return findings;
    }

    private void proveItGivesAPoint(Experiment experiment) {
        Optional<Script> solution = scene.solution(variant);
        if (!givesAPoint(Script.UNTOUCHED) && solution.filter(this::givesAPoint).isEmpty()) {
            error(
                    experiment.position(),
                    "the run ends before 'when' holds with a value for both 'x' and 'y'",
                    solution.isEmpty() ? "; if it needs a student's input, add a 'solution' that makes it" : "");
        }
    }

    private boolean givesAPoint(Script script) {
        try {
            return new ScriptPlayer(scene, variant.index(), script)
                    .playUntil(attempt -> attempt.simulation().point().isPresent());
        } catch (RefusedException reportedWithTheSolution) {
            return false;
        }
    }

    private void reportMistakes(ScriptResult result) {
        result.mistakes().forEach(mistake -> findings.add(new Finding(mistake, "", variant)));
    }

    private void error(Position position, String message, String detail) {
        findings.add(new Finding(new Diagnostic(Diagnostic.Severity.ERROR, position, message), detail, variant));
    }
}
