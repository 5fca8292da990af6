package dev.pinion.physics;

import dev.pinion.formula.Numbers;
import dev.pinion.geometry.Arc;
import dev.pinion.geometry.Polyline;
import dev.pinion.geometry.Vec;
import dev.pinion.scene.part.Curve;
import dev.pinion.scene.part.Limits;
import dev.pinion.scene.part.Part;
import java.util.ArrayList;
import java.util.List;
import java.util.function.ToDoubleFunction;
import org.jspecify.annotations.Nullable;

/** A curve from formulas. Where they give no point, as 1/s does at 0, it has a gap. */
final class FormulaCurveBarrier extends Barrier {
    /** Stretches from which a smooth curve is followed. Each is looked at in six places, so a bump 1/400 long is seen. */
    private static final int STRETCHES = 64;

    private final ToDoubleFunction<double[]> x;
    private final ToDoubleFunction<double[]> y;
    private final long terms;
    private final boolean solid;
    private final boolean smooth;
    private boolean gapped;

    FormulaCurveBarrier(Part part, Curve curve, WorldContext context) {
        super(part, curve.curve(), context);
        long termsBefore = context.setup.terms();
        x = curve.x().formula().function(Curve.VARIABLES, context.setup);
        y = curve.y().formula().function(Curve.VARIABLES, context.setup);
        terms = context.setup.terms() - termsBefore;
        solid = curve.solid().holds(context.setup);
        smooth = !curve.curve().counted();
        if (smooth) {
            List<List<Arc>> strokes = context.fitArcs(this::point, STRETCHES, part);
            follow(strokes);
            if (solid && !(gapped && strokes.isEmpty())) {
                collideAs(strokes, true);
            }
        } else {
            sample(curve.segments().count(context.setup)).forEach(stroke -> follow(new Polyline(stroke)));
            if (solid && !lines.isEmpty()) {
                collideAsSegments(lines.stream().map(Polyline::points).toList());
            }
        }
    }

    private List<List<Vec>> sample(int segments) {
        context.reserveSegments(segments, part);
        List<List<Vec>> strokes = new ArrayList<>(List.of(new ArrayList<>()));
        for (int i = 0; i <= segments; i++) {
            Vec point = point((double) i / segments);
            if (point == null) {
                strokes.add(new ArrayList<>());
            } else {
                strokes.getLast().add(point);
            }
        }
        return strokes.stream().filter(stroke -> stroke.size() > 1).toList();
    }

    private @Nullable Vec point(double s) {
        context.spendOnTerms(terms);
        double[] arguments = {s};
        Vec point = new Vec(x.applyAsDouble(arguments), y.applyAsDouble(arguments));
        if (Limits.COORDINATE.allow(point.x()) && Limits.COORDINATE.allow(point.y())) {
            return point;
        }
        if (!gapped) {
            gapped = true;
            warn("%s has a gap: at s = %s its formula gives (%s, %s)"
                    .formatted(name(), Numbers.format(s), Numbers.format(point.x()), Numbers.format(point.y())));
        }
        return null;
    }

    @Override
    void describe(PartDrawingBuilder drawing) {
        super.describe(
                drawing.with("strokes", lines.stream().map(Polyline::points).toList())
                        .with("smooth", smooth)
                        .with("solid", solid));
    }
}
