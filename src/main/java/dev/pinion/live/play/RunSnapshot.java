package dev.pinion.live.play;

import dev.pinion.catalog.StepRef;
import dev.pinion.live.protocol.FrameEncoder;
import dev.pinion.live.protocol.Message;
import dev.pinion.run.Simulation;
import java.util.List;
import java.util.UUID;

/**
 * One moment of a run, as its worker hands it to a wall.
 *
 * @param world the same for as long as the figures are
 */
public record RunSnapshot(
        StepRef stepRef, UUID world, List<Double> view, Message.Start start, String status, String frame) {
    /** Only for the run's worker. */
    static RunSnapshot of(StepRef stepRef, List<Double> view, Take take, String status) {
        Simulation simulation = take.simulation();
        float[] values = new float[take.simulation().channels()];
        simulation.sample(values, false);
        String frame = new FrameEncoder(values.length).encodeAsText(simulation.tick(), values);
        return new RunSnapshot(
                stepRef,
                take.world(),
                view,
                new Message.Start(simulation.partDrawings(), values.length),
                status,
                frame);
    }
}
