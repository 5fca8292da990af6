package dev.pinion.physics;

import dev.pinion.formula.Numbers;
import dev.pinion.geometry.Polyline;
import dev.pinion.geometry.Vec;
import dev.pinion.physics.engine.ShapeFactory;
import dev.pinion.scene.part.Curve;
import dev.pinion.scene.part.Limits;
import dev.pinion.scene.part.Part;
import java.util.ArrayList;
import java.util.List;
import java.util.function.ToDoubleFunction;

/** A curve from formulas. Where they give no point, as 1/s does at 0, it has a gap. */
final class FormulaCurveBarrier extends Barrier {
    private final boolean solid;

    FormulaCurveBarrier(Part part, Curve curve, WorldContext context) {
        super(part, curve.curve(), context);
        int segments = curve.segments().count(context.setup);
        context.reserveSegments(segments, part);
        ToDoubleFunction<double[]> x = curve.x().formula().function(Curve.VARIABLES, context.setup);
        ToDoubleFunction<double[]> y = curve.y().formula().function(Curve.VARIABLES, context.setup);
        List<List<Vec>> strokes = new ArrayList<>(List.of(new ArrayList<>()));
        for (int i = 0; i <= segments; i++) {
            double[] s = {(double) i / segments};
            Vec point = new Vec(x.applyAsDouble(s), y.applyAsDouble(s));
            if (Limits.COORDINATE.allow(point.x()) && Limits.COORDINATE.allow(point.y())) {
                strokes.getLast().add(point);
                continue;
            }
            if (strokes.size() == 1) {
                warn("%s has a gap: at s = %s its formula gives (%s, %s)"
                        .formatted(name(), Numbers.format(s[0]), Numbers.format(point.x()), Numbers.format(point.y())));
            }
            strokes.add(new ArrayList<>());
        }
        strokes.stream().filter(stroke -> stroke.size() > 1).map(Polyline::new).forEach(lines::add);
        solid = curve.solid().holds(context.setup);
        if (solid && !lines.isEmpty()) {
            collideAs(lines.stream().flatMap(line -> ShapeFactory.chain(line.points()).stream()));
        }
    }

    @Override
    void describe(PartDrawingBuilder drawing) {
        super.describe(
                drawing.with("strokes", lines.stream().map(Polyline::points).toList())
                        .with("solid", solid));
    }
}
