package dev.pinion.course;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.pinion.run.Lab;
import dev.pinion.scene.Input;
import java.nio.file.Path;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jbox2d.collision.shapes.ChainShape;
import org.jbox2d.common.Vec2;
import org.jbox2d.dynamics.Body;
import org.jbox2d.dynamics.World;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Holds the lesson on spline barriers to what its text says. */
class SplinesLessonTest {
    @Test
    void theFirstHillForgivesARoughDrag() {
        for (double height = 1; height <= 2.6; height += 0.4) {
            Lab lab = step("hill", "B: [3.7, " + height + "]").run(5);
            assertThat(lab.get("caught")).as("with B at %s m", height).isGreaterThanOrEqualTo(4);
        }
    }

    @Test
    void theHitboxHoldsTheBallAboveTheValley() {
        assertThat(step("hitbox").run(3).get("ball.y - ball.radius")).isCloseTo(3.2, within(0.001));
    }

    @Test
    void theMiddleOfASpanIsWhereTheFormulaPutsIt() {
        Lab sagging = step("span").until("touching(ball, wall)");
        assertThat(sagging.get("ball.y - ball.radius")).isCloseTo(1.3, within(0.001));

        Lab humped = step("span", "P0: [0.6, 0.5]", "P3: [7.4, 0.5]").until("touching(ball, wall)");
        assertThat(humped.get("ball.y - ball.radius")).isCloseTo((18 * 1.6 - 2 * 0.5) / 16, within(0.001));
    }

    @Test
    void aHighNeighbourCancelsALowOne() {
        Lab lab = step("span", "P0: [0.6, 2.7]", "P3: [7.4, 0.5]").until("touching(ball, wall)");
        assertThat(lab.get("middle")).isCloseTo(1.6, within(1e-9));
        assertThat(lab.get("ball.y - ball.radius")).isCloseTo(1.6, within(0.005));
    }

    @Test
    void theRightTangentMakesTheTrackACatmullRomSpline() {
        Lab lab = step("tangent", "tangent: (after - before) / 2");
        Lab spline = Lab.of(
                "parts: {wall: {type: spline, points: [[0.5, 4.2], [2.2, %s], [4, %s], [5.8, %s], [7.5, 2.6]]}}",
                lab.get("dip"), lab.get("crest"), lab.get("dip"));
        assertThat(lab.get("wall.length")).isCloseTo(spline.get("wall.length"), within(1e-6));
        assertThat(lab.get("guide.length")).isCloseTo(spline.get("wall.length"), within(0.001));
    }

    @Test
    void moreSamplesLetTheBallClimbHigher() {
        String climb = "peak(if(ball.x > 4, ball.y, 0))";
        assertThat(IntStream.of(1, 3, 8, 15, 50)
                        .mapToObj(count -> step("samples", "count: " + count)
                                .watching(climb)
                                .run(3)
                                .get(climb)))
                .isSorted()
                .doesNotHaveDuplicates();
    }

    @Test
    void proximityHoldsOnlyBelowThePaceOfItsPush() {
        assertThat(crossingsWalkingRight("pace: 1.1")).isZero();
        assertThat(crossingsWalkingRight("pace: 1.3")).isOne();
    }

    @Test
    void sparseSamplesLeakOnlyWithProximity() {
        assertThat(crossingsWalkingRight("pace: 1", "count: 1")).isOne();
        assertThat(crossingsWalkingRight("pace: 4", "count: 1", "how: solid")).isZero();
    }

    @Test
    void uniformKnotsTieALoopThatStopsTheBall() {
        Lab uniform = step("knots").watching("peak(ball.x)").run(3);
        Lab centripetal =
                step("knots", "knots: centripetal").watching("peak(ball.x)").run(3);
        assertThat(uniform.get("wall.length")).isGreaterThan(centripetal.get("wall.length") + 0.5);
        assertThat(uniform.get("peak(ball.x)")).isLessThan(4.2);
        assertThat(centripetal.get("peak(ball.x)")).isGreaterThan(5.5);
    }

    @Test
    void aBallThatLandsInTheBasketStaysThere() {
        for (Lab lab :
                Course.variants("splines", "jump", "C: [4, 1.82 + 0.44 * (spot - 5.4) - 0.03 * (spot - 5.4)^2]")) {
            assertThat(lab.run(5).get("inside(ball, basket)")).isOne();
        }
    }

    @Test
    void noStudentsJumpLandsInAnothersBasket() {
        assertThat(Neighbours.whoCanCopy("splines", "jump")).isEmpty();
    }

    @Test
    void theListingMakesAChainThroughEveryAnchor(@TempDir Path folder) throws Exception {
        JavaListing listing = new JavaListing("splines", folder);
        Vec2[] anchors = {new Vec2(1, 3.5f), new Vec2(2.8f, 1), new Vec2(5.2f, 1), new Vec2(7, 3.5f)};
        ChainShape chain = chain(listing, anchors);
        assertThat(chain.m_count).isEqualTo(151);
        for (int i = 0; i < anchors.length; i++) {
            assertThat(chain.m_vertices[50 * i].sub(anchors[i]).length()).isLessThan(1e-5f);
        }
        double side = Math.sqrt(Math.hypot(1.8, 2.5));
        double middle = Math.sqrt(2.4);
        double tangent = middle * (2.5 / side - 2.5 / (side + middle));
        assertThat((double) chain.m_vertices[75].y).isCloseTo(1 - tangent / 4, within(1e-5));

        Vec2 repeated = new Vec2(3.85f, 1);
        Vec2[] close = {new Vec2(1.1f, 3.9f), repeated, repeated, new Vec2(4.15f, 1), new Vec2(6.9f, 3.9f)};
        assertThat(Stream.of(chain(listing, close).m_vertices).map(vertex -> vertex.x))
                .as("close anchors tie no loop")
                .hasSizeGreaterThan(100)
                .isSorted();

        ChainShape tiny = chain(listing, new Vec2[] {new Vec2(0, 0), new Vec2(0.1f, 0)});
        assertThat(tiny.m_count)
                .as("samples too close for the engine are skipped")
                .isBetween(2, 20);
    }

    private static ChainShape chain(JavaListing listing, Vec2[] anchors) throws ReflectiveOperationException {
        Body body = (Body) listing.call(null, "add", new World(new Vec2()), anchors);
        return (ChainShape) body.getFixtureList().getShape();
    }

    private static double crossingsWalkingRight(String... settings) {
        return step("shortcut", settings)
                .watching("wall.crossings")
                .apply(new Input.Move(1, 0))
                .run(5)
                .get("wall.crossings");
    }

    private static Lab step(String id, String... settings) {
        return Course.step("splines", id, settings);
    }
}
