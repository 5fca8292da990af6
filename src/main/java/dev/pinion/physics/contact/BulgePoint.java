package dev.pinion.physics.contact;

import dev.pinion.geometry.Vec;

/**
 * A face that lies on a bulge of a curve. As the face rocks, the point moves round the bulge's circle of curvature, but no
 * further than the face's ends: on a nearly flat curve the least turn would otherwise send it metres away.
 */
final class BulgePoint extends ContactPoint {
    /** Metres. A flatter bulge is taken to have this radius. */
    private static final double MAX_RADIUS = 1e3;

    private final ConvexPolygon polygon;
    private final int face;
    private final Vec top;
    private final Vec startNormal;
    private final double radius;

    /** Metres from the top to the face's ends, along it. */
    private final double least;

    private final double most;

    BulgePoint(ConvexPolygon polygon, int face, CurvePiece piece, double x) {
        super(polygon, piece, Vec.ZERO, 0);
        this.polygon = polygon;
        this.face = face;
        top = piece.arc.point(x);
        startNormal = polygon.body.turned(polygon.normals[face]);
        radius = Math.min(1 / Math.abs(piece.arc.curvature(x)), MAX_RADIUS);
        least = Math.min(
                startNormal.cross(polygon.body.inWorld(polygon.corners[face]).minus(top)), 0);
        most = Math.max(
                startNormal.cross(polygon.body
                        .inWorld(polygon.corners[polygon.next(face)])
                        .minus(top)),
                0);
    }

    @Override
    Vec centre() {
        double turned = startNormal.cross(polygon.body.turned(polygon.normals[face]));
        double along = Math.min(Math.max(-radius * turned, least), most);
        return top.plus(startNormal.left().times(along)).plus(startNormal.times(along * along / (2 * radius)));
    }

    @Override
    double distanceTo(Vec at) {
        normal = polygon.body.turned(polygon.normals[face]);
        return polygon.height(face, polygon.body.own(at));
    }
}
