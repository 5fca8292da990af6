package dev.pinion.physics.engine;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.pinion.geometry.Vec;
import java.util.List;
import java.util.stream.IntStream;
import org.assertj.core.util.introspection.FieldSupport;
import org.jbox2d.collision.shapes.ChainShape;
import org.jbox2d.common.MathUtils;
import org.jbox2d.common.Vec2;
import org.jbox2d.dynamics.World;
import org.jbox2d.dynamics.contacts.ContactSolver;
import org.junit.jupiter.api.Test;

/** The workarounds that no test of a mechanism would miss. */
class WorldsTest {
    private final World world = Worlds.create(Vec.ZERO, true);

    @Test
    void trigonometryIsExactToAFloat() {
        for (float angle = 0.01f; angle < 3; angle += 0.01f) {
            assertThat((double) MathUtils.sin(angle)).isCloseTo(Math.sin(angle), within(1e-7));
            assertThat((double) MathUtils.atan2(angle, 1)).isCloseTo(Math.atan(angle), within(1e-7));
        }
    }

    @Test
    void solversStartEmpty() {
        ContactSolver solver =
                FieldSupport.extraction().fieldValue("toiIsland.toiContactSolver", ContactSolver.class, world);
        assertThat(solver.m_positionConstraints).isEmpty();
    }

    @Test
    void slowSpinStillTurnsABodyThatHasTurnedForAnHour() {
        Hull hull = new Hull(world, true, Vec.ZERO, 36_000);
        hull.setMass(1, 1);
        hull.setMotion(Vec.ZERO, 0.1);
        for (int step = 0; step < 240; step++) {
            world.step(1 / 240f, 1, 1);
            hull.unwind();
        }
        assertThat(hull.angle()).isCloseTo(36_000.1, within(1e-4));
    }

    @Test
    void chainLeavesOutPointsThatAreTooCloseButKeepsItsEnd() {
        List<Vec> dense = IntStream.rangeClosed(0, 1_000)
                .mapToObj(i -> new Vec(i / 1_000.0, 0))
                .toList();
        ChainShape chain = (ChainShape) Shapes.chain(dense).orElseThrow();
        assertThat(chain.m_vertices[chain.m_count - 1]).isEqualTo(new Vec2(1, 0));
        assertThat(Shapes.chain(dense.subList(0, 4))).isEmpty();
    }
}
