package dev.pinion.physics;

import dev.pinion.formula.Truth;
import dev.pinion.physics.contact.Collider;
import dev.pinion.physics.contact.ContactMaterial;
import dev.pinion.physics.contact.ContactPoint;
import dev.pinion.physics.contact.ContactRules;
import dev.pinion.physics.contact.ShapePair;
import dev.pinion.source.SourceException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.DoubleSupplier;

/** Decides which parts collide and how, and hears of their contacts. Looking only once a tick would miss most bounces. */
final class ContactTracker implements ContactRules {
    private static final class Watch {
        private final RunningPart first;
        private final RunningPart second;
        private double lastTick = Double.NEGATIVE_INFINITY;

        Watch(RunningPart first, RunningPart second) {
            this.first = first;
            this.second = second;
        }

        boolean concerns(RunningPart a, RunningPart b) {
            return (first == a && second == b) || (first == b && second == a);
        }
    }

    private final WorldContext context;
    private final List<Watch> watches = new ArrayList<>();
    private final Map<Set<RunningPart>, ContactOverride> overrides = new HashMap<>();

    ContactTracker(WorldContext context) {
        this.context = context;
    }

    /** True for a sixtieth of a second after the two last touched. */
    DoubleSupplier watch(RunningPart first, RunningPart second) {
        Watch watch = new Watch(first, second);
        watches.add(watch);
        context.contacts.rulesChanged();
        return () -> Truth.of(watch.lastTick > context.clock.now() - 1);
    }

    void record(RunningPart a, RunningPart b) {
        for (Watch watch : watches) {
            if (watch.concerns(a, b)) {
                watch.lastTick = context.clock.eventTime();
            }
        }
    }

    void override(ContactOverride contact, RunningPart a, RunningPart b) {
        ContactOverride earlier = overrides.put(Set.of(a, b), contact);
        if (earlier != null) {
            throw new SourceException(
                    contact.part.position(),
                    "'%s' and '%s' are contacts for the same pair; keep one"
                            .formatted(earlier.part.id(), contact.part.id()));
        }
    }

    @Override
    public Response response(Collider first, Collider second) {
        RunningPart a = RunningPart.of(first);
        RunningPart b = RunningPart.of(second);
        if (a instanceof PortalPart || b instanceof PortalPart) {
            return Response.SENSE;
        }
        if (a instanceof ZoneSensor || b instanceof ZoneSensor) {
            return watches.stream().anyMatch(watch -> watch.concerns(a, b)) ? Response.SENSE_SWEPT : Response.NONE;
        }
        ContactOverride own = overrides.get(Set.of(a, b));
        boolean passes = (own != null && !own.collide)
                || context.joints.separate(first.body, second.body)
                || a.passesThrough(b)
                || b.passesThrough(a);
        return passes ? Response.NONE : Response.SOLID;
    }

    @Override
    public ContactMaterial material(Collider first, Collider second) {
        RunningPart a = RunningPart.of(first);
        RunningPart b = RunningPart.of(second);
        ContactOverride own = overrides.get(Set.of(a, b));
        ContactMaterial material = own == null ? a.surface().against(b.surface()) : own.material;
        // A player is sent at a wall anew at every substep, so a bounce would only make it shake.
        boolean steered =
                (a instanceof PlayerBody || b instanceof PlayerBody) && !(first.body.moves() && second.body.moves());
        return steered ? new ContactMaterial(material.friction(), material.staticFriction(), 0) : material;
    }

    @Override
    public boolean excuses(ShapePair pair) {
        RunningPart a = RunningPart.of(pair.first);
        RunningPart b = RunningPart.of(pair.second);
        return context.portalTransits.excuses(pair, a, b) || context.portalTransits.excuses(pair, b, a);
    }

    @Override
    public void touched(ShapePair pair, boolean began) {
        RunningPart a = RunningPart.of(pair.first);
        RunningPart b = RunningPart.of(pair.second);
        record(a, b);
        if (began) {
            a.onContact(pair, b);
            b.onContact(pair, a);
        }
        for (ContactPoint point : pair.points()) {
            if (point.second.owner instanceof RigidBody body) {
                body.loads.addBlow(point.blow);
            }
            if (point.first.owner instanceof RigidBody body) {
                body.loads.addBlow(point.blow.times(-1));
            }
        }
    }
}
