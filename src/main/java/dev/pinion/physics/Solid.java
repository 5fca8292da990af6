package dev.pinion.physics;

import dev.pinion.formula.Scope;
import dev.pinion.geometry.Form;
import dev.pinion.geometry.Vec;
import dev.pinion.physics.engine.Floats;
import dev.pinion.physics.engine.Hull;
import dev.pinion.physics.engine.Shapes;
import dev.pinion.scene.part.BodyFields;
import dev.pinion.scene.part.Part;
import java.util.List;
import java.util.Map;
import java.util.function.DoubleSupplier;
import org.jbox2d.collision.shapes.Shape;
import org.jbox2d.dynamics.FixtureDef;
import org.jbox2d.dynamics.contacts.Contact;

/**
 * A body of any shape. Its position is that of its {@code at}; its velocity and energy are those of its centre of mass,
 * which differs only for a polygon.
 */
abstract class Solid extends Mechanism {
    final Form form;
    final double damping;
    final double spinDamping;
    final boolean fixed;
    final Drive drive;

    private final BodyFields fields;
    private final Surface surface;
    private final Motion start;
    private final double mass;
    private final double reach;
    private final boolean arrows;

    @SuppressWarnings("NullAway.Init") // Seat.together sets it, from the constructor
    private Seat seat;

    /** Where the centre of mass was, and how it moved, as this step began or just after a jump. */
    private Vec before;

    private Vec velocityBefore;
    /** What forces and contacts gave it in this step, in N s. Kept only while it shares a hull. */
    private Vec received = Vec.ZERO;

    private int jumps;

    Solid(Part part, BodyFields fields, Form form, Rig rig) {
        super(part, rig);
        Scope setup = rig.setup;
        BodyFields.Bulk bulk = fields.bulk();
        this.fields = fields;
        this.form = form;
        this.reach = form.reach();
        this.mass = bulk.mass() == null
                ? bulk.density().value(setup) * form.area()
                : bulk.mass().value(setup);
        this.damping = bulk.damping().value(setup);
        this.spinDamping = bulk.spinDamping().value(setup);
        this.fixed = bulk.fixed().holds(setup);
        this.surface = Surface.of(fields.material(), setup);
        this.arrows = fields.handling().arrows().holds(setup);
        this.drive = new Drive(this, fields.drive(), fields.handling().drag().holds(setup));
        double angle = fields.start().angle().value(setup);
        this.start = new Motion(
                fields.start().at().value(setup).plus(form.centroid().rotated(angle)),
                angle,
                fields.start().velocity().value(setup),
                fields.start().spin().value(setup));
        this.before = start.centre();
        this.velocityBefore = start.velocity();
        Seat.together(rig, Map.of(this, start), fixed);
        rig.solids.add(this);
    }

    /** Takes a place in a hull, and gives the hull this body's shapes. */
    final void sit(Seat place) {
        seat = place;
        List<Shape> shapes = form.pieces().isEmpty()
                ? List.of(Shapes.circle(place.offset(), form.radius()))
                : form.pieces().stream()
                        .flatMap(piece ->
                                Shapes.polygon(piece.stream().map(this::inHull).toList()).stream())
                        .toList();
        for (Shape shape : shapes) {
            FixtureDef fixture = surface.fixture(shape, this);
            // Fixtures in the same negative group never collide.
            fixture.filter.groupIndex = this instanceof Toothed ? -1 : 0;
            place.hull().body().createFixture(fixture);
        }
    }

    final Seat seat() {
        return seat;
    }

    final Hull hull() {
        return seat.hull();
    }

    final double mass() {
        return mass;
    }

    final double inertia() {
        return mass * form.gyration();
    }

    final double reach() {
        return reach;
    }

    final Motion initial() {
        return start;
    }

    final Motion motion() {
        return new Motion(centre(), angle(), velocity(), spin());
    }

    final Vec centre() {
        return seat.centre();
    }

    final Vec position() {
        return inWorld(Vec.ZERO);
    }

    final Vec before() {
        return before;
    }

    final double angle() {
        return hull().angle() + seat.angle();
    }

    /** By how much {@link #angle} exceeds the angle that the engine's joints see. */
    final double wound() {
        return hull().wound() + seat.angle();
    }

    final Vec velocity() {
        return seat.velocity();
    }

    final double spin() {
        return hull().spin();
    }

    final int jumps() {
        return jumps;
    }

    final double energy() {
        Vec velocity = velocity();
        return (mass * velocity.dot(velocity) + inertia() * spin() * spin()) / 2 - mass * rig.gravity.dot(centre());
    }

    final double angularMomentum() {
        return inertia() * spin() + mass * centre().cross(velocity());
    }

    /** From the body's own coordinates to its hull's. */
    final Vec inHull(Vec own) {
        return seat.offset().plus(own.minus(form.centroid()).rotated(seat.angle()));
    }

    /** From the body's own coordinates to the world's. */
    final Vec inWorld(Vec own) {
        return hull().centre().plus(hull().turned(inHull(own)));
    }

    /** From the world's coordinates to the body's own. */
    final Vec own(Vec point) {
        return point.minus(centre()).rotated(-angle()).plus(form.centroid());
    }

    /** Applies a force for this step, at a point in the world. */
    final void push(Vec force, Vec point) {
        hull().body().applyForce(Floats.of(force), Floats.of(point));
        receive(force.times(rig.dt));
    }

    final void twist(double torque) {
        hull().body().applyTorque((float) torque);
    }

    final void receive(Vec impulse) {
        if (seat.shared()) {
            received = received.plus(impulse);
        }
    }

    /** The force that the rest of a shared hull put on this body in the latest step. */
    final Vec forceFromHull() {
        Vec gained = velocity().minus(velocityBefore).times(mass);
        return gained.minus(received).times(1 / rig.dt).minus(rig.gravity.times(mass));
    }

    /** Says that the body has been moved without passing through the space between. */
    final void jumped() {
        jumps++;
        markStart();
    }

    final void markStart() {
        before = centre();
        if (seat.shared()) {
            velocityBefore = velocity();
            received = Vec.ZERO;
        }
    }

    /** Whether it is held in place by its own nature, as a gear is by its axle. */
    boolean anchored() {
        return !hull().moves();
    }

    /** Follows a student's pointer for one step. */
    void follow(Vec pointer) {
        drive.pullTowards(pointer);
    }

    @Override
    void connect(Scope running) {
        drive.connect(running);
    }

    @Override
    void beforeStep() {
        drive.beforeStep();
        // Swept collision between moving bodies is dear, so it is on only for one that could pass through another.
        hull().body().setBullet(hull().velocity().length() * rig.dt > Math.sqrt(form.area()) / 4);
    }

    @Override
    final void struck(Contact contact, Mechanism other) {
        if (other instanceof Solid solid) {
            drive.struck(contact, solid);
        }
    }

    @Override
    void afterStep() {
        drive.afterStep();
    }

    @Override
    DoubleSupplier property(String name) {
        return switch (name) {
            case "x" -> () -> position().x();
            case "y" -> () -> position().y();
            case "vx" -> () -> velocity().x();
            case "vy" -> () -> velocity().y();
            case "speed" -> () -> velocity().length();
            case "angle" -> this::angle;
            case "spin" -> this::spin;
            case "mass" -> this::mass;
            case "inertia" -> this::inertia;
            case "energy" -> this::energy;
            default -> super.property(name);
        };
    }

    @Override
    void describe(Sketch sketch) {
        sketch.with("static", fixed)
                .with("drag", drive.draggable())
                .with("trail", fields.handling().trail().holds(rig.setup))
                .with("arrows", arrows)
                .with("reach", reach);
    }

    @Override
    final int channels() {
        return 7;
    }

    @Override
    final void sample(Channels out) {
        out.put(position()).put(angle()).put(arrows || out.detail() ? velocity() : Vec.ZERO);
        out.put(jumps).put(rig.passages.channel(this));
    }
}
