package dev.pinion.physics;

import dev.pinion.formula.Scope;
import dev.pinion.physics.contact.Collider;
import dev.pinion.physics.contact.ShapePair;
import dev.pinion.scene.part.Part;
import dev.pinion.source.Diagnostic;
import java.util.function.DoubleSupplier;

/**
 * One part of a scene, running. The constructor reads the fields that are settled before the start; {@link SceneWorld} then
 * calls the other methods in the order in which they stand here.
 */
abstract class RunningPart {
    final Part part;
    final WorldContext context;

    RunningPart(Part part, WorldContext context) {
        this.part = part;
        this.context = context;
    }

    /** Compiles the fields that look at the run. Every part exists by now. */
    void connect(Scope running) {}

    /** At time zero. */
    void start() {}

    void beforeTick() {}

    void beforeSubstep() {}

    /** At both ends of a substep, and with no effect but its forces, since the start may be asked for again. */
    void applyForces() {}

    /** In the middle of a substep, as two parts begin to touch: take note, and act in {@link #afterSubstep}. */
    void onContact(ShapePair pair, RunningPart other) {}

    void afterSubstep() {}

    SurfaceMaterial surface() {
        return SurfaceMaterial.SLIPPERY;
    }

    /** Whether its nature keeps it from colliding with the other. */
    boolean passesThrough(RunningPart other) {
        return false;
    }

    /** Adds the forces that it puts on bodies, apart from those of contacts. */
    void showForces(FreeBodyDiagram diagram) {}

    /** One of the properties that the part's record offers. */
    DoubleSupplier property(String name) {
        throw new IllegalArgumentException(part.id() + " does not offer " + name);
    }

    abstract void describe(PartDrawingBuilder drawing);

    int channels() {
        return 0;
    }

    void sample(PartStateWriter out) {}

    /** How a message names the part. */
    final String name() {
        String label = part.look().label();
        return "'" + (label == null ? part.id() : context.setup.variant().fill(label)) + "'";
    }

    /** Tells the student once of something odd that does not stop the run. */
    final void warn(String message) {
        context.warnings.add(new Diagnostic(Diagnostic.Severity.WARNING, part.position(), message));
    }

    static RunningPart of(Collider collider) {
        return (RunningPart) collider.owner;
    }
}
