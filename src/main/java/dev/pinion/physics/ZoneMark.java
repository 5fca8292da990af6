package dev.pinion.physics;

import dev.pinion.geometry.Vec;
import dev.pinion.scene.part.Part;
import dev.pinion.scene.part.Zone;

/** Stops nothing. Its sensor lets {@code touching} tell when any of a body is within it. */
final class ZoneMark extends Mechanism {
    private final Vec at;
    private final Vec size;

    ZoneMark(Part part, Zone zone, Rig rig) {
        super(part, rig);
        at = zone.at().value(rig.setup);
        size = zone.size().value(rig.setup);
        rig.addSensor(this, at, 0, size);
    }

    @Override
    void describe(Sketch sketch) {
        sketch.with("at", at).with("size", size);
    }
}
