package dev.pinion.physics;

import dev.pinion.formula.Scope;
import dev.pinion.scene.part.Material;
import org.jbox2d.collision.shapes.Shape;
import org.jbox2d.dynamics.FixtureDef;

/** A material's numbers in one run. */
record Surface(double friction, double restitution) {
    static Surface of(Material material, Scope setup) {
        return new Surface(
                material.friction().value(setup), material.restitution().value(setup));
    }

    /** The fixture has no density: a hull's mass is worked out in doubles and set apart. */
    FixtureDef fixture(Shape shape, Mechanism owner) {
        FixtureDef fixture = new FixtureDef();
        fixture.shape = shape;
        fixture.friction = (float) friction;
        fixture.restitution = (float) restitution;
        fixture.userData = owner;
        return fixture;
    }
}
