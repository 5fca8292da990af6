package dev.pinion.physics;

import dev.pinion.formula.Scope;
import dev.pinion.physics.contact.ContactMaterial;
import dev.pinion.scene.part.Material;

/** A material's numbers in one run. */
record SurfaceMaterial(double friction, double restitution) {
    static final SurfaceMaterial SLIPPERY = new SurfaceMaterial(0, 0);

    static SurfaceMaterial of(Material material, Scope setup) {
        return new SurfaceMaterial(
                material.friction().value(setup), material.restitution().value(setup));
    }

    /** Friction mixes as the geometric mean, and restitution as the greater of the two. */
    ContactMaterial against(SurfaceMaterial other) {
        double mixed = Math.sqrt(friction * other.friction);
        return new ContactMaterial(mixed, mixed, Math.max(restitution, other.restitution));
    }
}
