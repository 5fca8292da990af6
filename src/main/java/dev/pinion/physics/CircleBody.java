package dev.pinion.physics;

import dev.pinion.geometry.Form;
import dev.pinion.scene.part.Circle;
import dev.pinion.scene.part.Part;

final class CircleBody extends Solid {
    CircleBody(Part part, Circle circle, Rig rig) {
        super(part, circle.body(), Form.disc(circle.radius().value(rig.setup)), rig);
    }

    @Override
    void describe(Sketch sketch) {
        super.describe(sketch.with("radius", form.radius()));
    }
}
