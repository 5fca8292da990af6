package dev.pinion.course;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.assertj.core.api.Assertions.withinPercentage;

import dev.pinion.geometry.Vec;
import dev.pinion.run.Lab;
import java.nio.file.Path;
import org.jbox2d.common.Vec2;
import org.jbox2d.dynamics.Body;
import org.jbox2d.dynamics.BodyDef;
import org.jbox2d.dynamics.BodyType;
import org.jbox2d.dynamics.World;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Holds the portals lesson to what its text says. */
class PortalsLessonTest {
    private static Lab step(String id, String... settings) {
        return Course.step("portals", id, settings);
    }

    @Test
    void theBallClimbsItsDropAgainFromTheLedge() {
        Lab lab = step("kept");
        double energy = lab.get("ball.energy");
        lab.until("blue.count > 0 and ball.vy <= 0");

        assertThat(lab.get("ball.y")).isCloseTo(lab.get("drop + ledge"), withinPercentage(0.1));
        assertThat(lab.get("ball.energy") - energy).isCloseTo(9.81 * lab.get("ledge"), withinPercentage(0.2));
    }

    @Test
    void withoutPiTheDartLeavesBackwards() {
        Lab lab = step("turn").until("blue.count > 0");

        assertThat(lab.get("cos(atan2(dart.vy, dart.vx) - orange.angle)")).isCloseTo(-1, within(1e-6));
    }

    @Test
    void theSensorLosesThePlaceAcrossTheMouth() {
        Lab lab = step("sensor", "aside: 0.3").until("sensorIn.count > 0");

        assertThat(lab.get("upper.x - sensorOut.x")).isCloseTo(0.25, within(1e-5));
        lab.run(0.5);
        assertThat(lab.get("upper.y - sensorOut.y")).isCloseTo(0, within(1e-5));
        assertThat(lab.get("lower.y - sweptOut.y")).isCloseTo(0.3, within(1e-5));
    }

    @Test
    void onlyABallThatLandsOnTheExitsSensorLoops() {
        assertThat(step("break", "size: 0.12").run(1).get("sensorOut.count")).isZero();
        Lab big = step("break", "size: 0.16").run(1);
        assertThat(big.get("sensorOut.count")).isGreaterThan(5);
        assertThat(big.get("sweptIn.count + sweptOut.count")).isOne();
    }

    @Test
    void theSensorMissesNothingUpTo24MetresASecondAndTheSweptPortalNothingAtAll() {
        for (int pace = 4; pace <= 80; pace += 4) {
            Lab lab = step("break", "pace: " + pace).run(0.6);
            assertThat(lab.get("sweptIn.count")).as("swept at %d m/s", pace).isOne();
            if (pace <= 24) {
                assertThat(lab.get("sensorIn.count"))
                        .as("sensor at %d m/s", pace)
                        .isOne();
            }
        }
        assertThat(step("break", "pace: 60").run(0.6).get("sensorIn.count")).isZero();
    }

    @Test
    void theDotsAreWhereTheFastBallIsAtEachStep() {
        Lab lab = step("swept");
        for (String dot : new String[] {"early", "later", "before", "after"}) {
            assertThat(lab.tick().get("ball.x")).isCloseTo(lab.channels(dot)[0], within(1e-4));
        }
        assertThat(lab.run(0.5).get("blue.count")).isZero();

        Lab swept = step("swept", "how: swept").until("blue.count > 0");
        assertThat(swept.get("orange.x - ball.x")).isCloseTo(swept.get("past"), within(1e-4));
    }

    @Test
    void aFlingAtSixtyDegreesCarries173TimesTheDrop() {
        Lab lab = step("fling", "facing: 60", "drop: 3").until("blue.count > 0 and ball.y < 0.9 and ball.vy < 0");
        double level = lab.get("ball.x - orange.x + (orange.y - ball.y) * ball.vx / ball.vy");

        assertThat(level).isCloseTo(1.73 * 3, withinPercentage(1.5));
    }

    @Test
    void theListingKeepsSpeedSpinAndPlaceAtAnySpeed(@TempDir Path folder) throws Exception {
        JavaListing listing = new JavaListing("portals", folder);
        for (float speed : new float[] {4, 37, 100}) {
            Body body = afterOneSecond(listing, new Vec2(2.9f, 1.2f), -speed);

            assertThat(body.getPosition().x).isCloseTo(5.8f, within(0.02f));
            assertThat(body.getPosition().y).isCloseTo(4 - (speed - 1.9f), within(0.02f));
            assertThat(StockWorld.vec(body.getLinearVelocity()).distance(new Vec(0, -speed)))
                    .isLessThan(speed * 1e-3);
            assertThat(body.getAngularVelocity()).isEqualTo(2);
            assertThat(body.getAngle()).isCloseTo(2 + (float) Math.PI / 2, within(1e-3f));
        }
    }

    @Test
    void theListingIgnoresABodyFromBehindOrToOneSide(@TempDir Path folder) throws Exception {
        JavaListing listing = new JavaListing("portals", folder);

        assertThat(afterOneSecond(listing, new Vec2(0, 1), 4).getPosition().x).isCloseTo(4, within(1e-3f));
        assertThat(afterOneSecond(listing, new Vec2(3, 1.6f), -4).getPosition().x)
                .isCloseTo(-1, within(1e-3f));
    }

    /** The entry is at (1, 1) and faces right; the exit is at (6, 4) and faces down. */
    private static Body afterOneSecond(JavaListing listing, Vec2 start, float vx) throws ReflectiveOperationException {
        Object entry = listing.create(new Vec2(1, 1), 0f, 1f);
        Object exit = listing.create(new Vec2(6, 4), (float) -Math.PI / 2, 1f);
        World world = StockWorld.create(Vec.ZERO);
        BodyDef definition = new BodyDef();
        definition.type = BodyType.DYNAMIC;
        definition.position = start;
        definition.linearVelocity = new Vec2(vx, 0);
        definition.angularVelocity = 2;
        Body body = world.createBody(definition);
        for (int i = 0; i < 60; i++) {
            Vec2 before = body.getPosition().clone();
            world.step(1 / 60f, 8, 3);
            listing.call(entry, "carry", body, before, exit);
        }
        return body;
    }
}
