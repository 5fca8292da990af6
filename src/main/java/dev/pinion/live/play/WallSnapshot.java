package dev.pinion.live.play;

import dev.pinion.catalog.StepRef;
import dev.pinion.live.protocol.FrameEncoder;
import dev.pinion.live.protocol.Message;
import dev.pinion.live.protocol.RunStatus;
import dev.pinion.run.Attempt;
import dev.pinion.run.Simulation;
import java.util.List;
import java.util.UUID;

/**
 * One moment of a live run, as its worker hands it to a teacher's wall.
 *
 * @param attempt the same for as long as the parts are
 */
public record WallSnapshot(
        StepRef stepRef, UUID attempt, List<Double> view, Message.Start start, RunStatus status, String frame) {
    /** Only for the run's executor. */
    static WallSnapshot of(StepRef stepRef, List<Double> view, Attempt attempt, RunStatus status) {
        Simulation simulation = attempt.simulation();
        float[] values = new float[simulation.channels()];
        simulation.sample(values, false);
        String frame = new FrameEncoder(values.length).encodeAsText(simulation.tick(), values);
        return new WallSnapshot(
                stepRef,
                attempt.id(),
                view,
                new Message.Start(simulation.partDrawings(), values.length),
                status,
                frame);
    }
}
