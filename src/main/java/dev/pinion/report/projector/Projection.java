package dev.pinion.report.projector;

import dev.pinion.catalog.StepRef;
import java.util.ArrayList;
import java.util.List;

/**
 * What a class's projector shows of a step.
 *
 * @param question the id of the question whose answers it shows; empty for any other panel
 */
public record Projection(StepRef stepRef, Panel panel, String question) {

    public enum Panel {
        JOIN,
        PROGRESS,
        ANSWERS,
        POINTS,
        REPLAYS
    }

    public static Projection of(StepRef stepRef, Panel panel) {
        return new Projection(stepRef, panel, "");
    }

    /** Every one that a step has, in the order in which to offer them. */
    public static List<Projection> at(StepRef stepRef) {
        var all = new ArrayList<>(List.of(of(stepRef, Panel.JOIN), of(stepRef, Panel.PROGRESS)));
        stepRef.step().questions().forEach(asked -> all.add(new Projection(stepRef, Panel.ANSWERS, asked.id())));
        stepRef.step().experiment().ifPresent(experiment -> all.add(of(stepRef, Panel.POINTS)));
        stepRef.step().scene().ifPresent(scene -> all.add(of(stepRef, Panel.REPLAYS)));
        return all;
    }
}
