package dev.pinion.physics;

import dev.pinion.geometry.Vec;
import dev.pinion.scene.part.Part;
import dev.pinion.scene.part.Zone;

/** Stops nothing. Its sensor lets {@code touching} tell when any of a body is within it. */
final class ZoneSensor extends RunningPart {
    private final Vec at;
    private final Vec size;

    ZoneSensor(Part part, Zone zone, WorldContext context) {
        super(part, context);
        at = zone.at().value(context.setup);
        size = zone.size().value(context.setup);
        context.addSensor(this, at, 0, size);
    }

    @Override
    void describe(PartDrawingBuilder drawing) {
        drawing.with("at", at).with("size", size);
    }
}
