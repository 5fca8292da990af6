package dev.pinion.physics;

import dev.pinion.geometry.BodyShape;
import dev.pinion.geometry.Vec;
import dev.pinion.scene.part.Box;
import dev.pinion.scene.part.Part;

final class BoxBody extends RigidBody {
    private final Vec size;

    BoxBody(Part part, Box box, WorldContext context) {
        super(part, box.body(), BodyShape.rectangle(box.size().value(context.setup)), context);
        size = box.size().value(context.setup);
    }

    @Override
    void describe(PartDrawingBuilder drawing) {
        super.describe(drawing.with("size", size));
    }
}
