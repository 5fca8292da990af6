package dev.pinion.physics;

import dev.pinion.geometry.Vec;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jbox2d.dynamics.contacts.Contact;

/** Takes bodies through swept portals, by testing the path of each step against each mouth. */
final class Passages {
    /** Portals in one step. Two that face each other with no gap would otherwise pass a body round for ever. */
    private static final int MOST_HOPS = 8;
    /** Seconds before a body reaches a mouth at which the page is told, so that it has both frames to blend. */
    private static final double FOREWARNING = 0.05;

    private final Rig rig;
    private final List<PortalGate> entrances = new ArrayList<>();
    /** The portal that took each body which is still partly behind the exit. */
    private final Map<Solid, PortalGate> emerging = new HashMap<>();

    private final Map<Solid, Long> lastPassed = new HashMap<>();

    Passages(Rig rig) {
        this.rig = rig;
    }

    void add(PortalGate entrance) {
        entrances.add(entrance);
    }

    void afterStep() {
        if (entrances.isEmpty()) {
            return;
        }
        for (Solid solid : rig.solids) {
            Group group = rig.linkage.groupOf(solid);
            if (group.leader() == solid && !group.anchored()) {
                carry(group);
            }
            PortalGate through = emerging.get(solid);
            if (through != null && isOut(group, through.exit())) {
                forget(solid);
            }
        }
    }

    private void carry(Group group) {
        Vec from = group.before();
        for (int hop = 0; hop < MOST_HOPS; hop++) {
            Vec to = group.centre();
            PortalGate first = null;
            double soonest = Double.POSITIVE_INFINITY;
            for (PortalGate entrance : entrances) {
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
    private static boolean isOut(Group group, PortalGate exit) {
        return group.velocity().dot(exit.mouth.normal()) < 0
                || exit.mouth.height(group.centre()) > group.reach() + exit.doorway.clearance();
    }

    void passed(Group group, PortalGate entrance) {
        for (Solid solid : group.members()) {
            lastPassed.put(solid, rig.steps);
            if (entrance.swept()) {
                emerging.put(solid, entrance);
            }
        }
    }

    void forget(Solid solid) {
        emerging.remove(solid);
    }

    double secondsSincePassing(Solid solid) {
        Long step = lastPassed.get(solid);
        return step == null ? Double.POSITIVE_INFINITY : (rig.steps - step) * rig.dt;
    }

    /** Whether a contact is to be ignored, because the body is going through a portal there. */
    boolean excuses(Contact contact, Mechanism body, Mechanism obstacle) {
        if (entrances.isEmpty() || !(body instanceof Solid solid)) {
            return false;
        }
        Group group = rig.linkage.groupOf(solid);
        if (group.anchored()) {
            return false;
        }
        PortalGate through = emerging.get(solid);
        if (through != null && through.exit().doorway.opens(contact, obstacle)) {
            return true;
        }
        return entrances.stream()
                .anyMatch(entrance -> admits(entrance.mouth, group) && entrance.doorway.opens(contact, obstacle));
    }

    private static boolean admits(Mouth mouth, Group group) {
        return mouth.awaits(group.before(), group.velocity())
                && group.breadth(mouth.normal().left()) <= mouth.width();
    }

    /**
     * Tells a page to draw the body at both mouths: n while it goes into the nth figure, counting from 1, and -n while it
     * comes out of that portal's exit. Otherwise 0.
     */
    int channel(Solid solid) {
        if (entrances.isEmpty() || rig.linkage.groupOf(solid).anchored()) {
            return 0;
        }
        PortalGate through = emerging.get(solid);
        if (through != null) {
            return -rig.figureNumber(through);
        }
        Group group = rig.linkage.groupOf(solid);
        double near = group.reach() + group.velocity().length() * FOREWARNING;
        return entrances.stream()
                .filter(gate ->
                        gate.mouth.height(group.centre()) < near && gate.mouth.awaits(group.centre(), group.velocity()))
                .findFirst()
                .map(rig::figureNumber)
                .orElse(0);
    }
}
