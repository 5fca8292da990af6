package dev.pinion.course;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.assertj.core.api.Assertions.withinPercentage;

import dev.pinion.geometry.Vec;
import dev.pinion.run.Lab;
import java.nio.file.Path;
import org.jbox2d.collision.shapes.PolygonShape;
import org.jbox2d.common.Vec2;
import org.jbox2d.dynamics.Body;
import org.jbox2d.dynamics.BodyDef;
import org.jbox2d.dynamics.BodyType;
import org.jbox2d.dynamics.World;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Holds the welds lesson to what its text says. */
class WeldsLessonTest {
    private static final float DT = 1 / 60f;

    private static Lab step(String id, String... settings) {
        return Course.step("welds", id, settings);
    }

    @Test
    void weldingKeepsMomentumAndLosesEnergy() {
        Lab lab = step("momentum").run(1.5);

        assertThat(lab.get("glue.active")).isOne();
        assertThat(lab.get("orange.speed")).isCloseTo(lab.get("pace / (1 + kilos)"), withinPercentage(0.01));
        assertThat(lab.get("total.energy")).isCloseTo(lab.get("pace^2 / 2 / (1 + kilos)"), withinPercentage(0.01));
    }

    @Test
    void thePairSpinsOnlyIfBlueIsAimedPastTheCentreOfMass() {
        assertThat(spinOfThePair(12)).isGreaterThan(0.2);
        assertThat(spinOfThePair(20)).isCloseTo(0, within(0.1));
        assertThat(spinOfThePair(22)).isCloseTo(0, within(0.05));
        assertThat(spinOfThePair(30)).isLessThan(-0.2);
    }

    private static double spinOfThePair(int aim) {
        return step("stick", "aim: " + aim).until("glue.active").run(0.2).get("orange.spin");
    }

    @Test
    void onePinIsAHinge() {
        assertThat(step("pins").run(1).get("glue.flex / 1deg")).isGreaterThan(45);
    }

    @Test
    void unrotatedAnchorsJerkTheCrate() {
        assertThat(step("anchors").run(1).get("jerk")).isGreaterThan(0.1);
    }

    @Test
    void theLocalRecipeDoublesTheAngleAndWorldOffsetsKeepIt() {
        for (int tilt = 0; tilt <= 90; tilt += 15) {
            Lab lab = step("snap", "tilt: " + tilt).run(1.5);

            assertThat(lab.get("upper.angle / 1deg")).isCloseTo(2 * tilt, within(0.5));
            assertThat(lab.get("lower.angle / 1deg")).isCloseTo(tilt, within(0.1));
        }
    }

    @Test
    void doublingTheIterationsAboutHalvesTheSag() {
        for (String gap : new String[] {"gap: 0.1", "gap: 0.4"}) {
            double four = worstSag(gap, "passes: 4");

            assertThat(worstSag(gap, "passes: 2") / four).isCloseTo(2, within(0.2));
            assertThat(four / worstSag(gap, "passes: 8")).isCloseTo(2, within(0.2));
        }
    }

    private static double worstSag(String... settings) {
        return step("rigid", settings).watching("peak(sag)").run(4).get("peak(sag)");
    }

    @Test
    void aJointedPairLosesAQuarterOfItsSpinAndACompoundNone() {
        Lab lab = step("compound", "rate: 3").run(10);

        assertThat(lab.get("bigLeft.spin")).isCloseTo(0.75 * 3, withinPercentage(2));
        assertThat(lab.get("bigRight.spin")).isCloseTo(3, withinPercentage(0.001));
        assertThat(lab.get("(3 * bigRight.x + smallRight.x) / 4"))
                .isCloseTo(lab.channels("rightCentre")[0], within(1e-3));
    }

    @Test
    void theSamePairLosesAsMuchInJBox2D(@TempDir Path folder) throws Exception {
        World world = StockWorld.create(Vec.ZERO);
        Body big = spinningBox(world, -0.2f, 1, 0.8f, 3);
        Body small = spinningBox(world, 0.6f, 0.6f, 0.4f, 1);
        new JavaListing("welds", folder).create(world, big, small, new Vec2(0.3f, 0));
        for (int i = 0; i < 600; i++) {
            world.step(DT, 8, 3);
        }

        assertThat((double) big.getAngularVelocity()).isCloseTo(0.75 * 3, withinPercentage(2));
    }

    /** It goes round the origin at 3 rad/s. */
    private static Body spinningBox(World world, float x, float width, float height, float mass) {
        BodyDef definition = new BodyDef();
        definition.type = BodyType.DYNAMIC;
        definition.position.set(x, 0);
        definition.linearVelocity.set(0, 3 * x);
        definition.angularVelocity = 3;
        PolygonShape shape = new PolygonShape();
        shape.setAsBox(width / 2, height / 2);
        Body body = world.createBody(definition);
        body.createFixture(shape, mass / width / height);
        return body;
    }

    @Test
    void theOtherWeldsKeepTheirSpin() {
        Lab lab = step("stick", "aim: 30").until("glue.active").run(0.2);
        double spin = lab.get("orange.spin");

        assertThat(lab.run(8).get("orange.spin")).isCloseTo(spin, withinPercentage(0.01));
    }

    @Test
    void theWeldCarriesTheCentripetalForce() {
        Lab lab = step("break", "rate: 2").run(3);

        assertThat(lab.get("glue.force")).isCloseTo(lab.get("kilos") * 2 * 2 * 1.2, withinPercentage(1));
    }

    @Test
    void theCrateLeavesAtTheAngleOfRelease() {
        Lab lab = step("crane", "pull: 90", "release: 40").until("passed");

        // It rides on the arm's leading side, a few degrees ahead.
        assertThat(lab.get("atan2(crate.vy, crate.vx) / 1deg")).isCloseTo(40, within(7.0));
    }

    @Test
    void theListingHoldsAnyAngleAndLetsGoWithoutAKick(@TempDir Path folder) throws Exception {
        JavaListing listing = new JavaListing("welds", folder);
        World world = StockWorld.create(Vec.ZERO);
        Body left = box(world, BodyType.DYNAMIC, new Vec2(0, 0), 0.3f);
        Body right = box(world, BodyType.DYNAMIC, new Vec2(0.8f, 0.2f), 1.1f);
        left.setLinearVelocity(new Vec2(2, 0));
        Object weld = listing.create(world, left, right, new Vec2(0.4f, 0.1f));
        for (int i = 0; i < 60; i++) {
            world.step(DT, 8, 3);
            assertThat(Math.toDegrees(right.getAngle() - left.getAngle() - 0.8)).isCloseTo(0, within(0.1));
        }
        assertThat(left.getLinearVelocity().x + right.getLinearVelocity().x).isCloseTo(2, within(1e-4f));

        Vec2 before = right.getLinearVelocity().clone();
        listing.call(weld, "letGo");
        listing.call(weld, "letGo");
        world.step(DT, 8, 3);
        assertThat(world.getJointCount()).isZero();
        assertThat(right.getLinearVelocity()).isEqualTo(before);
    }

    @Test
    void theListingBreaksOnlyPastItsLimit(@TempDir Path folder) throws Exception {
        JavaListing listing = new JavaListing("welds", folder);
        World world = StockWorld.create(new Vec(0, -9.81));
        Body ceiling = box(world, BodyType.STATIC, new Vec2(0, 0), 0);
        Body load = box(world, BodyType.DYNAMIC, new Vec2(0, -0.4f), 0);
        Object weld = listing.create(world, ceiling, load, new Vec2(0, -0.2f));
        float weight = 9.81f * load.getMass();

        world.step(DT, 8, 3);
        listing.call(weld, "breakAbove", 1.05f * weight, DT);
        assertThat(world.getJointCount()).isOne();
        listing.call(weld, "breakAbove", 0.95f * weight, DT);
        assertThat(world.getJointCount()).isZero();
    }

    private static Body box(World world, BodyType type, Vec2 at, float angle) {
        BodyDef definition = new BodyDef();
        definition.type = type;
        definition.position = at;
        definition.angle = angle;
        PolygonShape shape = new PolygonShape();
        shape.setAsBox(0.3f, 0.2f);
        Body body = world.createBody(definition);
        body.createFixture(shape, 1);
        return body;
    }
}
