package dev.pinion.scene;

import dev.pinion.formula.Formula;
import dev.pinion.formula.History;
import dev.pinion.scene.part.Quantity;
import dev.pinion.scene.part.Use;
import dev.pinion.source.Diagnostics;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** Compiles each expression of a scene in the scope that it will have, so that no mistake waits for a run to show. */
final class ExpressionCheck {
    private ExpressionCheck() {}

    /** Reports unknown and misplaced names. Returns the controls that feed a field that is not live. */
    static Set<String> run(Scene.Plan plan, Names setup, Diagnostics diagnostics) {
        Names onEvent = setup.running(Instruments.idle(0), new History());
        Names live = setup.running(Instruments.idle(0), new History());
        for (Use use : uses(plan)) {
            Names scope = switch (use.timing()) {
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
    static void limits(Scene.Plan plan, Names setup, Diagnostics diagnostics) {
        for (Use use : uses(plan)) {
            Quantity quantity = use.quantity();
            if (quantity != null
                    && use.timing() == Use.Timing.SETUP
                    && use.locals().isEmpty()) {
                diagnostics.attempt(() -> quantity.value(setup));
            }
        }
    }

    private static List<Use> uses(Scene.Plan plan) {
        List<Use> uses = new ArrayList<>(plan.conditions().uses());
        plan.parts().values().forEach(part -> uses.addAll(part.uses()));
        plan.readouts().values().forEach(readout -> uses.add(live(readout.value())));
        for (Goal goal : plan.goals().values()) {
            uses.add(live(goal.when()));
            uses.add(new Use(goal.hold().formula(), Use.Timing.SETUP, List.of(), goal.hold()));
            if (goal.unless() != null) {
                uses.add(live(goal.unless()));
            }
        }
        return uses;
    }

    private static Use live(Formula formula) {
        return new Use(formula, Use.Timing.LIVE, List.of(), null);
    }
}
