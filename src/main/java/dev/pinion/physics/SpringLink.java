package dev.pinion.physics;

import dev.pinion.geometry.Vec;
import dev.pinion.scene.part.Pair;
import dev.pinion.scene.part.Part;
import dev.pinion.scene.part.Spring;
import dev.pinion.source.SourceException;
import java.util.function.DoubleSupplier;

/**
 * Tension = stiffness * stretch + damping * rate of stretch, applied as a force at both ends of every substep. The
 * engine's own soft joint is not used, because it loses energy even without damping.
 */
final class SpringLink extends Link {
    /** Radians of its swing in a substep. Its energy is then out by at most a quarter of the square. */
    private static final double FINE = 0.08;

    /** The same, for a spring that is at rest. If a moving one cannot have this, the run is not worth showing. */
    private static final double COARSEST = 0.25;

    /** The share of its ends' speed that damping may take in a substep. */
    private static final double DAMPED = 0.25;

    private final double stiffness;
    private final double damping;
    private final double length;

    SpringLink(Part part, Spring spring, WorldContext context) {
        super(part, spring.ends(), context);
        anchor(Pair.values(spring.ends().anchors(), context.setup));
        stiffness = spring.stiffness().value(context.setup);
        damping = spring.damping().value(context.setup);
        length = spring.length() == null ? span().length() : spring.length().value(context.setup);
        context.linkGraph.add(this);
    }

    @Override
    public void attach() {
        // A force needs no joint.
    }

    @Override
    void beforeSubstep() {
        double mobility = mobility();
        double frequency = Math.sqrt(stiffness * mobility);
        context.effort.follow(frequency, from.isStill() && to.isStill() ? COARSEST : FINE);
        context.effort.follow(damping * mobility, DAMPED);
        double shortest = context.effort.shortestSeconds();
        if (context.effort.isStated()) {
            if (frequency * shortest > 1) {
                warn(name() + " is too stiff for this step size and has been softened; add substeps or mass");
            }
        } else if (frequency * shortest > COARSEST || damping * mobility * shortest > 1) {
            throw new SourceException(
                    part.position(), name() + " is too stiff for the masses that it joins; soften it, or use a rod");
        }
    }

    @Override
    void applyForces() {
        Vec pull = pull();
        from.push(pull);
        to.push(pull.times(-1));
    }

    @Override
    void showForces(FreeBodyDiagram diagram) {
        diagram.add(from.body(), from.point(), pull(), FreeBodyDiagram.Kind.SPRING);
        diagram.add(to.body(), to.point(), pull().times(-1), FreeBodyDiagram.Kind.SPRING);
    }

    /** On the first end. */
    private Vec pull() {
        Vec span = span();
        Vec along = span.unit();
        double spring = stiffness;
        double damper = damping;
        if (context.effort.isStated()) {
            // A force that more than undoes the stretch, or the motion, in one substep makes the next one larger still.
            double stopping = 1 / (mobility() * context.effort.seconds());
            spring = Math.min(spring, stopping / context.effort.seconds());
            damper = Math.min(damper, stopping);
        }
        double rate = damper == 0 ? 0 : to.velocity().minus(from.velocity()).dot(along);
        return along.times(spring * (span.length() - length) + damper * rate);
    }

    /** In 1/kg, at its greatest, so that the substep does not change as the bodies turn. */
    private double mobility() {
        return from.mobility() + to.mobility();
    }

    private Vec span() {
        return to.point().minus(from.point());
    }

    private double stretch() {
        return span().length() - length;
    }

    double energy() {
        return stiffness * stretch() * stretch() / 2;
    }

    @Override
    double force() {
        return pull().length();
    }

    @Override
    DoubleSupplier property(String name) {
        return switch (name) {
            case "stretch" -> this::stretch;
            case "length" -> () -> length;
            default -> super.property(name);
        };
    }

    @Override
    void describe(PartDrawingBuilder drawing) {
        super.describe(drawing.with("length", length));
    }
}
