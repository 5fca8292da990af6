package dev.pinion.physics;

import dev.pinion.formula.Scope;
import dev.pinion.scene.part.Part;
import dev.pinion.source.Diagnostic;
import java.util.function.DoubleSupplier;
import org.jbox2d.dynamics.Fixture;
import org.jbox2d.dynamics.contacts.Contact;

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

    /** In the middle of a substep, while the world is locked: take note, and act in {@link #afterSubstep}. */
    void onContact(Contact contact, RunningPart other) {}

    void afterSubstep() {}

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

    static RunningPart of(Fixture fixture) {
        return (RunningPart) fixture.getUserData();
    }
}
