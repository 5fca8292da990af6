package dev.pinion.physics.contact;

import dev.pinion.geometry.Arc;
import dev.pinion.geometry.Vec;
import dev.pinion.physics.engine.EngineBody;
import java.util.List;
import org.jbox2d.collision.shapes.EdgeShape;
import org.jbox2d.collision.shapes.Shape;
import org.jspecify.annotations.Nullable;

/** One arc of a curve that has no thickness and is solid from both sides. Its body lies unturned at the origin. */
public final class CurvePiece extends Collider {
    /** Radians. Arcs that meet at less are one smooth curve, and a body passes between them without an impact. */
    private static final double MAX_KINK = 0.004;

    /** Metres between a curve's ends at which it is a loop. */
    private static final double CLOSED = 1e-6;

    final Arc arc;
    final ConvexPolygon chord;

    @Nullable
    CurvePiece previous;

    @Nullable
    CurvePiece next;

    /** Whether the curve ends there, or turns a corner. */
    boolean cornerAtStart = true;

    boolean cornerAtEnd = true;

    private CurvePiece(EngineBody body, Object owner, Arc arc) {
        super(body, owner);
        this.arc = arc;
        this.chord = new ConvexPolygon(body, owner, List.of(arc.start(), arc.end()));
    }

    /** Joins the arcs end to end. Unless the curve is {@code smooth}, each joint is a corner, however slight. */
    public static List<CurvePiece> chain(EngineBody body, Object owner, List<Arc> arcs, boolean smooth) {
        List<CurvePiece> pieces =
                arcs.stream().map(arc -> new CurvePiece(body, owner, arc)).toList();
        for (int i = 1; i < pieces.size(); i++) {
            pieces.get(i - 1).leadTo(pieces.get(i), smooth);
        }
        if (pieces.size() > 2 && arcs.getLast().end().distance(arcs.getFirst().start()) < CLOSED) {
            pieces.getLast().leadTo(pieces.getFirst(), smooth);
        }
        return pieces;
    }

    private void leadTo(CurvePiece following, boolean smooth) {
        next = following;
        following.previous = this;
        cornerAtEnd = arc.tangent(arc.chord()).distance(following.arc.tangent(0)) > (smooth ? MAX_KINK : 1e-9);
        following.cornerAtStart = cornerAtEnd;
    }

    /** Whether the curve's nearest point, which on this piece is at x, is not a neighbour's to report. */
    boolean answersFor(Vec point, double x) {
        if (x == 0) {
            return previous == null || !arc.isBefore(arc.own(point));
        }
        return x < arc.chord() || next == null || next.arc.isBefore(next.arc.own(point));
    }

    @Override
    double depth() {
        return 0;
    }

    @Override
    double turningRadius() {
        return 0;
    }

    @Override
    Shape shape() {
        EdgeShape edge = new EdgeShape();
        edge.m_vertex1.set((float) arc.start().x(), (float) arc.start().y());
        edge.m_vertex2.set((float) arc.end().x(), (float) arc.end().y());
        edge.m_radius = (float) (arc.sagitta() + ContactPoint.TOUCHING);
        return edge;
    }
}
