package dev.pinion.course;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.assertj.core.api.Assertions.withinPercentage;

import dev.pinion.geometry.Vec;
import dev.pinion.run.Lab;
import dev.pinion.scene.Input;
import dev.pinion.scene.Setting;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** What the text of the capstone claims, and that its table can be played. */
class PinballLessonTest {
    private static final String ON_PLUNGER = "ball.x > 4.28 and ball.y < 1.2 and ball.speed < 0.1";

    private static Lab step(String step, String... settings) {
        return Course.step("pinball", step, settings);
    }

    private static Lab press(Lab lab, String button, boolean down) {
        return lab.apply(new Input.Set(button, new Setting.Flag(down)));
    }

    private static Lab launch(Lab lab, double seconds) {
        press(lab.tick(), "pull", true).run(seconds);
        return press(lab, "pull", false);
    }

    private static boolean meetsGoal(Lab lab) {
        return lab.simulation().goals().getFirst().met();
    }

    @Test
    void aLongerPullIsAHarderShot() {
        double gentle = launch(step("launch"), 0.15).run(0.2).get("ball.vy");
        double firm = launch(step("launch"), 0.3).run(0.2).get("ball.vy");
        double full = launch(step("launch"), 1).run(0.2).get("ball.vy");

        assertThat(gentle).isPositive().isLessThan(firm);
        assertThat(firm).isLessThan(full);
    }

    @ParameterizedTest
    @ValueSource(doubles = {0.9, 1, 1.1, 1.2})
    void theFirstFlipForgivesThreeTenthsOfASecond(double moment) {
        assertThat(meetsGoal(press(step("flippers").run(moment), "left", true).run(1.5)))
                .isTrue();
    }

    @Test
    void aFlipFromHalfwayAlongClearsTheLine() {
        Lab lab = step("flippers").until("ball.x > leftFlipper.x + 0.38 * cos(28deg)");

        assertThat(meetsGoal(press(lab, "left", true).run(1.5))).isTrue();
    }

    @Test
    void aLaterFlipGoesFurtherAcross() {
        Lab early = press(step("flippers").run(0.95), "left", true).run(0.2);
        Lab late = press(step("flippers").run(1.2), "left", true).run(0.2);

        assertThat(late.get("ball.vx / ball.vy")).isGreaterThan(early.get("ball.vx / ball.vy") + 0.3);
    }

    @Test
    void aRaisedFlipperCatchesASlowBall() {
        Lab lab = step("flippers", "left: true").run(10);

        assertThat(lab.get("ball.speed")).isLessThan(0.05);
        assertThat(lab.get("distance(ball, leftFlipper)")).isLessThan(0.3);
    }

    @ParameterizedTest
    @ValueSource(ints = {115, 125, 135})
    void theMagnetThrowsAlongTheTangentAndHitsFromTheHintedAngles(int degrees) {
        Lab lab = step("wheel", "release: " + degrees).until("magnet.active").until("not magnet.active");

        assertThat(lab.get("atan2(ball.vy, ball.vx) / 1deg")).isCloseTo(degrees - 90, within(5.0));
        assertThat(meetsGoal(lab.until("ball.x > 3"))).isTrue();
    }

    @Test
    void theBallLeavesAtTheWheelsSpinTimesItsDistanceFromTheAxle() {
        Lab lab = step("wheel", "release: 125").until("magnet.active").until("not magnet.active");

        assertThat(lab.get("wheel.spin")).isCloseTo(-6, within(0.01));
        assertThat(lab.get("ball.speed")).isCloseTo(6 * 0.41, withinPercentage(2));
    }

    @Test
    void aFullLaunchScoresThePortal() {
        Lab lab = launch(step("score"), 1).until("entry.count > 0");

        assertThat(lab.simulation().readout("score")).isEqualTo(250);
    }

    @Test
    void aGameEndsWithItsThirdBall() {
        Lab lab = step("play").watching("touching(ball, drain)").tick();
        for (int left = 3; left > 0; ) {
            assertThat(lab.simulation().readout("balls")).isEqualTo(left);
            launch(lab, 1).run(0.5).until("touching(ball, drain) or " + ON_PLUNGER);
            left -= (int) lab.get("touching(ball, drain)");
            assertThat(lab.simulation().ended()).isEqualTo(left == 0);
        }
    }

    @ParameterizedTest
    @ValueSource(longs = {1, 2, 3, 4, 5, 6})
    void randomPlayNeverTrapsTheBallOrLosesItOffTheTable(long seed) {
        Random random = new Random(seed);
        Lab lab = step("play").tick();
        Vec lastPlace = Vec.ZERO;
        int lastMoved = 0;

        while (!lab.simulation().ended() && lab.get("t") < 40) {
            if (lab.get(ON_PLUNGER) == 1) {
                launch(lab, random.nextDouble(0.2, 1.2));
            }
            if (random.nextInt(8) == 0) {
                press(lab, random.nextBoolean() ? "left" : "right", random.nextBoolean());
            }
            Vec ball = lab.tick().vec("ball.x", "ball.y");
            if (ball.distance(lastPlace) > 0.3) {
                lastPlace = ball;
                lastMoved = lab.simulation().tick();
            }
            assertThat(ball.x()).isBetween(0.2, 4.6);
            assertThat(ball.y()).isBetween(0.0, 5.82);
            assertThat(lab.simulation().tick() - lastMoved)
                    .as("ticks spent near %s", ball)
                    .isLessThan(360);
        }

        assertThat(lab.simulation().fault()).isEmpty();
        assertThat(lab.simulation().readout("score")).isPositive();
    }
}
