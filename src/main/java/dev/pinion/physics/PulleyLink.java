package dev.pinion.physics;

import dev.pinion.geometry.Vec;
import dev.pinion.physics.contact.Collider;
import dev.pinion.physics.contact.Disc;
import dev.pinion.physics.engine.EngineBody;
import dev.pinion.physics.joint.PulleyJoint;
import dev.pinion.physics.joint.RopeEnd;
import dev.pinion.scene.part.Pair;
import dev.pinion.scene.part.Part;
import dev.pinion.scene.part.Pulley;
import dev.pinion.source.SourceException;
import java.util.function.DoubleSupplier;
import org.jspecify.annotations.Nullable;

/**
 * A rope over a wheel. The wheel is a uniform disc, so with masses m₁ and m₂ hanging from it they accelerate at
 * (m₁ − m₂) g / (m₁ + m₂ + M / 2). It is solid, which stops a body that is drawn up to it.
 */
final class PulleyLink extends Link {
    /** Directions in which a mount is looked for. */
    private static final int BEARINGS = 12;

    private final Vec at;
    private final double radius;
    private final double inertia;
    private final EngineBody wheel;
    private final boolean clockwise;
    private final RopeEnd first;
    private final RopeEnd second;

    PulleyLink(Part part, Pulley pulley, WorldContext context) {
        super(part, pulley.ends(), context);
        anchor(Pair.values(pulley.ends().anchors(), context.setup));
        at = pulley.at().value(context.setup);
        radius = pulley.radius().value(context.setup);
        inertia = pulley.mass().value(context.setup) * radius * radius / 2;
        if (Math.min(from.point().distance(at), to.point().distance(at)) <= radius) {
            throw new SourceException(
                    part.position(), "both ends of the rope of " + name() + " must start outside its wheel");
        }
        // The rope takes the far side of the wheel, so that pulling on it presses it to the rim.
        clockwise = from.point().minus(at).cross(to.point().minus(at)) >= 0;
        first = new RopeEnd(at, radius, clockwise ? -1 : 1, from.point());
        second = new RopeEnd(at, radius, clockwise ? 1 : -1, to.point());
        wheel = inertia > 0 ? turningWheel() : context.ground;
        new Disc(context.world.createBody(false, at, 0), this, Vec.ZERO, radius).addTo(context.world);
        context.linkGraph.add(this);
    }

    private EngineBody turningWheel() {
        EngineBody body = context.world.createBody(true, at, 0);
        body.setMass(1, inertia);
        body.falls = false;
        // The wheel starts with as much spin as the motions of both bodies agree on.
        double one = first.drawnRate(from.point(), from.velocity()) / first.payOut();
        double other = second.drawnRate(to.point(), to.velocity()) / second.payOut();
        body.setMotion(Vec.ZERO, Math.clamp(0, Math.min(one, other), Math.max(one, other)));
        return body;
    }

    @Override
    public void attach() {
        PulleyJoint joint = new PulleyJoint(this, from.onEngineBody(), first, to.onEngineBody(), second, wheel);
        joints.add(joint);
        context.addJoint(joint);
    }

    @Override
    boolean tiesToWorld() {
        return true;
    }

    @Override
    void afterSubstep() {
        first.follow(from.point());
        second.follow(to.point());
    }

    double energy() {
        return inertia * wheel.spin * wheel.spin / 2;
    }

    double angularMomentum() {
        return inertia * wheel.spin;
    }

    private double angle() {
        return wheel.moves() ? wheel.angle : first.drawn(from.point()) / first.payOut();
    }

    private double slack() {
        return Math.max(-first.drawn(from.point()) - second.drawn(to.point()), 0);
    }

    @Override
    double force() {
        return Math.max(forceOn(0).length(), forceOn(1).length());
    }

    @Override
    DoubleSupplier property(String name) {
        return switch (name) {
            case "tension1" -> () -> forceOn(0).length();
            case "tension2" -> () -> forceOn(1).length();
            case "slack" -> this::slack;
            case "angle" -> this::angle;
            case "spin" ->
                () -> wheel.moves() ? wheel.spin : first.drawnRate(from.point(), from.velocity()) / first.payOut();
            default -> super.property(name);
        };
    }

    @Override
    void describe(PartDrawingBuilder drawing) {
        Vec bracket = bracket();
        if (bracket != null) {
            drawing.with("bracket", bracket);
        }
        super.describe(drawing.with("at", at)
                .with("radius", radius)
                .with("clockwise", clockwise)
                .with("massive", wheel.moves()));
    }

    /** A point just inside the nearest fixed body, if the wheel stands against one, as at a table's edge. */
    private @Nullable Vec bracket() {
        for (double reach = 1.3; reach < 2.5; reach += 0.5) {
            for (int i = 0; i < BEARINGS; i++) {
                Vec point = at.plus(Vec.direction(Math.TAU * i / BEARINGS).times(reach * radius));
                if (context.world.shapesAt(point).stream()
                        .anyMatch(shape -> RunningPart.of((Collider) shape) instanceof RigidBody body && body.fixed)) {
                    return point;
                }
            }
        }
        return null;
    }

    @Override
    int channels() {
        return super.channels() + 6;
    }

    @Override
    void sample(PartStateWriter out) {
        super.sample(out);
        out.put(first.tangentPoint(from.point())).put(second.tangentPoint(to.point()));
        // Rounded, or rounding noise would put it into every frame.
        out.put(angle()).put(Math.round(slack() * 1e4) / 1e4);
    }
}
