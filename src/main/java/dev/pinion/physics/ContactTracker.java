package dev.pinion.physics;

import dev.pinion.formula.Truth;
import dev.pinion.geometry.Vec;
import dev.pinion.physics.engine.VectorConversion;
import java.util.ArrayList;
import java.util.List;
import java.util.function.DoubleSupplier;
import java.util.stream.Stream;
import org.jbox2d.callbacks.ContactImpulse;
import org.jbox2d.callbacks.ContactListener;
import org.jbox2d.collision.Manifold;
import org.jbox2d.collision.WorldManifold;
import org.jbox2d.dynamics.Fixture;
import org.jbox2d.dynamics.contacts.Contact;

/** Hears of contacts from the engine at every substep. Looking only once a tick would miss most bounces. */
final class ContactTracker implements ContactListener {
    private static final class Watch {
        private final RunningPart first;
        private final RunningPart second;
        private long lastSubstep = Long.MIN_VALUE;

        Watch(RunningPart first, RunningPart second) {
            this.first = first;
            this.second = second;
        }
    }

    private final WorldContext context;
    private final List<Watch> watches = new ArrayList<>();

    ContactTracker(WorldContext context) {
        this.context = context;
    }

    /** True for one tick's worth of substeps after the two last touched. */
    DoubleSupplier watch(RunningPart first, RunningPart second) {
        Watch watch = new Watch(first, second);
        watches.add(watch);
        return () -> Truth.of(watch.lastSubstep > context.substepsBegun - context.substeps);
    }

    void record(RunningPart a, RunningPart b) {
        for (Watch watch : watches) {
            if ((watch.first == a && watch.second == b) || (watch.first == b && watch.second == a)) {
                watch.lastSubstep = context.substepsBegun;
            }
        }
    }

    /** Sensors are never solved, so their contacts have to be looked for. */
    void recordSensors() {
        for (Contact contact = context.world.getContactList();
                contact != null && !watches.isEmpty();
                contact = contact.getNext()) {
            if (contact.isTouching() && isSensed(contact)) {
                record(RunningPart.of(contact.getFixtureA()), RunningPart.of(contact.getFixtureB()));
            }
        }
    }

    /** Where bodies press on each other now. */
    List<Vec> points() {
        List<Vec> points = new ArrayList<>();
        for (Contact contact = context.world.getContactList(); contact != null; contact = contact.getNext()) {
            if (contact.isTouching() && contact.isEnabled() && !isSensed(contact)) {
                Stream.of(manifold(contact).points)
                        .limit(contact.getManifold().pointCount)
                        .map(VectorConversion::toVec)
                        .forEach(points::add);
            }
        }
        return points;
    }

    @Override
    public void beginContact(Contact contact) {
        RunningPart a = RunningPart.of(contact.getFixtureA());
        RunningPart b = RunningPart.of(contact.getFixtureB());
        a.onContact(contact, b);
        b.onContact(contact, a);
    }

    @Override
    public void endContact(Contact contact) {}

    @Override
    public void preSolve(Contact contact, Manifold before) {
        RunningPart a = RunningPart.of(contact.getFixtureA());
        RunningPart b = RunningPart.of(contact.getFixtureB());
        if (context.portalTransits.excuses(contact, a, b) || context.portalTransits.excuses(contact, b, a)) {
            contact.setEnabled(false);
        } else {
            record(a, b);
        }
    }

    @Override
    public void postSolve(Contact contact, ContactImpulse impulse) {
        share(contact, impulse, contact.getFixtureA(), -1);
        share(contact, impulse, contact.getFixtureB(), 1);
    }

    private static void share(Contact contact, ContactImpulse impulse, Fixture fixture, int sign) {
        if (RunningPart.of(fixture) instanceof RigidBody body
                && body.placement().shared()
                && !body.fixed) {
            Vec normal = normal(contact).times(sign);
            for (int i = 0; i < impulse.count; i++) {
                body.receive(normal.times(impulse.normalImpulses[i])
                        .minus(normal.left().times(impulse.tangentImpulses[i])));
            }
        }
    }

    static WorldManifold manifold(Contact contact) {
        WorldManifold manifold = new WorldManifold();
        contact.getWorldManifold(manifold);
        return manifold;
    }

    /** From the contact's first fixture towards its second. */
    static Vec normal(Contact contact) {
        return VectorConversion.toVec(manifold(contact).normal);
    }

    private static boolean isSensed(Contact contact) {
        return contact.getFixtureA().isSensor() || contact.getFixtureB().isSensor();
    }
}
