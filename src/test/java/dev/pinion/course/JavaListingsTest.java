package dev.pinion.course;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.nio.file.Path;
import java.util.List;
import java.util.SplittableRandom;
import org.jbox2d.collision.shapes.ChainShape;
import org.jbox2d.collision.shapes.CircleShape;
import org.jbox2d.collision.shapes.PolygonShape;
import org.jbox2d.collision.shapes.Shape;
import org.jbox2d.common.Vec2;
import org.jbox2d.dynamics.Body;
import org.jbox2d.dynamics.BodyDef;
import org.jbox2d.dynamics.BodyType;
import org.jbox2d.dynamics.World;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Tries the JBox2D listings on the sizes and speeds of a game, in worlds that have none of Pinion's workarounds. */
class JavaListingsTest {
    private static final Vec2 GRAVITY = new Vec2(0, -9.81f);
    private static final int[] STEPS_A_SECOND = {60, 120, 144};

    private final SplittableRandom random = new SplittableRandom(1);

    /** Pinion's global settings must be in place before the engine's classes load, for the tests that follow. */
    @BeforeAll
    static void loadTheEngine() {
        StockWorld.fixSettings();
    }

    @Test
    void aSplineBarrierStopsFastBalls(@TempDir Path folder) throws Exception {
        JavaListing listing = new JavaListing("splines", folder);
        assertHoldsOnlyInItsOwnWorld(listing, world -> (Body) listing.call(null, "add", world, drawCurve()));
    }

    @Test
    void aRailStopsFastBalls(@TempDir Path folder) throws Exception {
        JavaListing listing = new JavaListing("rails", folder);
        assertHoldsOnlyInItsOwnWorld(
                listing, world -> (Body) listing.call(null, "add", world, drawCurve(), random.nextInt(20, 81)));

        Vec2[] noHandle = {new Vec2(0, 0), new Vec2(0, 0), new Vec2(1, 0), new Vec2(1, 1)};
        assertThat(listing.call(null, "add", new World(GRAVITY), noHandle, 40))
                .as("a rail whose first samples crowd together")
                .isNotNull();
    }

    @Test
    void aPortalCarriesEveryBody(@TempDir Path folder) throws Exception {
        JavaListing listing = new JavaListing("portals", folder);
        for (int shot = 0; shot < 200; shot++) {
            float facing = between(-7, 7);
            float turn = between(-7, 7);
            Vec2 exitAt = new Vec2(50, 3);
            Object entry = listing.create(new Vec2(), facing, 1f);
            Object exit = listing.create(exitAt, facing + turn - (float) Math.PI, 1f);
            Vec2 velocity = rotate(new Vec2(-spread(0.3f, 100), 0), facing + between(-1.4f, 1.4f));
            Vec2 start = rotate(new Vec2(0, between(-0.49f, 0.49f)), facing).sub(velocity.mul(between(0.01f, 0.15f)));
            World world = new World(new Vec2());
            Body body = drawBody(world, start, spread(0.03f, 0.4f));
            float spin = between(-20, 20);
            body.setLinearVelocity(velocity);
            body.setAngularVelocity(spin);

            int rate = drawRate();
            for (int step = 0; step < rate / 4; step++) {
                Vec2 before = body.getPosition().clone();
                world.step(1f / rate, 8, 3);
                listing.call(entry, "carry", body, before, exit);
            }

            Vec2 expected = exitAt.add(rotate(start.add(velocity.mul(0.25f)), turn));
            assertThat(body.getPosition().sub(expected).length()).isLessThan(0.001f);
            assertThat(body.getLinearVelocity().sub(rotate(velocity, turn)).length())
                    .isLessThan(0.001f);
            assertThat(body.getAngularVelocity()).isEqualTo(spin);
        }
    }

    @Test
    void aWeldHoldsAnyPairAndLetsThemCollideAgain(@TempDir Path folder) throws Exception {
        JavaListing listing = new JavaListing("welds", folder);
        for (int shot = 0; shot < 200; shot++) {
            World world = new World(new Vec2());
            float first = spread(0.03f, 0.4f);
            float second = spread(0.03f, 0.4f);
            Body a = drawBody(world, new Vec2(), first);
            Body b = drawBody(world, new Vec2(first + second, 0), second);
            if (shot % 5 == 0) {
                b.setType(BodyType.STATIC);
            }
            a.setLinearVelocity(rotate(new Vec2(between(1, 10), 0), between(-1, 1)));
            float angle = b.getAngle() - a.getAngle();
            listing.create(world, a, b, new Vec2(first, 0));

            runForASecond(world);

            assertThat(Math.toDegrees(b.getAngle() - a.getAngle() - angle)).isCloseTo(0, within(2.0));
            assertThat(b.getPosition().sub(a.getPosition()).length()).isCloseTo(first + second, within(0.01f));
        }

        World world = new World(GRAVITY);
        Body post = ball(world, new Vec2(), 0.4f);
        post.setType(BodyType.STATIC);
        Body load = ball(world, new Vec2(0, 0.45f), 0.05f);
        world.step(1 / 60f, 8, 3);
        Object weld = listing.create(world, post, load, new Vec2(0, 0.4f));
        runForASecond(world);
        listing.call(weld, "letGo");
        load.setAwake(true);
        for (int step = 0; step < 30; step++) {
            world.step(1 / 60f, 8, 3);
            assertThat(load.getPosition().y).as("a load let go on its post").isGreaterThan(0.43f);
        }
    }

    @Test
    void aDrivenPairOfGearsStaysInPhase(@TempDir Path folder) throws Exception {
        JavaListing listing = new JavaListing("gears", folder);
        for (int pair = 0; pair < 100; pair++) {
            World world = new World(GRAVITY);
            Body ground = world.createBody(new BodyDef());
            float rA = spread(0.1f, 1);
            float rB = spread(0.1f, 1);
            Body a = ball(world, new Vec2(), rA);
            Body b = ball(world, new Vec2(rA + rB, 0), rB);
            Object axleA = listing.call(null, "axle", world, ground, a);
            Object axleB = listing.call(null, "axle", world, ground, b);
            listing.call(null, "mesh", world, axleA, rA, axleB, rB);
            float ratio = rA / rB;
            float spin = between(1, 30) / Math.max(1, ratio);
            float torque = spin * (a.getInertia() + b.getInertia() * ratio * ratio);

            int rate = drawRate();
            for (int step = 0; step < rate; step++) {
                a.applyTorque(torque);
                world.step(1f / rate, 8, 3);
            }

            assertThat(a.getAngularVelocity()).isCloseTo(0.975f * spin, within(0.01f * spin));
            assertThat(a.getAngle() * rA + b.getAngle() * rB).isCloseTo(0, within(0.005f));
        }
    }

    private interface WallBuilder {
        Body addTo(World world) throws ReflectiveOperationException;
    }

    private void assertHoldsOnlyInItsOwnWorld(JavaListing listing, WallBuilder wall)
            throws ReflectiveOperationException {
        int leaks = 0;
        for (int shot = 0; shot < 1000; shot++) {
            leaks += getsThrough((World) listing.call(null, "createWorld", GRAVITY), wall) ? 1 : 0;
        }
        assertThat(leaks).as("leaks in 1,000 shots").isLessThanOrEqualTo(1);

        boolean leaked = false;
        for (int shot = 0; shot < 200 && !leaked; shot++) {
            leaked = getsThrough(new World(GRAVITY), wall);
        }
        assertThat(leaked).as("a plain world leaks").isTrue();
    }

    /** Fires a ball at either side of the wall, up to 60° from head on, and says whether its centre crosses it. */
    private boolean getsThrough(World world, WallBuilder wall) throws ReflectiveOperationException {
        Vec2[] line = ((ChainShape) wall.addTo(world).getFixtureList().getShape()).m_vertices;
        float radius = spread(0.03f, 0.4f);
        float speed = spread(3, 100);
        Vec2 heading;
        Vec2 start;
        do {
            int i = random.nextInt(1, line.length);
            float side = random.nextBoolean() ? 1 : -1;
            heading = rotate(line[i].sub(line[i - 1]), side * (float) Math.PI / 2 + between(-1.05f, 1.05f));
            heading.normalize();
            start = line[i].sub(heading.mul(radius + between(0.1f, 1.5f)));
        } while (isWithin(radius + 0.1f, start, line));
        Body ball = ball(world, start, radius);
        ball.getFixtureList().setRestitution(between(0, 0.9f));
        ball.setLinearVelocity(heading.mul(speed));

        int rate = drawRate();
        for (int step = 0; step < rate * (0.1 + 1.5 / speed); step++) {
            Vec2 before = ball.getPosition().clone();
            world.step(1f / rate, 8, 3);
            if (crossings(before, ball.getPosition(), line) % 2 == 1) {
                return true;
            }
        }
        return false;
    }

    private static boolean isWithin(float distance, Vec2 point, Vec2[] line) {
        return List.of(line).stream().anyMatch(vertex -> vertex.sub(point).length() < distance);
    }

    private static int crossings(Vec2 from, Vec2 to, Vec2[] line) {
        int count = 0;
        for (int i = 1; i < line.length; i++) {
            Vec2 a = line[i - 1];
            Vec2 b = line[i];
            if (isLeft(a, b, from) != isLeft(a, b, to) && isLeft(from, to, a) != isLeft(from, to, b)) {
                count++;
            }
        }
        return count;
    }

    private static boolean isLeft(Vec2 from, Vec2 to, Vec2 point) {
        return Vec2.cross(to.sub(from), point.sub(from)) > 0;
    }

    /** Four points from left to right, on a canvas of 8 × 6 m. */
    private Vec2[] drawCurve() {
        Vec2[] points = new Vec2[4];
        for (int i = 0; i < points.length; i++) {
            points[i] = new Vec2(1 + 2 * i + between(-0.8f, 0.8f), between(0.5f, 4.5f));
        }
        return points;
    }

    private Body drawBody(World world, Vec2 at, float radius) {
        if (random.nextBoolean()) {
            return ball(world, at, radius);
        }
        PolygonShape box = new PolygonShape();
        box.setAsBox(radius, Math.max(0.03f, radius * between(0.15f, 1)));
        return body(world, at, box);
    }

    private Body ball(World world, Vec2 at, float radius) {
        CircleShape circle = new CircleShape();
        circle.setRadius(radius);
        return body(world, at, circle);
    }

    private Body body(World world, Vec2 at, Shape shape) {
        BodyDef definition = new BodyDef();
        definition.type = BodyType.DYNAMIC;
        definition.position.set(at);
        definition.angle = shape instanceof CircleShape ? 0 : between(0, 6);
        Body body = world.createBody(definition);
        body.createFixture(shape, spread(0.5f, 5));
        return body;
    }

    private void runForASecond(World world) {
        int rate = drawRate();
        for (int step = 0; step < rate; step++) {
            world.step(1f / rate, 8, 3);
        }
    }

    private int drawRate() {
        return STEPS_A_SECOND[random.nextInt(STEPS_A_SECOND.length)];
    }

    private float between(float low, float high) {
        return random.nextFloat(low, high);
    }

    /** Even on a log scale, so that small values come up as often as large ones. */
    private float spread(float low, float high) {
        return low * (float) Math.pow(high / low, random.nextDouble());
    }

    private static Vec2 rotate(Vec2 v, float angle) {
        float cos = (float) Math.cos(angle);
        float sin = (float) Math.sin(angle);
        return new Vec2(v.x * cos - v.y * sin, v.x * sin + v.y * cos);
    }
}
