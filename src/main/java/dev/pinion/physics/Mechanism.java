package dev.pinion.physics;

import dev.pinion.formula.Scope;
import dev.pinion.scene.part.Part;
import dev.pinion.source.Diagnostic;
import java.util.function.DoubleSupplier;
import org.jbox2d.dynamics.Fixture;
import org.jbox2d.dynamics.contacts.Contact;

/**
 * One part of a scene, running. The constructor reads the fields that are settled before the start; {@link Machine} then
 * calls the other methods in the order in which they stand here.
 */
abstract class Mechanism {
    final Part part;
    final Rig rig;

    Mechanism(Part part, Rig rig) {
        this.part = part;
        this.rig = rig;
    }

    /** Compiles the fields that look at the run. Every part exists by now. */
    void connect(Scope running) {}

    /** At time zero. */
    void start() {}

    void beforeTick() {}

    void beforeStep() {}

    /** In the middle of a step, while the world is locked: take note, and act in {@link #afterStep}. */
    void struck(Contact contact, Mechanism other) {}

    void afterStep() {}

    /** One of the properties that the part's record offers. */
    DoubleSupplier property(String name) {
        throw new IllegalArgumentException(part.id() + " does not offer " + name);
    }

    abstract void describe(Sketch sketch);

    int channels() {
        return 0;
    }

    void sample(Channels out) {}

    /** How a message names the part. */
    final String name() {
        String label = part.look().label();
        return "'" + (label == null ? part.id() : rig.setup.variant().fill(label)) + "'";
    }

    /** Tells the student once of something odd that does not stop the run. */
    final void notice(String message) {
        rig.notices.add(new Diagnostic(Diagnostic.Severity.WARNING, part.position(), message));
    }

    static Mechanism of(Fixture fixture) {
        return (Mechanism) fixture.getUserData();
    }
}
