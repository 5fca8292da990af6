package dev.pinion.physics;

import dev.pinion.formula.Truth;
import dev.pinion.geometry.Vec;
import dev.pinion.physics.engine.Floats;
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
final class Touches implements ContactListener {
    private static final class Watch {
        private final Mechanism first;
        private final Mechanism second;
        private long lastStep = Long.MIN_VALUE;

        Watch(Mechanism first, Mechanism second) {
            this.first = first;
            this.second = second;
        }
    }

    private final Rig rig;
    private final List<Watch> watches = new ArrayList<>();

    Touches(Rig rig) {
        this.rig = rig;
    }

    /** True for one tick's worth of substeps after the two last touched. */
    DoubleSupplier watch(Mechanism first, Mechanism second) {
        Watch watch = new Watch(first, second);
        watches.add(watch);
        return () -> Truth.of(watch.lastStep > rig.steps - rig.substeps);
    }

    void record(Mechanism a, Mechanism b) {
        for (Watch watch : watches) {
            if ((watch.first == a && watch.second == b) || (watch.first == b && watch.second == a)) {
                watch.lastStep = rig.steps;
            }
        }
    }

    /** Sensors are never solved, so their contacts have to be looked for. */
    void recordSensors() {
        for (Contact contact = rig.world.getContactList();
                contact != null && !watches.isEmpty();
                contact = contact.getNext()) {
            if (contact.isTouching() && isSensed(contact)) {
                record(Mechanism.of(contact.getFixtureA()), Mechanism.of(contact.getFixtureB()));
            }
        }
    }

    /** Where bodies press on each other now. */
    List<Vec> points() {
        List<Vec> points = new ArrayList<>();
        for (Contact contact = rig.world.getContactList(); contact != null; contact = contact.getNext()) {
            if (contact.isTouching() && contact.isEnabled() && !isSensed(contact)) {
                Stream.of(manifold(contact).points)
                        .limit(contact.getManifold().pointCount)
                        .map(Floats::toVec)
                        .forEach(points::add);
            }
        }
        return points;
    }

    @Override
    public void beginContact(Contact contact) {
        Mechanism a = Mechanism.of(contact.getFixtureA());
        Mechanism b = Mechanism.of(contact.getFixtureB());
        a.struck(contact, b);
        b.struck(contact, a);
    }

    @Override
    public void endContact(Contact contact) {}

    @Override
    public void preSolve(Contact contact, Manifold before) {
        Mechanism a = Mechanism.of(contact.getFixtureA());
        Mechanism b = Mechanism.of(contact.getFixtureB());
        if (rig.passages.excuses(contact, a, b) || rig.passages.excuses(contact, b, a)) {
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
        if (Mechanism.of(fixture) instanceof Solid solid && solid.seat().shared() && !solid.fixed) {
            Vec normal = normal(contact).times(sign);
            for (int i = 0; i < impulse.count; i++) {
                solid.receive(normal.times(impulse.normalImpulses[i])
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
        return Floats.toVec(manifold(contact).normal);
    }

    private static boolean isSensed(Contact contact) {
        return contact.getFixtureA().isSensor() || contact.getFixtureB().isSensor();
    }
}
