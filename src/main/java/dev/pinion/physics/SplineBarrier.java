package dev.pinion.physics;

import dev.pinion.geometry.CatmullRom;
import dev.pinion.geometry.Polyline;
import dev.pinion.geometry.Vec;
import dev.pinion.physics.engine.Shapes;
import dev.pinion.scene.part.Pair;
import dev.pinion.scene.part.Part;
import dev.pinion.scene.part.Spline;

/**
 * A wall along a Catmull-Rom spline.
 *
 * <p>{@code solid} is a chain of edges. {@code proximity} is the popular shortcut: once a tick, a body whose centre is
 * within reach of a sample is moved straight away from it. Its velocity is never touched, so whatever moves faster than
 * the push gets through, as does whatever passes between two samples.
 */
final class SplineBarrier extends Barrier {
    private final CatmullRom curve;
    private final Polyline samples;
    private final Spline.Method method;
    private final double reach;
    private final double push;

    SplineBarrier(Part part, Spline spline, Rig rig) {
        super(part, spline.curve(), rig);
        curve = new CatmullRom(
                Pair.values(spline.points(), rig.setup),
                spline.knots().value(rig.setup) == Spline.Knots.CENTRIPETAL,
                spline.closed().holds(rig.setup));
        int samplesEach = spline.samples().count(rig.setup);
        rig.reserveSegments(curve.spans() * samplesEach, part);
        samples = new Polyline(curve.sample(samplesEach));
        lines.add(samples);
        method = spline.method().value(rig.setup);
        reach = spline.reach().value(rig.setup);
        push = spline.push().value(rig.setup);
        if (method == Spline.Method.SOLID) {
            collideAs(Shapes.chain(samples.points()).stream());
        }
    }

    @Override
    void beforeStep() {
        if (method == Spline.Method.PROXIMITY && (rig.steps - 1) % rig.substeps == 0) {
            rig.solids.stream().filter(solid -> !solid.anchored()).forEach(this::pushAway);
        }
    }

    private void pushAway(Solid solid) {
        Vec away = solid.position().minus(samples.nearestPoint(solid.position()));
        if (away.length() < reach) {
            solid.hull()
                    .place(
                            solid.hull().centre().plus(away.unit().times(push)),
                            solid.hull().angle());
            rig.touches.record(this, solid);
        }
    }

    @Override
    void describe(Sketch sketch) {
        super.describe(sketch.with("points", samples.points())
                .with("anchors", curve.anchors())
                .with("closed", curve.closed())
                .with("method", method)
                .with("reach", reach));
    }
}
