package dev.pinion.physics.engine;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.pinion.geometry.Vec;
import java.io.IOException;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.assertj.core.util.introspection.FieldSupport;
import org.jbox2d.collision.AABB;
import org.jbox2d.collision.Collision;
import org.jbox2d.collision.Manifold;
import org.jbox2d.collision.shapes.ChainShape;
import org.jbox2d.collision.shapes.CircleShape;
import org.jbox2d.collision.shapes.EdgeShape;
import org.jbox2d.collision.shapes.PolygonShape;
import org.jbox2d.common.MathUtils;
import org.jbox2d.common.Transform;
import org.jbox2d.common.Vec2;
import org.jbox2d.dynamics.World;
import org.jbox2d.dynamics.contacts.ContactSolver;
import org.junit.jupiter.api.Test;

/** The workarounds that no test of a mechanism would miss. */
class WorldFactoryTest {
    private static final int ROUNDS = 30_000;

    private final World world = WorldFactory.create(Vec.ZERO, true);

    @Test
    void trigonometryIsExactToAFloat() {
        for (float angle = 0.01f; angle < 3; angle += 0.01f) {
            assertThat((double) MathUtils.sin(angle)).isCloseTo(Math.sin(angle), within(1e-7));
            assertThat((double) MathUtils.atan2(angle, 1)).isCloseTo(Math.atan(angle), within(1e-7));
        }
    }

    /** One thread's shapes always touch an edge and the other's never do; a shared vector mixes the two up. */
    public static void main(String[] arguments) {
        System.out.println(Stream.of(0.05f, 5f)
                .parallel()
                .map(WorldFactoryTest::contactsAtHeight)
                .toList());
    }

    @Test
    void worldsOnDifferentThreadsShareNoScratchSpace() throws IOException {
        assertThat(Interpreter.outputOf(getClass()))
                .isEqualTo(List.of(2 * ROUNDS, 0).toString());
    }

    private static int contactsAtHeight(float height) {
        Collision collision = WorldFactory.create(Vec.ZERO, true).getPool().getCollision();
        EdgeShape edge = new EdgeShape();
        edge.set(new Vec2(-1, 0), new Vec2(1, 0));
        CircleShape circle = (CircleShape) ShapeFactory.circle(Vec.ZERO, 0.1);
        PolygonShape box = new PolygonShape();
        box.setAsBox(0.1f, 0.1f);
        Transform origin = new Transform();
        Transform above = new Transform();
        origin.setIdentity();
        above.set(new Vec2(0, height), 0);
        Manifold manifold = new Manifold();
        int contacts = 0;
        for (int round = 0; round < ROUNDS; round++) {
            collision.collideEdgeAndCircle(manifold, edge, origin, circle, above);
            contacts += Math.min(manifold.pointCount, 1);
            collision.collideEdgeAndPolygon(manifold, edge, origin, box, above);
            contacts += Math.min(manifold.pointCount, 1);
        }
        return contacts;
    }

    @Test
    void aShapeIsFiledAnewOnlyOnceItLeavesItsMargin() {
        var tree = new BroadPhaseTree();
        int proxy = tree.createProxy(boxAt(0), "box");

        assertThat(tree.moveProxy(proxy, boxAt(0.01f), new Vec2())).isFalse();
        assertThat(tree.moveProxy(proxy, boxAt(0.03f), new Vec2())).isTrue();
        assertThat(tree.getFatAABB(proxy).lowerBound.x).isCloseTo(0.01f, within(1e-6f));
    }

    private static AABB boxAt(float left) {
        return new AABB(new Vec2(left, 0), new Vec2(left + 0.05f, 0.05f));
    }

    @Test
    void solversStartEmpty() {
        ContactSolver solver =
                FieldSupport.extraction().fieldValue("toiIsland.toiContactSolver", ContactSolver.class, world);
        assertThat(solver.m_positionConstraints).isEmpty();
    }

    @Test
    void slowSpinStillTurnsABodyThatHasTurnedForAnHour() {
        EngineBody engineBody = new EngineBody(world, true, Vec.ZERO, 36_000);
        engineBody.setMass(1, 1);
        engineBody.setMotion(Vec.ZERO, 0.1);
        for (int step = 0; step < 240; step++) {
            world.step(1 / 240f, 1, 1);
            engineBody.wrapAngle();
        }
        assertThat(engineBody.angle()).isCloseTo(36_000.1, within(1e-4));
    }

    @Test
    void chainLeavesOutPointsThatAreTooCloseButKeepsItsEnd() {
        List<Vec> dense = IntStream.rangeClosed(0, 1_000)
                .mapToObj(i -> new Vec(i / 1_000.0, 0))
                .toList();
        ChainShape chain = (ChainShape) ShapeFactory.chain(dense).orElseThrow();
        assertThat(chain.m_vertices[chain.m_count - 1]).isEqualTo(new Vec2(1, 0));
        assertThat(ShapeFactory.chain(dense.subList(0, 4))).isEmpty();
    }
}
