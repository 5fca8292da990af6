package dev.pinion.physics;

import dev.pinion.geometry.Form;
import dev.pinion.geometry.Vec;
import dev.pinion.scene.part.Box;
import dev.pinion.scene.part.Part;

final class BoxBody extends Solid {
    private final Vec size;

    BoxBody(Part part, Box box, Rig rig) {
        super(part, box.body(), Form.rectangle(box.size().value(rig.setup)), rig);
        size = box.size().value(rig.setup);
    }

    @Override
    void describe(Sketch sketch) {
        super.describe(sketch.with("size", size));
    }
}
