package dev.pinion.scene;

import dev.pinion.formula.Formula;
import dev.pinion.formula.History;
import dev.pinion.scene.part.ExpressionUse;
import dev.pinion.scene.part.Quantity;
import dev.pinion.source.Diagnostics;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;

/** Compiles each expression of a scene in the scope that it will have, so that no mistake waits for a run to show. */
final class ExpressionCheck {
    private ExpressionCheck() {}

    /** Reports unknown and misplaced names. Returns the controls that feed a field that is not live. */
    static Set<String> run(Scene.Plan plan, SceneScope setup, Diagnostics diagnostics) {
        SceneScope onEvent = setup.running(Probes.idle(0), new History());
        SceneScope live = setup.running(Probes.idle(0), new History());
        for (ExpressionUse use : uses(plan)) {
            SceneScope scope = switch (use.timing()) {
                case SETUP -> setup;
                case EVENT -> onEvent;
                case LIVE -> live;
            };
            diagnostics.attempt(() -> use.formula().function(use.locals(), scope));
        }
        for (Definition definition : plan.definitions().values()) {
            diagnostics.attempt(() -> definition.body().function(definition.parameters(), live));
        }
        Set<String> restarting = new HashSet<>(setup.controlsUsed());
        restarting.addAll(onEvent.controlsUsed());
        return Set.copyOf(restarting);
    }

    /** Reports each field that starts outside its limits. */
    static void limits(Scene.Plan plan, SceneScope setup, Diagnostics diagnostics) {
        for (ExpressionUse use : uses(plan)) {
            Quantity quantity = use.quantity();
            if (quantity != null
                    && use.timing() == ExpressionUse.Timing.SETUP
                    && use.locals().isEmpty()) {
                diagnostics.attempt(() -> quantity.value(setup));
            }
        }
    }

    private static List<ExpressionUse> uses(Scene.Plan plan) {
        List<ExpressionUse> uses = new ArrayList<>(plan.options().uses());
        plan.parts().values().forEach(part -> uses.addAll(part.uses()));
        plan.readouts().values().forEach(readout -> uses.add(live(readout.value())));
        plan.experiment().stream()
                .flatMap(experiment ->
                        Stream.of(experiment.x().value(), experiment.y().value(), experiment.when()))
                .forEach(formula -> uses.add(live(formula)));
        for (Goal goal : plan.goals().values()) {
            uses.add(live(goal.when()));
            uses.add(new ExpressionUse(goal.hold().formula(), ExpressionUse.Timing.SETUP, List.of(), goal.hold()));
            if (goal.unless() != null) {
                uses.add(live(goal.unless()));
            }
        }
        return uses;
    }

    private static ExpressionUse live(Formula formula) {
        return new ExpressionUse(formula, ExpressionUse.Timing.LIVE, List.of(), null);
    }
}
