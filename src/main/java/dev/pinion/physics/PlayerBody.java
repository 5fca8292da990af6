package dev.pinion.physics;

import dev.pinion.geometry.Form;
import dev.pinion.geometry.Vec;
import dev.pinion.scene.part.Part;
import dev.pinion.scene.part.Player;

/** Moves at its pace in the direction that it is steered, as in a game seen from above. */
final class PlayerBody extends Solid {
    private final double pace;
    private Vec direction = Vec.ZERO;

    PlayerBody(Part part, Player player, Rig rig) {
        super(part, player.body(), Form.disc(player.radius().value(rig.setup)), rig);
        pace = player.pace().value(rig.setup);
    }

    void steer(Vec towards) {
        direction = towards;
    }

    @Override
    void beforeStep() {
        hull().body().setGravityScale(0);
        hull().setMotion(direction.times(pace), 0);
        super.beforeStep();
    }

    @Override
    void describe(Sketch sketch) {
        super.describe(sketch.with("radius", form.radius()));
    }
}
