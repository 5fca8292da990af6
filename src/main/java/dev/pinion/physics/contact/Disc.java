package dev.pinion.physics.contact;

import dev.pinion.geometry.Vec;
import dev.pinion.physics.engine.EngineBody;
import org.jbox2d.collision.shapes.CircleShape;
import org.jbox2d.collision.shapes.Shape;

public final class Disc extends Collider {
    /** In its body's own axes. */
    final Vec centre;

    final double radius;

    public Disc(EngineBody body, Object owner, Vec centre, double radius) {
        super(body, owner);
        this.centre = centre;
        this.radius = radius;
    }

    @Override
    double depth() {
        return radius;
    }

    @Override
    double turningRadius() {
        return centre.length();
    }

    @Override
    Shape shape() {
        CircleShape circle = new CircleShape();
        circle.m_p.set((float) centre.x(), (float) centre.y());
        circle.m_radius = (float) (radius + ContactPoint.TOUCHING);
        return circle;
    }
}
