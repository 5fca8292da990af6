package dev.pinion.live;

import dev.pinion.catalog.Place;
import dev.pinion.run.Simulation;
import java.util.List;
import java.util.UUID;

/**
 * One moment of a run, as its worker hands it to a wall.
 *
 * @param world the same for as long as the figures are
 */
record Sighting(Place place, UUID world, List<Double> view, Message.Start start, String status, String frame) {
    /** Only for the run's worker. */
    static Sighting of(Place place, List<Double> view, Take take, String status) {
        Simulation simulation = take.simulation();
        float[] values = new float[take.simulation().channels()];
        simulation.sample(values, false);
        String frame = new FrameEncoder(values.length).encodeAsText(simulation.tick(), values);
        return new Sighting(
                place, take.world(), view, new Message.Start(simulation.figures(), values.length), status, frame);
    }
}
