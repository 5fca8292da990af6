package dev.pinion.scene.kit;

import dev.pinion.formula.Scope;
import dev.pinion.geometry.Bezier;
import dev.pinion.geometry.CatmullRom;
import dev.pinion.geometry.Vec;
import dev.pinion.scene.part.Curve;
import dev.pinion.scene.part.Pair;
import dev.pinion.scene.part.Part;
import dev.pinion.scene.part.Rail;
import dev.pinion.scene.part.Spline;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;

/**
 * Roughly where a curve lies.
 *
 * @param samples none for a formula's curve, which is taken to be everywhere
 */
record CurveOutline(String id, List<Vec> samples, double thickness) {
    private static final int SAMPLES_EACH = 24;

    static Optional<CurveOutline> of(Part part, Scope scope) {
        return Optional.ofNullable(
                switch (part.spec()) {
                    case Spline spline -> {
                        var curve = new CatmullRom(
                                Pair.values(spline.points(), scope),
                                spline.knots().value(scope) == Spline.Knots.CENTRIPETAL,
                                spline.closed().holds(scope));
                        yield new CurveOutline(part.id(), curve.sample(SAMPLES_EACH), 0);
                    }
                    case Rail rail ->
                        new CurveOutline(
                                part.id(),
                                Bezier.sample(Pair.values(rail.points(), scope), SAMPLES_EACH),
                                rail.thickness().value(scope));
                    case Curve formula -> new CurveOutline(part.id(), List.of(), 0);
                    default -> null;
                });
    }

    boolean overlaps(BodyOutline body) {
        return samples.isEmpty()
                || IntStream.range(1, samples.size())
                        .anyMatch(i -> body.distanceTo(samples.get(i - 1), samples.get(i)) <= thickness / 2);
    }
}
