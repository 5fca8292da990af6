package dev.pinion.physics.contact;

import dev.pinion.geometry.Vec;

/** Against a flat face. The face is taken to go on for ever, so that nothing dips into the seam at its end. */
final class FacePoint extends ContactPoint {
    private final ConvexPolygon polygon;
    private final int face;

    FacePoint(ConvexPolygon polygon, int face, Collider second, Vec centre, double radius) {
        super(polygon, second, centre, radius);
        this.polygon = polygon;
        this.face = face;
    }

    @Override
    double distanceTo(Vec at) {
        normal = polygon.body.turned(polygon.normals[face]);
        return polygon.height(face, polygon.body.own(at));
    }

    @Override
    public double overrun() {
        return second instanceof Disc ? polygon.overhang(face, polygon.body.own(centre())) : 0;
    }
}
