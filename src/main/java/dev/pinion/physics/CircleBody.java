package dev.pinion.physics;

import dev.pinion.geometry.BodyShape;
import dev.pinion.scene.part.Circle;
import dev.pinion.scene.part.Part;

final class CircleBody extends RigidBody {
    CircleBody(Part part, Circle circle, WorldContext context) {
        super(part, circle.body(), BodyShape.disc(circle.radius().value(context.setup)), context);
    }

    @Override
    void describe(PartDrawingBuilder drawing) {
        super.describe(drawing.with("radius", form.radius()));
    }
}
