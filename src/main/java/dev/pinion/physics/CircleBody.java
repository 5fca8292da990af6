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
        double radius = form.radius();
        // A ring has I = m (R² + r²) / 2.
        double square = fixed ? 0 : 2 * inertia() / mass() / (radius * radius) - 1;
        super.describe(drawing.with("radius", radius).with("bore", square > 1e-6 ? radius * Math.sqrt(square) : 0));
    }
}
