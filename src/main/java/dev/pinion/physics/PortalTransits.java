package dev.pinion.physics;

import dev.pinion.geometry.Vec;
import dev.pinion.physics.contact.ShapePair;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Takes bodies through swept portals, by testing the path of each substep against each mouth. */
final class PortalTransits {
    /** Portals in one substep. Two that face each other with no gap would otherwise pass a body round for ever. */
    private static final int MAX_HOPS = 8;
    /** Seconds before a body reaches a mouth at which the page is told, so that it has both frames to blend. */
    private static final double FOREWARNING = 0.05;

    /** Metres past a mouth at which a substep is ended, so that gravity and walls act on the right side of the portal. */
    private static final double OVERSHOOT = 1e-3;

    private final WorldContext context;
    private final List<PortalPart> entrances = new ArrayList<>();
    /** The portal that took each body which is still partly behind the exit. */
    private final Map<RigidBody, PortalPart> emerging = new HashMap<>();

    private final Map<RigidBody, Double> lastPassed = new HashMap<>();

    PortalTransits(WorldContext context) {
        this.context = context;
    }

    void add(PortalPart entrance) {
        entrances.add(entrance);
    }

    /** The fraction of the substep just tried at which something has just gone into a mouth, or 1. */
    double firstEntry() {
        double soonest = 1;
        for (int i = 0; !entrances.isEmpty() && i < context.bodies.size(); i++) {
            LinkedGroup group = context.linkGraph.groupOf(context.bodies.get(i));
            if (group.leader() == context.bodies.get(i) && !group.anchored()) {
                Vec from = group.before();
                Vec to = group.centre();
                for (PortalPart entrance : entrances) {
                    double entry = entrance.mouth.entry(from, to);
                    if ((1 - entry) * from.distance(to) > 2 * OVERSHOOT) {
                        soonest = Math.min(soonest, entry + OVERSHOOT / from.distance(to));
                    }
                }
            }
        }
        return soonest;
    }

    void afterSubstep() {
        if (entrances.isEmpty()) {
            return;
        }
        for (RigidBody body : context.bodies) {
            LinkedGroup group = context.linkGraph.groupOf(body);
            if (group.leader() == body && !group.anchored()) {
                carry(group);
            }
            PortalPart through = emerging.get(body);
            if (through != null && isOut(group, through.exit())) {
                forget(body);
            }
        }
    }

    private void carry(LinkedGroup group) {
        Vec from = group.before();
        for (int hop = 0; hop < MAX_HOPS; hop++) {
            Vec to = group.centre();
            PortalPart first = null;
            double soonest = Double.POSITIVE_INFINITY;
            for (PortalPart entrance : entrances) {
                double entry = entrance.mouth.entry(from, to);
                if (entry < soonest) {
                    soonest = entry;
                    first = entrance;
                }
            }
            if (first == null) {
                return;
            }
            from = first.beyond(from.towards(to, soonest));
            first.send(group, first.beyond(to));
        }
    }

    /** One that turns back is no longer coming out; if the exit is an entrance too, that keeps the hole open for it. */
    private static boolean isOut(LinkedGroup group, PortalPart exit) {
        return group.velocity().dot(exit.mouth.normal()) < 0
                || exit.mouth.height(group.centre()) > group.reach() + exit.hole.clearance();
    }

    void passed(LinkedGroup group, PortalPart entrance) {
        for (RigidBody body : group.members()) {
            lastPassed.put(body, context.clock.seconds());
            if (entrance.swept()) {
                emerging.put(body, entrance);
            }
        }
    }

    void forget(RigidBody body) {
        emerging.remove(body);
    }

    double secondsSincePassing(RigidBody body) {
        return context.clock.seconds() - lastPassed.getOrDefault(body, Double.NEGATIVE_INFINITY);
    }

    /** Whether a contact is to be ignored, because the body is going through a portal there. */
    boolean excuses(ShapePair contact, RunningPart part, RunningPart obstacle) {
        if (entrances.isEmpty() || !(part instanceof RigidBody body)) {
            return false;
        }
        LinkedGroup group = context.linkGraph.groupOf(body);
        if (group.anchored()) {
            return false;
        }
        PortalPart through = emerging.get(body);
        if (through != null && through.exit().hole.opens(contact, obstacle)) {
            return true;
        }
        for (PortalPart entrance : entrances) {
            if (admits(entrance.mouth, group) && entrance.hole.opens(contact, obstacle)) {
                return true;
            }
        }
        return false;
    }

    private static boolean admits(PortalMouth mouth, LinkedGroup group) {
        return mouth.awaits(group.before(), group.velocity())
                && group.breadth(mouth.normal().left()) <= mouth.width();
    }

    /**
     * Tells a page to draw the body at both mouths: n while it goes into the nth part drawing, counting from 1, and -n while it
     * comes out of that portal's exit. Otherwise 0.
     */
    int channel(RigidBody body) {
        if (entrances.isEmpty() || context.linkGraph.groupOf(body).anchored()) {
            return 0;
        }
        PortalPart through = emerging.get(body);
        if (through != null) {
            return -context.drawingNumber(through);
        }
        LinkedGroup group = context.linkGraph.groupOf(body);
        double near = group.reach() + group.velocity().length() * FOREWARNING;
        return entrances.stream()
                .filter(gate ->
                        gate.mouth.height(group.centre()) < near && gate.mouth.awaits(group.centre(), group.velocity()))
                .findFirst()
                .map(context::drawingNumber)
                .orElse(0);
    }
}
