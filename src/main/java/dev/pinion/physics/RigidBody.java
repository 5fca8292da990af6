package dev.pinion.physics;

import dev.pinion.formula.Scope;
import dev.pinion.geometry.BodyShape;
import dev.pinion.geometry.Vec;
import dev.pinion.physics.contact.ConvexPolygon;
import dev.pinion.physics.contact.Disc;
import dev.pinion.physics.contact.ShapePair;
import dev.pinion.physics.engine.EngineBody;
import dev.pinion.scene.part.BodyFields;
import dev.pinion.scene.part.Part;
import java.util.List;
import java.util.Map;
import java.util.function.DoubleSupplier;
import org.jspecify.annotations.Nullable;

/**
 * A body of any shape. Its position is that of its {@code at}; its velocity and energy are those of its centre of mass,
 * which differs only for a polygon.
 */
abstract class RigidBody extends RunningPart {
    final BodyShape form;
    final double damping;
    final double spinDamping;
    final boolean fixed;
    final BodyForces drive;
    final BodyLoads loads = new BodyLoads(this);

    private final BodyFields fields;
    private final SurfaceMaterial surface;
    private final BodyState start;
    private final double mass;
    private final double inertia;
    private final double reach;
    private final boolean arrows;

    @SuppressWarnings("NullAway.Init") // EngineBodyPlacement.together sets it, from the constructor
    private EngineBodyPlacement placement;

    /** Where the centre of mass was as this substep began or just after a jump. */
    private Vec before;

    private int jumps;

    RigidBody(Part part, BodyFields fields, BodyShape form, WorldContext context) {
        super(part, context);
        Scope setup = context.setup;
        BodyFields.Bulk bulk = fields.bulk();
        this.fields = fields;
        this.form = form;
        this.reach = form.reach();
        this.mass = bulk.mass() == null
                ? bulk.density().value(setup) * form.area()
                : bulk.mass().value(setup);
        this.inertia =
                bulk.inertia() == null ? mass * form.gyration() : bulk.inertia().value(setup);
        this.damping = bulk.damping().value(setup);
        this.spinDamping = bulk.spinDamping().value(setup);
        this.fixed = bulk.fixed().holds(setup);
        this.surface = SurfaceMaterial.of(fields.material(), setup);
        this.arrows = fields.handling().arrows().holds(setup);
        this.drive =
                new BodyForces(this, fields.drive(), fields.handling().drag().holds(setup));
        double angle = fields.start().angle().value(setup);
        this.start = new BodyState(
                fields.start().at().value(setup).plus(form.centroid().rotated(angle)),
                angle,
                fields.start().velocity().value(setup),
                fields.start().spin().value(setup));
        this.before = start.centre();
        EngineBodyPlacement.together(context, Map.of(this, start), fixed);
        context.bodies.add(this);
    }

    /** Takes a place in an engine body, and gives the engine body this body's shapes. */
    final void placeIn(EngineBodyPlacement place) {
        placement = place;
        if (form.radius() > 0 && form.solid()) {
            new Disc(place.engineBody(), this, place.offset(), form.radius()).addTo(context.world);
        }
        for (List<Vec> piece : form.pieces()) {
            ConvexPolygon.of(
                            place.engineBody(),
                            this,
                            piece.stream().map(this::inEngineBody).toList())
                    .ifPresent(polygon -> polygon.addTo(context.world));
        }
    }

    final EngineBodyPlacement placement() {
        return placement;
    }

    final EngineBody engineBody() {
        return placement.engineBody();
    }

    final double mass() {
        return mass;
    }

    final double inertia() {
        return inertia;
    }

    final double reach() {
        return reach;
    }

    final BodyState initial() {
        return start;
    }

    final BodyState motion() {
        return new BodyState(centre(), angle(), velocity(), spin());
    }

    final Vec centre() {
        return placement.centre();
    }

    final Vec position() {
        return inWorld(Vec.ZERO);
    }

    final Vec before() {
        return before;
    }

    final double angle() {
        return engineBody().angle + placement.angle();
    }

    final Vec velocity() {
        return placement.velocity();
    }

    final double spin() {
        return engineBody().spin;
    }

    final int jumps() {
        return jumps;
    }

    final double energy() {
        Vec velocity = velocity();
        return (mass * velocity.dot(velocity) + inertia() * spin() * spin()) / 2 - mass * context.gravity.dot(centre());
    }

    final double angularMomentum() {
        return inertia() * spin() + mass * centre().cross(velocity());
    }

    /** From the body's own coordinates to its engine body's. */
    final Vec inEngineBody(Vec own) {
        return placement.offset().plus(own.minus(form.centroid()).rotated(placement.angle()));
    }

    /** From the body's own coordinates to the world's. */
    final Vec inWorld(Vec own) {
        return engineBody().inWorld(inEngineBody(own));
    }

    /** From the world's coordinates to the body's own. */
    final Vec own(Vec point) {
        return point.minus(centre()).rotated(-angle()).plus(form.centroid());
    }

    /** Says that the body has been moved without passing through the space between. */
    final void jumped() {
        jumps++;
        markStart();
    }

    final void markStart() {
        before = centre();
        loads.clearBlows();
    }

    /** Whether it is held in place by its own nature, as a gear is by its axle. */
    boolean anchored() {
        return !engineBody().moves();
    }

    /** The body that its axle is on, if it is a gear that has one. */
    @Nullable
    RigidBody carrier() {
        return null;
    }

    /** Follows a student's pointer for one substep. */
    void follow(Vec pointer) {
        drive.pullTowards(pointer);
    }

    @Override
    void connect(Scope running) {
        drive.connect(running);
    }

    @Override
    void beforeSubstep() {
        drive.beforeSubstep();
    }

    @Override
    void applyForces() {
        drive.applyForces();
    }

    @Override
    final void onContact(ShapePair pair, RunningPart other) {
        if (other instanceof RigidBody body) {
            drive.onContact(pair, body);
        }
    }

    @Override
    final SurfaceMaterial surface() {
        return surface;
    }

    @Override
    void showForces(FreeBodyDiagram diagram) {
        if (engineBody().falls) {
            diagram.add(this, centre(), context.gravity.times(mass), FreeBodyDiagram.Kind.WEIGHT);
        }
        diagram.add(this, centre(), velocity().times(-damping * mass), FreeBodyDiagram.Kind.DRAG);
        diagram.add(this, centre(), drive.applied(), FreeBodyDiagram.Kind.APPLIED);
    }

    @Override
    void afterSubstep() {
        drive.afterSubstep();
    }

    @Override
    DoubleSupplier property(String name) {
        return switch (name) {
            case "x" -> () -> position().x();
            case "y" -> () -> position().y();
            case "vx" -> () -> velocity().x();
            case "vy" -> () -> velocity().y();
            case "ax" -> () -> loads.acceleration().x();
            case "ay" -> () -> loads.acceleration().y();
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
    void describe(PartDrawingBuilder drawing) {
        drawing.with("static", fixed)
                .with("drag", drive.draggable())
                .with("trail", fields.handling().trail().holds(context.setup))
                .with("arrows", arrows)
                .with("reach", reach);
    }

    @Override
    final int channels() {
        return 7;
    }

    @Override
    final void sample(PartStateWriter out) {
        out.put(position()).put(angle()).put(arrows || out.detail() ? velocity() : Vec.ZERO);
        out.put(jumps).put(context.portalTransits.channel(this));
    }
}
