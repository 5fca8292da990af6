package dev.pinion.course;

import dev.pinion.geometry.Vec;
import dev.pinion.physics.contact.ShapePair;
import dev.pinion.physics.engine.EngineWorld;
import dev.pinion.physics.engine.WorkMeter;
import dev.pinion.source.Position;
import org.jbox2d.common.Vec2;
import org.jbox2d.dynamics.World;

/** JBox2D as a student's own game has it, for the listings. */
final class StockWorld {
    private StockWorld() {}

    /** Pinion changes settings that all worlds share. Doing so first keeps a result from depending on the tests before it. */
    static void fixSettings() {
        var unused = new EngineWorld(Vec.ZERO, ShapePair::new, new WorkMeter(Position.startOf("scene"), () -> {}));
    }

    static World create(Vec gravity) {
        fixSettings();
        World world = new World(new Vec2((float) gravity.x(), (float) gravity.y()));
        world.setAllowSleep(false);
        return world;
    }

    static Vec vec(Vec2 vector) {
        return new Vec(vector.x, vector.y);
    }
}
