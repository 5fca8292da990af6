package dev.pinion.physics.joint;

import dev.pinion.physics.engine.EngineBody;
import java.util.List;

/**
 * Finds the bodies whose motion is set by welds, tracks and motors that lead to something fixed. A contact must know, or it
 * would take a light piston for easy to push back, and creep towards the force with which it moves a heavy crate.
 */
final class HeldBodies {
    private HeldBodies() {}

    static void clear(Joint joint) {
        for (EngineBody body : joint.bodies) {
            body.held = false;
            body.turnHeld = false;
        }
    }

    static void mark(List<Joint> joints) {
        joints.forEach(HeldBodies::clear);
        for (boolean more = true; more; ) {
            more = false;
            for (Joint joint : joints) {
                if (joint.fixesTurn()) {
                    more |= spread(joint, joint.bodies[0], joint.bodies[1]);
                    more |= spread(joint, joint.bodies[1], joint.bodies[0]);
                }
            }
        }
    }

    private static boolean spread(Joint joint, EngineBody from, EngineBody to) {
        boolean turn = to.moves() && !to.turnHeld && (from.turnHeld || !from.moves());
        boolean all = to.yields() && joint.isRigid() && !from.yields();
        to.turnHeld |= turn;
        to.held |= all;
        return turn || all;
    }
}
