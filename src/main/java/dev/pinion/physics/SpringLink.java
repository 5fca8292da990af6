package dev.pinion.physics;

import dev.pinion.geometry.Vec;
import dev.pinion.scene.part.Pair;
import dev.pinion.scene.part.Part;
import dev.pinion.scene.part.Spring;
import java.util.function.DoubleSupplier;

/**
 * Tension = stiffness * stretch + damping * rate of stretch, applied as a force at every substep. The engine's own soft
 * joint is not used, because it loses energy even without damping.
 */
final class SpringLink extends Link {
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
        Vec pull = span().unit().times(tension());
        from.push(pull);
        to.push(pull.times(-1));
    }

    private double tension() {
        Vec along = span().unit();
        // A force that would more than undo the stretch, or the motion, within one substep makes the next one larger
        // still.
        double stopping = 1 / ((from.mobility(along) + to.mobility(along)) * context.dt);
        if (stiffness > stopping / context.dt) {
            warn(name() + " is too stiff for this step size and has been softened; add substeps or mass");
        }
        return Math.min(stiffness, stopping / context.dt) * stretch()
                + Math.min(damping, stopping)
                        * to.velocity().minus(from.velocity()).dot(along);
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
        return Math.abs(tension());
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
