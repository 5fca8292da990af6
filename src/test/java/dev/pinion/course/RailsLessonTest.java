package dev.pinion.course;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.pinion.geometry.Vec;
import dev.pinion.run.Lab;
import java.nio.file.Path;
import org.jbox2d.collision.shapes.ChainShape;
import org.jbox2d.common.Vec2;
import org.jbox2d.dynamics.Body;
import org.jbox2d.dynamics.Fixture;
import org.jbox2d.dynamics.World;
import org.jbox2d.dynamics.contacts.Contact;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Holds the lesson on pinball rails to what its text says. */
class RailsLessonTest {
    @ParameterizedTest
    @ValueSource(doubles = {0.4, 0.7, 1, 1.3})
    void theTowerFallsToARoughDrag(double height) {
        assertThat(step("ramp", "P2: [3, " + height + "]").run(5).get("crown.y"))
                .isLessThan(2.2);
    }

    @Test
    void theTowerStandsStillWhileTheBallDivesUnderIt() {
        Lab lab = step("ramp").watching("peak(crown.speed)").until("ball.x > 6.5");

        assertThat(lab.get("ball.y")).isLessThan(1);
        assertThat(lab.get("peak(crown.speed)")).isLessThan(0.001);
    }

    @Test
    void thePowerFormIsTheBezierCurve() {
        Lab lab = step("power", "b: 3 * (p2 - p1) - 3 * (p1 - p0)");
        assertThat(lab.get("yours(1, 5, -2, 3, 0.3)")).isCloseTo(lab.get("exact(1, 5, -2, 3, 0.3)"), within(1e-12));
    }

    @ParameterizedTest
    @CsvSource({"10, 24.0", "20, 13.7", "40, 7.3", "100, 2.8", "200, 1.4"})
    void cornersCostWhatTheTextSays(int segments, double percent) {
        assertThat(step("corners", "count: " + segments).watching("lost").run(2).get("lost"))
                .isCloseTo(percent, within(0.05));
    }

    @ParameterizedTest
    @ValueSource(ints = {10, 200})
    void theSmoothBowlTakesNothingAndItsBallClimbsBackToTheRim(int segments) {
        String climb = "peak(if(twin.x > 10.6, twin.y, 0))";
        Lab lab = step("corners", "count: " + segments).watching(climb).run(3);

        assertThat(lab.simulation().readout("twinLoss")).isCloseTo(0, within(1e-9));
        assertThat(lab.get(climb)).isCloseTo(4, within(0.002));
    }

    @ParameterizedTest
    @ValueSource(ints = {4, 8, 40})
    void theBowlNeedsAPolygonForEverySegment(int segments) {
        assertThat(step("pieces", "count: " + segments).get("cut.pieces")).isEqualTo(segments);
    }

    @ParameterizedTest
    @CsvSource({"0, 0.3", "0.2, 0.3", "0.7, 0.7"})
    void theLargerRestitutionSetsTheBounce(double ofBall, double mixed) {
        assertThat(step("materials", "ofBall: " + ofBall)
                        .watching("rebound")
                        .run(2.5)
                        .get("rebound"))
                .isCloseTo(4 * mixed * mixed, within(0.002));
    }

    @Test
    void frictionsMixAsTheRootOfTheirProduct() {
        assertThat(Contact.mixFriction(0.8f, 0.05f)).isCloseTo(0.2f, within(1e-6f));
    }

    @ParameterizedTest
    @ValueSource(strings = {"segments", "decomposed"})
    void eitherRailLeaksUntilCollisionIsSweptOrStepsAreShort(String method) {
        assertThat(ballsThrough(method, "steps: 1")).isGreaterThanOrEqualTo(3);
        assertThat(ballsThrough(method, "swept: true")).isZero();
        assertThat(ballsThrough(method, "steps: 4")).isZero();
    }

    @Test
    void theRecentredRailHasItsCentreOfMassOnTheHandle() {
        Lab lab = step("surprises");
        double length = 0;
        double moment = 0;
        for (int i = 0; i < 100; i++) {
            Vec from = drawn(lab, i / 100.0);
            Vec to = drawn(lab, (i + 1) / 100.0);
            length += from.distance(to);
            moment += from.distance(to) * (from.y() + to.y()) / 2;
        }
        assertThat(moment / length + lab.get("up")).isCloseTo(lab.get("place.y"), within(0.01));
    }

    @Test
    void noStudentsLaneHitsAnothersTarget() {
        assertThat(Neighbours.whoCanCopy("rails", "lane")).isEmpty();
    }

    @Test
    void theListingMakesASweptChainAlongTheCurve(@TempDir Path folder) throws Exception {
        World world = new World(new Vec2());
        Vec2[] bowl = {new Vec2(1, 4), new Vec2(1, 0), new Vec2(7, 0), new Vec2(7, 4)};
        Fixture rail = ((Body) new JavaListing("rails", folder).call(null, "add", world, bowl, 30)).getFixtureList();
        Vec2[] samples = ((ChainShape) rail.getShape()).m_vertices;
        assertThat(samples).hasSize(31).startsWith(bowl[0]).endsWith(bowl[3]).contains(new Vec2(4, 1));
        assertThat(rail.getFriction()).isEqualTo(0.05f);
        assertThat(rail.getRestitution()).isEqualTo(0.3f);
        assertThat(world.isContinuousPhysics()).isTrue();
    }

    private static Vec drawn(Lab lab, double t) {
        return lab.vec("drawing(1.8, 2.2, 5.8, 6.2, " + t + ")", "drawing(3.2, 0.5, 0.5, 3.2, " + t + ")");
    }

    private static double ballsThrough(String method, String setting) {
        return step("tunnel", "speed: 12", "how: " + method, setting)
                .watching("rail.crossings")
                .run(1)
                .get("rail.crossings");
    }

    private static Lab step(String id, String... settings) {
        return Course.step("rails", id, settings);
    }
}
