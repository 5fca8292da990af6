package dev.pinion.ui.liveclass;

import dev.pinion.lesson.Step;
import dev.pinion.report.projector.Projection;
import dev.pinion.ui.learn.Questions;

/** What a teacher's buttons call the projector's panels. */
final class PanelNames {

    private PanelNames() {}

    static String of(Projection projection) {
        Step step = projection.stepRef().step();
        return switch (projection.panel()) {
            case JOIN -> "Join code";
            case PROGRESS -> "Progress";
            case ANSWERS ->
                Questions.name(step, step.question(projection.question()).orElseThrow());
            case POINTS -> "Class plot";
            case REPLAYS -> "Comparison";
        };
    }
}
