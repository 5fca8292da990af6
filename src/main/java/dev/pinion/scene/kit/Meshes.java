package dev.pinion.scene.kit;

import dev.pinion.scene.part.Part;
import dev.pinion.scene.part.PartType;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/** A placed gear meshes with what its rim meets, and turns with a gear whose axle it shares. */
final class Meshes {
    /** Metres by which rims, or axles, may miss each other. It is less than the gap at which a mesh warns. */
    private static final double PLAY = 0.015;

    private Meshes() {}

    static List<Part> of(Layout layout, PartWriter writer) {
        var meshes = new ArrayList<Part>();
        var earlier = new ArrayList<>(layout.bodies());
        earlier.removeIf(layout::isPlaced);
        for (BodyOutline gear : layout.bodies()) {
            if (gear.isGear() && layout.isPlaced(gear)) {
                for (BodyOutline other : earlier) {
                    boolean oneAxle = other.isGear() && other.at().distance(gear.at()) <= PLAY;
                    if (oneAxle || teethMeet(other, gear)) {
                        var fields = Map.<String, Object>of(
                                "gears", List.of(other.id(), gear.id()), "kind", oneAxle ? "shaft" : "external");
                        meshes.add(writer.write(other.id() + " with " + gear.id(), "mesh", fields, Map.of()));
                    }
                }
                earlier.add(gear);
            }
        }
        return meshes;
    }

    /** A rack has no teeth on its ends. */
    private static boolean teethMeet(BodyOutline other, BodyOutline gear) {
        boolean besideRack = other.part().type() == PartType.RACK
                && Math.abs(other.own(gear.at()).x())
                        <= Math.abs(other.corners().getFirst().x());
        return (other.isGear() || besideRack) && Math.abs(other.distanceTo(gear.at()) - gear.radius()) <= PLAY;
    }
}
