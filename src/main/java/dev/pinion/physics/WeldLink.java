package dev.pinion.physics;

import dev.pinion.formula.Scope;
import dev.pinion.formula.Truth;
import dev.pinion.geometry.Vec;
import dev.pinion.physics.engine.EngineBody;
import dev.pinion.physics.joint.Joint;
import dev.pinion.physics.solver.Effort;
import dev.pinion.scene.part.Part;
import dev.pinion.scene.part.Weld;
import java.util.List;
import java.util.Objects;
import java.util.function.BooleanSupplier;
import java.util.function.DoubleSupplier;
import java.util.function.Supplier;
import java.util.stream.Stream;

/**
 * Locks two bodies in the pose that they have as it forms.
 *
 * <p>{@code joint} is a hinge with its turn locked. {@code two-pins} puts two hinges along the seam, and {@code one-pin} only
 * one, which leaves the bodies free to swing. {@code compound} makes them a single rigid body. {@code velocity} is the weld of
 * most engines: it matches the velocities at the start of a step, and hauls the bodies back afterwards.
 */
final class WeldLink extends Link {
    private final Weld weld;
    private final Weld.Method method;
    private final double spacing;
    private final double strength;

    private BooleanSupplier wanted = () -> false;
    private BooleanSupplier ended = () -> false;
    private Supplier<Vec> seam = this::midway;
    private List<Supplier<Vec>> anchors = List.of();

    /** For {@code two-pins}: both ends of the first hinge, then both ends of the second. */
    private List<LinkAnchor> pins = List.of();

    private boolean active;
    private boolean broken;
    private Vec load = Vec.ZERO;

    /** Whether {@code from} and {@code until} can change. */
    private final boolean switches;

    WeldLink(Part part, Weld weld, WorldContext context) {
        super(part, weld.ends(), context);
        this.weld = weld;
        method = weld.method().value(context.setup);
        spacing = weld.spacing().value(context.setup);
        strength = weld.strength() == null
                ? Double.POSITIVE_INFINITY
                : weld.strength().value(context.setup);
        switches = !(weld.from().isConstant() && weld.until().isConstant());
        context.linkGraph.add(this);
    }

    @Override
    void connect(Scope running) {
        wanted = weld.from().compile(running);
        ended = weld.until().compile(running);
        anchors = weld.ends().anchors().stream()
                .map(anchor -> anchor.compile(running))
                .toList();
        if (weld.at() != null) {
            seam = weld.at().compile(running);
        }
    }

    @Override
    void start() {
        decide();
    }

    @Override
    void beforeTick() {
        decide();
    }

    @Override
    void beforeSubstep() {
        if (switches && !broken) {
            context.effort.atLeast(Effort.PROMPT);
        }
    }

    /** Call for every weld before any acts on its load, since one that breaks rebuilds the joints of others. */
    void measure() {
        load = fuses() ? context.linkGraph.forceAcross(this) : forceOn(1);
        for (Joint joint : joints) {
            load = load.plus(joint.blow(1).times(1 / BLOW_SECONDS));
        }
    }

    @Override
    void afterSubstep() {
        broken |= force() > strength;
        decide();
    }

    private void decide() {
        boolean released = broken || ended.getAsBoolean();
        if (active && released) {
            letGo();
        } else if (!active && !released && wanted.getAsBoolean()) {
            form();
        }
    }

    private void form() {
        anchorAt(seam.get());
        Vec apart = centre(to).minus(from.body() == null ? from.point() : centre(from));
        anchor(anchors.stream().map(Supplier::get).toList());
        holdAngle();
        if (method == Weld.Method.TWO_PINS) {
            Vec half = (apart.length() > 0 ? apart.unit().left() : new Vec(1, 0)).times(spacing / 2);
            pins = Stream.of(half, half.times(-1))
                    .flatMap(side ->
                            Stream.of(from, to).map(end -> end.at(end.point().plus(side))))
                    .toList();
        }
        active = true;
        if (fuses()) {
            closeGap();
            context.linkGraph.rebuildCompound(this);
        } else {
            attach();
        }
        context.linkGraph.changed();
    }

    /** A joint would pull anchors that differ together; a compound has to be moved before it is cast. */
    private void closeGap() {
        Vec gap = from.point().minus(to.point());
        if (!anchors.isEmpty() && to.engineBody() != from.engineBody()) {
            EngineBody moved = to.engineBody().moves() ? to.engineBody() : from.engineBody();
            if (moved.moves()) {
                moved.place(moved.centre().plus(gap.times(moved == to.engineBody() ? 1 : -1)), moved.angle);
            }
        }
    }

    private void letGo() {
        active = false;
        if (method == Weld.Method.COMPOUND) {
            context.linkGraph.rebuildCompound(this);
        } else {
            detach();
        }
        context.linkGraph.changed();
    }

    @Override
    public void attach() {
        if (!active) {
            return;
        }
        switch (method) {
            case JOINT -> join(hinge(from, to).locked());
            case VELOCITY -> join(hinge(from, to).locked().unaimed());
            case TWO_PINS -> {
                join(hinge(pins.get(0), pins.get(1)).braced());
                join(hinge(pins.get(2), pins.get(3)).braced());
            }
            case ONE_PIN -> join(hinge(from, to));
            case COMPOUND -> {}
        }
    }

    /** Whether it holds now, rigidly, and nothing can end that. */
    boolean isPermanent() {
        return active && !switches && method != Weld.Method.ONE_PIN && strength == Double.POSITIVE_INFINITY;
    }

    /** Whether it makes its ends one rigid body at present. */
    boolean fuses() {
        return active && method == Weld.Method.COMPOUND;
    }

    @Override
    boolean holds() {
        return active;
    }

    @Override
    double force() {
        return load.length();
    }

    @Override
    void showForces(FreeBodyDiagram diagram) {
        diagram.add(from.body(), from.point(), load.times(-1), FreeBodyDiagram.Kind.WELD);
        diagram.add(to.body(), to.point(), load, FreeBodyDiagram.Kind.WELD);
    }

    private Vec midway() {
        return centre(from).towards(centre(to), 0.5);
    }

    /** The world has no centre, so the body's stands in. */
    private Vec centre(LinkAnchor end) {
        return Objects.requireNonNull(end.body() == null ? to.body() : end.body())
                .position();
    }

    @Override
    DoubleSupplier property(String name) {
        return switch (name) {
            case "active" -> () -> Truth.of(active);
            case "broken" -> () -> Truth.of(broken);
            case "flex" -> () -> active ? Math.abs(turned()) : 0;
            default -> super.property(name);
        };
    }

    @Override
    void describe(PartDrawingBuilder drawing) {
        super.describe(drawing.with("method", method));
    }

    @Override
    int channels() {
        return super.channels() + 6;
    }

    @Override
    void sample(PartStateWriter out) {
        super.sample(out);
        out.put(Truth.of(broken)).put(force() > 0 ? Math.round(100 * Math.min(force() / strength, 1)) / 100.0 : 0);
        if (active && !pins.isEmpty()) {
            out.put(pins.get(0).point()).put(pins.get(2).point());
        } else {
            out.blank(4);
        }
    }
}
