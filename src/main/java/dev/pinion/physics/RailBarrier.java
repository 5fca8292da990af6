package dev.pinion.physics;

import dev.pinion.formula.Scope;
import dev.pinion.geometry.Bezier;
import dev.pinion.geometry.ConvexPieces;
import dev.pinion.geometry.Polyline;
import dev.pinion.geometry.Ribbon;
import dev.pinion.geometry.Vec;
import dev.pinion.physics.engine.ShapeFactory;
import dev.pinion.scene.part.Pair;
import dev.pinion.scene.part.Part;
import dev.pinion.scene.part.Rail;
import java.util.List;
import java.util.function.DoubleSupplier;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Bézier curves with a thickness. The three methods give much the same outline, made of different engine shapes. */
final class RailBarrier extends Barrier {
    /** Metres: the usual two pixels by which neighbouring rectangles overlap. */
    private static final double OVERLAP = 0.02;
    /** Metres. Only a chain can be a bare line; the other methods need something to cut up. */
    private static final double THINNEST_PIECE = 0.01;

    private final List<Vec> controls;
    private final Rail.Method method;
    private final Ribbon ribbon;
    private final List<List<Vec>> pieces;
    private final int pieceCount;

    RailBarrier(Part part, Rail rail, WorldContext context) {
        super(part, rail.curve(), context);
        controls = Pair.values(rail.points(), context.setup);
        method = rail.method().value(context.setup);
        int segmentsEach = rail.segments().count(context.setup);
        context.reserveSegments(controls.size() / 3 * segmentsEach, part);
        double thickness =
                Math.max(rail.thickness().value(context.setup), method == Rail.Method.CHAIN ? 0 : THINNEST_PIECE);
        ribbon = Ribbon.along(Bezier.sample(controls, segmentsEach), thickness, normal(rail.normal(), context.setup));
        lines.add(new Polyline(ribbon.centre()));
        pieces = switch (method) {
            case CHAIN -> List.of();
            case SEGMENTS -> ribbon.rectangles(OVERLAP);
            case DECOMPOSED -> ConvexPieces.of(ribbon);
        };
        pieceCount = collideAs(
                method == Rail.Method.CHAIN
                        ? ShapeFactory.chain(chain(ribbon)).stream()
                        : pieces.stream().flatMap(piece -> ShapeFactory.polygon(piece).stream()));
    }

    private static UnaryOperator<Vec> normal(@Nullable Pair written, Scope setup) {
        if (written == null) {
            return step -> step.left().unit();
        }
        Function<double[], Vec> normal = written.function(Rail.NORMAL_VARIABLES, setup);
        return step -> normal.apply(new double[] {step.x(), step.y()});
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
                .with("method", method)
                .with("pieces", pieces));
    }
}
