package dev.pinion.physics.contact;

import dev.pinion.geometry.Arc;
import dev.pinion.geometry.Vec;

/** Against a curve. It follows the curve from arc to arc as far as the next corner, and the tangent beyond that. */
final class CurvePoint extends ContactPoint {
    /** More than a substep ever covers. It only ends the walk round a loop for a point at the loop's centre. */
    private static final int MAX_WALK = 200;

    /** 1 if the body is on the curve's left, and -1 on its right. */
    private final int side;

    private CurvePiece piece;
    private double overrun;

    CurvePoint(CurvePiece piece, int side, Collider second, Vec centre, double radius) {
        super(piece, second, centre, radius);
        this.piece = piece;
        this.side = side;
    }

    @Override
    double distanceTo(Vec at) {
        Vec own = piece.arc.own(at);
        boolean forwards = piece.arc.isBeyond(own);
        for (int i = 0; i < MAX_WALK; i++) {
            CurvePiece further = forwards
                    ? (!piece.cornerAtEnd && piece.arc.isBeyond(own) ? piece.next : null)
                    : (!piece.cornerAtStart && piece.arc.isBefore(own) ? piece.previous : null);
            if (further == null) {
                break;
            }
            piece = further;
            own = piece.arc.own(at);
        }
        Arc arc = piece.arc;
        double x = arc.nearest(own);
        Vec tangent = arc.tangent(x);
        Vec apart = at.minus(arc.point(x));
        overrun = Math.abs(apart.dot(tangent));
        normal = tangent.left().times(side);
        return apart.dot(normal);
    }

    @Override
    public double overrun() {
        return second instanceof Disc ? overrun : 0;
    }
}
