package dev.pinion.course;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.assertj.core.api.Assertions.withinPercentage;

import dev.pinion.run.Lab;
import dev.pinion.scene.Input;
import dev.pinion.scene.Setting;
import java.nio.file.Path;
import org.jbox2d.collision.shapes.CircleShape;
import org.jbox2d.common.Vec2;
import org.jbox2d.dynamics.Body;
import org.jbox2d.dynamics.BodyDef;
import org.jbox2d.dynamics.BodyType;
import org.jbox2d.dynamics.World;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** What the text of the gears lesson claims. */
class GearsLessonTest {
    private static Lab step(String step, String... settings) {
        return Course.step("gears", step, settings);
    }

    @Test
    void realTeethRattleAndARodOnlyRocks() {
        Lab lab = step("teeth", "drive: 4").run(1);
        lab.watching("peak(follower.spin)", "peak(-follower.spin)", "peak(abs(rocker.angle))", "count(rocker.spin < 0)")
                .run(6);

        assertThat(lab.get("follower.angle")).isCloseTo(-4 * 7, within(0.5));
        assertThat(lab.get("peak(follower.spin)") + lab.get("peak(-follower.spin)"))
                .as("the spread of the follower's spin")
                .isGreaterThan(0.4);
        assertThat(lab.get("peak(abs(rocker.angle))")).isLessThan(Math.PI / 2);
        assertThat(lab.get("count(rocker.spin < 0)")).isGreaterThanOrEqualTo(3);
    }

    @Test
    void anIdlerChangesOnlyTheDirection() {
        Lab lab = step("idler").run(2);

        assertThat(lab.get("c.spin")).isCloseTo(lab.get("rate / 2"), within(0.001));
    }

    @Test
    void aBeltKeepsTheDirectionAndTheRackMovesWithThePinionsRim() {
        Lab belt = step("rack", "link: belt", "size: 0.5").run(1);

        assertThat(belt.get("pinion.spin")).isCloseTo(1, within(0.001));
        assertThat(belt.get("bar.vx")).isCloseTo(0.5, within(0.001));
        assertThat(step("rack", "size: 0.5").run(1).get("bar.vx")).isCloseTo(-0.5, within(0.001));
    }

    @ParameterizedTest
    @ValueSource(doubles = {0.3, 0.6, 1, 1.2})
    void theArmTurnsWithTheSunAtOnePlusTheRatioOfRingToSun(double sun) {
        Lab lab = step("planetary", "size: " + sun).run(2);

        assertThat(lab.get("sun.spin")).isCloseTo(6, within(1e-4));
        assertThat(lab.get("sun.spin / arm.spin")).isCloseTo(1 + 1.8 / sun, within(1e-4));
        assertThat(lab.get("planet.speed")).isCloseTo(6 * sun / 2, within(1e-3));
        assertThat(lab.warnings()).isEmpty();
    }

    @Test
    void withTheArmHeldThePlanetIsAnIdlerAndTheRingTurnsBackwards() {
        Lab lab = Lab.of("""
                gravity: [0, 0]
                parts:
                  ring: {type: gear, at: [0, 0], radius: 1.8}
                  sun: {type: gear, at: [0, 0], radius: 0.6, motor: 6}
                  planet: {type: gear, at: [1.2, 0], radius: 0.6}
                  inner: {type: mesh, gears: [sun, planet]}
                  outer: {type: mesh, gears: [planet, ring], kind: internal}
                """).run(1);

        assertThat(lab.get("ring.spin")).isCloseTo(-2, within(1e-4));
    }

    @Test
    void theMotorFeelsTheReflectedInertia() {
        Lab lab = step("torque").run(2);

        assertThat(lab.get("a.inertia")).isCloseTo(1, within(1e-6));
        assertThat(lab.get("b.inertia")).isCloseTo(12, within(1e-6));
        assertThat(lab.get("a.spin")).isCloseTo(lab.get("2 * twist / 4"), withinPercentage(0.1));
    }

    @Test
    void twiceTheTorqueOnBBalancesTheMotor() {
        assertThat(step("torque", "load: 2 * twist").run(2).get("a.spin")).isCloseTo(0, within(0.001));
    }

    @Test
    void theOverwriteLiftsForNothingAndTheJointPays() {
        Lab lab = step("overwrite", "weight: 2").run(3);

        assertThat(lab.get("a.spin")).isEqualTo(-1);
        assertThat(lab.get("bar.travel")).isCloseTo(1.7, within(0.05));
        assertThat(lab.simulation().readout("free")).isGreaterThan(30);
        assertThat(lab.get("a2.spin")).as("driven backwards").isPositive();
        assertThat(lab.simulation().readout("fair")).isCloseTo(0, within(0.001));
    }

    @Test
    void aHeavyRackLosesItsEnergyAtTheBottomStop() {
        Lab lab = step("overwrite", "weight: 3").until("bar2.travel < -0.05");

        assertThat(lab.simulation().readout("fair")).isCloseTo(0, within(0.001));
        assertThat(lab.run(0.15).simulation().readout("fair")).isLessThan(-11);
    }

    @Test
    void theJointedWinchLiftsAsFarAsItsEnergyAllows() {
        assertThat(step("overwrite").get("(a2.inertia * a2.spin^2 + b2.inertia * b2.spin^2) / 2"))
                .isCloseTo((120 * 0.6 * 0.6 + 4 * 0.5 * 0.5 * 1.2 * 1.2) / 4, within(1e-9));
        for (String weight : new String[] {"weight: 1.5", "weight: 1.6"}) {
            assertThat(step("overwrite", weight).until("bar2.vy <= 0").get("bar2.travel"))
                    .isBetween(0.71, 0.79);
        }
    }

    @Test
    void slipComesFromTheLoad() {
        Lab lab = step("patches", "brake: true").run(3);
        lab.apply(new Input.Set("brake", new Setting.Flag(false))).tick();
        double slip = lab.get("pair.slip");

        assertThat(slip).isCloseTo(0.3, within(0.01));
        assertThat(lab.get("a.spin")).isCloseTo(4, within(0.001));
        assertThat(lab.run(10).get("pair.slip")).isCloseTo(slip, within(0.001));
    }

    @Test
    void syncHidesTheSlipAndFeedbackSpeedsTheMotorUp() {
        Lab sync = step("patches", "brake: true", "patch: sync").run(5);
        Lab feedback = step("patches", "brake: true", "patch: feedback").run(10);

        assertThat(sync.get("pair.slip")).isCloseTo(0, within(0.01));
        assertThat(sync.get("a.spin")).isCloseTo(4, within(0.001));
        assertThat(feedback.get("a.spin / 4")).isCloseTo(1.086, within(0.001));
    }

    @Test
    void theHoistTurnsAtTheRatioOfItsTeethAndALargePinionStallsIt() {
        Lab lifting = step("hoist", "teethB: 36", "teethD: 40", "teethP: 16").run(2);

        assertThat(lifting.get("a.spin / d.spin")).isCloseTo(10, within(0.01));
        // 5 kg on a pinion of 0.525 m needs 25.8 N m, and D gives 25.
        assertThat(step("hoist", "teethB: 36", "teethD: 40", "teethP: 21")
                        .run(2)
                        .get("bar.travel"))
                .isCloseTo(0, within(0.01));
    }

    @Test
    void theListingKeepsTheRatioAndCarriesALoadBack(@TempDir Path folder) throws Exception {
        JavaListing gears = new JavaListing("gears", folder);
        World world = new World(new Vec2());
        Body ground = world.createBody(new BodyDef());
        Body a = disc(world, 0, 0.5f);
        Body b = disc(world, 1.5f, 1);
        Object axleA = gears.call(null, "axle", world, ground, a);
        Object axleB = gears.call(null, "axle", world, ground, b);
        gears.call(null, "mesh", world, axleA, 0.5f, axleB, 1f);

        for (int step = 0; step < 60; step++) {
            b.applyTorque(1);
            world.step(1 / 60f, 8, 3);
        }

        // A second of 1 N m on I_B + 4 I_A, less 2.5% for the air.
        double expected = 0.975 / (b.getInertia() + 4 * a.getInertia());
        assertThat((double) b.getAngularVelocity()).isCloseTo(expected, withinPercentage(1));
        assertThat(a.getAngularVelocity()).isCloseTo(-2 * b.getAngularVelocity(), within(1e-4f));
    }

    private static Body disc(World world, float x, float radius) {
        BodyDef definition = new BodyDef();
        definition.type = BodyType.DYNAMIC;
        definition.position.set(x, 0);
        CircleShape shape = new CircleShape();
        shape.setRadius(radius);
        Body disc = world.createBody(definition);
        disc.createFixture(shape, 1);
        return disc;
    }
}
