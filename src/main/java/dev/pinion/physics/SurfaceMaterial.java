package dev.pinion.physics;

import dev.pinion.formula.Scope;
import dev.pinion.scene.part.Material;
import org.jbox2d.collision.shapes.Shape;
import org.jbox2d.dynamics.FixtureDef;

/** A material's numbers in one run. */
record SurfaceMaterial(double friction, double restitution) {
    static SurfaceMaterial of(Material material, Scope setup) {
        return new SurfaceMaterial(
                material.friction().value(setup), material.restitution().value(setup));
    }

    /** The fixture has no density: an engine body's mass is worked out in doubles and set apart. */
    FixtureDef fixture(Shape shape, RunningPart owner) {
        FixtureDef fixture = new FixtureDef();
        fixture.shape = shape;
        fixture.friction = (float) friction;
        fixture.restitution = (float) restitution;
        fixture.userData = owner;
        return fixture;
    }
}
