package dev.pinion.physics;

import dev.pinion.geometry.Arc;
import dev.pinion.geometry.Bezier;
import dev.pinion.geometry.ConvexPieces;
import dev.pinion.geometry.Polyline;
import dev.pinion.geometry.Ribbon;
import dev.pinion.geometry.Vec;
import dev.pinion.scene.part.Pair;
import dev.pinion.scene.part.Part;
import dev.pinion.scene.part.Rail;
import java.util.ArrayList;
import java.util.List;
import java.util.function.DoubleFunction;
import java.util.function.DoubleSupplier;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Bézier curves with a thickness. The three methods give much the same outline, made of different engine shapes. */
final class RailBarrier extends Barrier {
    /** Metres: the usual two pixels by which neighbouring rectangles overlap. */
    private static final double OVERLAP = 0.02;
    /** Metres. Only a chain can be a bare line; the other methods need something to cut up. */
    private static final double THINNEST_PIECE = 0.01;

    /** Samples of each curve from which a smooth rail is drawn. */
    private static final int DRAWN = 48;

    /** Metres between the ends of two edges that meet. */
    private static final double JOINED = 1e-7;

    private final List<Vec> controls;
    private final boolean smooth;
    private final Rail.Method method;
    private final Ribbon ribbon;
    private final List<List<Vec>> pieces;
    private final int pieceCount;

    RailBarrier(Part part, Rail rail, WorldContext context) {
        super(part, rail.curve(), context);
        controls = Pair.values(rail.points(), context.setup);
        method = rail.method().value(context.setup);
        smooth = !rail.curve().counted() && method == Rail.Method.CHAIN;
        int segmentsEach = rail.segments().count(context.setup);
        double thickness =
                Math.max(rail.thickness().value(context.setup), method == Rail.Method.CHAIN ? 0 : THINNEST_PIECE);
        UnaryOperator<Vec> normal = normal(rail.normal(), context);
        if (smooth) {
            List<List<Vec>> curves = IntStream.range(0, controls.size() / 3)
                    .mapToObj(i -> controls.subList(3 * i, 3 * i + 4))
                    .filter(points -> points.stream().distinct().count() > 1)
                    .toList();
            // A lesson's own normal is given the step that the usual count of segments would have.
            UnaryOperator<Vec> ofVelocity = velocity -> normal.apply(velocity.times(2.0 / segmentsEach));
            ribbon = drawnRibbon(curves, thickness, ofVelocity);
            pieces = List.of();
            pieceCount = collideSmoothly(curves, thickness, ofVelocity);
            return;
        }
        context.reserveSegments(controls.size() / 3 * segmentsEach, part);
        ribbon = Ribbon.along(Bezier.sample(controls, segmentsEach), thickness, normal);
        follow(new Polyline(ribbon.centre()));
        pieces = switch (method) {
            case CHAIN -> List.of();
            case SEGMENTS -> ribbon.rectangles(OVERLAP);
            case DECOMPOSED -> ConvexPieces.of(ribbon);
        };
        pieceCount =
                method == Rail.Method.CHAIN ? collideAsSegments(List.of(chain(ribbon))) : collideAsPolygons(pieces);
    }

    private Ribbon drawnRibbon(List<List<Vec>> curves, double thickness, UnaryOperator<Vec> normal) {
        List<Vec> centre = new ArrayList<>();
        List<Vec> normals = new ArrayList<>();
        for (List<Vec> curve : curves) {
            for (int i = 0; i <= DRAWN; i++) {
                centre.add(Bezier.at(curve, (double) i / DRAWN));
                normals.add(normal.apply(Bezier.velocity(curve, (double) i / DRAWN)));
            }
        }
        return curves.isEmpty() ? Ribbon.along(controls, thickness, normal) : new Ribbon(centre, normals, thickness);
    }

    /** Out along the right edge and back along the left, with a straight piece across each end and each corner. */
    private int collideSmoothly(List<List<Vec>> curves, double thickness, UnaryOperator<Vec> normal) {
        List<Arc> centre = new ArrayList<>();
        curves.forEach(curve -> extend(centre, t -> Bezier.at(curve, t)));
        follow(centre.isEmpty() ? List.of() : List.of(centre));
        if (thickness == 0 || centre.isEmpty()) {
            return collideAs(List.of(centre), true);
        }
        List<Arc> outline = new ArrayList<>();
        curves.forEach(curve -> extend(outline, t -> edge(curve, t, -thickness / 2, normal)));
        curves.reversed().forEach(curve -> extend(outline, t -> edge(curve, 1 - t, thickness / 2, normal)));
        if (!outline.isEmpty()) {
            bridge(outline, outline.getFirst().start());
        }
        return collideAs(List.of(outline), true);
    }

    private static Vec edge(List<Vec> curve, double t, double offset, UnaryOperator<Vec> normal) {
        return Bezier.at(curve, t).plus(normal.apply(Bezier.velocity(curve, t)).times(offset));
    }

    private void extend(List<Arc> arcs, DoubleFunction<@Nullable Vec> path) {
        for (List<Arc> stroke : context.fitArcs(path, 1, part)) {
            bridge(arcs, stroke.getFirst().start());
            arcs.addAll(stroke);
        }
    }

    private static void bridge(List<Arc> arcs, Vec to) {
        if (!arcs.isEmpty() && arcs.getLast().end().distance(to) > JOINED) {
            arcs.add(Arc.straight(arcs.getLast().end(), to));
        }
    }

    private static UnaryOperator<Vec> normal(@Nullable Pair written, WorldContext context) {
        if (written == null) {
            return step -> step.left().unit();
        }
        long termsBefore = context.setup.terms();
        Function<double[], Vec> normal = written.function(Rail.NORMAL_VARIABLES, context.setup);
        long terms = context.setup.terms() - termsBefore;
        return step -> {
            context.spendOnTerms(terms);
            return normal.apply(new double[] {step.x(), step.y()});
        };
    }

    private static List<Vec> chain(Ribbon ribbon) {
        List<Vec> outline = ribbon.outline();
        return ribbon.thickness() == 0
                ? ribbon.centre()
                : Stream.concat(outline.stream(), Stream.of(outline.getFirst())).toList();
    }

    @Override
    DoubleSupplier property(String name) {
        return name.equals("pieces") ? () -> pieceCount : super.property(name);
    }

    @Override
    void describe(PartDrawingBuilder drawing) {
        super.describe(drawing.with("points", ribbon.centre())
                .with("normals", ribbon.normals())
                .with("thickness", ribbon.thickness())
                .with("controls", controls)
                .with("smooth", smooth)
                .with("method", method)
                .with("pieces", pieces));
    }
}
