package dev.pinion.lesson.check;

import dev.pinion.lesson.Lesson;
import dev.pinion.lesson.Question;
import dev.pinion.lesson.Step;
import dev.pinion.lesson.question.Prediction;
import dev.pinion.run.ProofBudget;
import dev.pinion.run.SceneProver;
import dev.pinion.scene.Variant;
import dev.pinion.source.Diagnostics;
import dev.pinion.source.Position;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Consumer;

/** Tries a lesson on every variant, to find what reading alone cannot. It runs the scenes, so it can take seconds. */
public final class LessonChecker {
    private record VariantFindings(Variant variant, Set<Position> positions, Diagnostics diagnostics)
            implements Question.Findings {
        @Override
        public void error(Position position, String message) {
            if (positions.add(position)) {
                diagnostics.error(position, message + variant.aside());
            }
        }

        @Override
        public void warning(Position position, String message) {
            if (positions.add(position)) {
                diagnostics.warning(position, message + variant.aside());
            }
        }

        @Override
        public boolean reported(Position position) {
            return positions.contains(position);
        }
    }

    private LessonChecker() {}

    public static void check(Lesson lesson, Diagnostics diagnostics) {
        check(lesson, diagnostics, step -> {});
    }

    /** The same, and tells {@code checking} of each step as its turn comes. */
    public static void check(Lesson lesson, Diagnostics diagnostics, Consumer<Step> checking) {
        List<ProofBudget.Item> scenes = lesson.steps().stream()
                .flatMap(step -> step.scene().map(scene -> new ProofBudget.Item(scene, predictions(step))).stream())
                .toList();
        if (ProofBudget.allows(scenes, diagnostics)) {
            lesson.steps().forEach(checking.andThen(step -> check(step, diagnostics)));
        }
    }

    private static int predictions(Step step) {
        return (int)
                step.questions().stream().filter(Prediction.class::isInstance).count();
    }

    private static void check(Step step, Diagnostics diagnostics) {
        step.scene().ifPresent(scene -> SceneProver.prove(scene, diagnostics));
        var reported = new HashSet<Position>();
        for (Question question : step.questions()) {
            for (Variant variant : step.variants()) {
                diagnostics.check(
                        () -> question.check(step, variant, new VariantFindings(variant, reported, diagnostics)));
            }
        }
    }
}
