package dev.pinion.physics.engine;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.pinion.geometry.Vec;
import dev.pinion.physics.contact.ShapePair;
import dev.pinion.source.Position;
import org.jbox2d.collision.AABB;
import org.jbox2d.common.Vec2;
import org.junit.jupiter.api.Test;

/** The workarounds that no test of a mechanism would miss. */
class EngineWorldTest {
    private final EngineWorld world =
            new EngineWorld(Vec.ZERO, ShapePair::new, new WorkMeter(Position.startOf("scene"), () -> {}));

    @Test
    void aShapeIsFiledAnewOnlyOnceItLeavesItsMargin() {
        var tree = new BroadPhaseTree(world.work);
        int proxy = tree.createProxy(box(0, 0.05f), "box");
        assertThat(tree.moveProxy(proxy, box(0.01f, 0.06f), new Vec2())).isFalse();
        assertThat(tree.moveProxy(proxy, box(0.03f, 0.08f), new Vec2())).isTrue();
        assertThat(tree.getFatAABB(proxy).lowerBound.x).isCloseTo(0.01f, within(1e-6f));
    }

    @Test
    void aShapeThatOutgrowsItsBoxOnEverySideIsFiledAnew() {
        var tree = new BroadPhaseTree(world.work);
        int proxy = tree.createProxy(box(0, 0.05f), "box");
        assertThat(tree.moveProxy(proxy, box(-1, 1), new Vec2())).isTrue();
        assertThat(tree.getFatAABB(proxy).lowerBound.x).isCloseTo(-1.02f, within(1e-6f));
    }

    private static AABB box(float from, float to) {
        return new AABB(new Vec2(from, from), new Vec2(to, to));
    }

    @Test
    void slowSpinStillTurnsABodyThatHasTurnedForAnHour() {
        EngineBody body = world.createBody(true, Vec.ZERO, 36_000);
        body.setMass(1, 1);
        body.setMotion(Vec.ZERO, 0.1);
        for (int step = 0; step < 240; step++) {
            body.markStart();
            world.step(1 / 240.0, () -> {});
        }
        assertThat(body.angle).isCloseTo(36_000.1, within(1e-8));
    }
}
