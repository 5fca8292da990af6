package dev.pinion.physics;

import dev.pinion.geometry.BodyShape;
import dev.pinion.geometry.Vec;
import dev.pinion.physics.solver.Effort;
import dev.pinion.scene.part.Part;
import dev.pinion.scene.part.Player;

/** Moves at its pace in the direction that it is steered, as in a game seen from above. */
final class PlayerBody extends RigidBody {
    private final double pace;
    private Vec direction = Vec.ZERO;

    PlayerBody(Part part, Player player, WorldContext context) {
        super(part, player.body(), BodyShape.disc(player.radius().value(context.setup)), context);
        pace = player.pace().value(context.setup);
        engineBody().falls = false;
    }

    void steer(Vec towards) {
        direction = towards;
    }

    @Override
    void beforeSubstep() {
        engineBody().falls = false;
        engineBody().setMotion(direction.times(pace), 0);
        if (direction.length() > 0) {
            // It pushes by its speed being set again, so the push would otherwise depend on the substep.
            context.effort.atLeast(Effort.PROMPT);
        }
        super.beforeSubstep();
    }

    @Override
    void describe(PartDrawingBuilder drawing) {
        super.describe(drawing.with("radius", form.radius()));
    }
}
