package dev.pinion.live.play;

import dev.pinion.catalog.StepRef;
import dev.pinion.live.protocol.FrameEncoder;
import dev.pinion.live.protocol.Message;
import dev.pinion.live.protocol.RunStatus;
import dev.pinion.run.Attempt;
import dev.pinion.run.Simulation;
import java.time.Instant;
import java.util.List;
import java.util.UUID;

/**
 * One moment of a live run, as its worker hands it to a teacher's wall. It holds plain values, since it may go to
 * another node.
 *
 * @param usedAt when its page last asked for something
 */
public record WallSnapshot(World world, RunStatus status, String frame, Instant usedAt) {

    /** What stays the same throughout an attempt. The lesson and the step are titles. */
    public record World(String lesson, String step, List<Double> view, Message.Start start) {}

    /** Only for the run's executor. */
    static WallSnapshot of(StepRef stepRef, List<Double> view, Attempt attempt, RunStatus status, Instant usedAt) {
        Simulation simulation = attempt.simulation();
        float[] values = new float[simulation.channels()];
        simulation.sample(values, false);
        var world = new World(
                stepRef.lesson().title(),
                stepRef.number() + ". " + stepRef.step().title(),
                view,
                new Message.Start(attempt.id(), simulation.partDrawings(), values.length));
        return new WallSnapshot(
                world, status, new FrameEncoder(values.length).encodeAsText(simulation.tick(), values), usedAt);
    }

    public UUID attempt() {
        return world.start().attempt();
    }
}
