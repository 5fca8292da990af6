package dev.pinion.physics;

import dev.pinion.geometry.Arc;
import dev.pinion.geometry.CatmullRom;
import dev.pinion.geometry.Polyline;
import dev.pinion.geometry.Vec;
import dev.pinion.scene.part.Pair;
import dev.pinion.scene.part.Part;
import dev.pinion.scene.part.Spline;
import java.util.List;

/**
 * A wall along a Catmull-Rom spline.
 *
 * <p>{@code solid} is the curve itself, or a chain of edges if the lesson counts the samples.
 *
 * <p> {@code proximity} is the popular shortcut: once a tick, a body whose centre is
 * within reach of a sample is moved straight away from it. Its velocity is never touched, so whatever moves faster than
 * the push gets through, as does whatever passes between two samples.
 */
final class SplineBarrier extends Barrier {
    private final CatmullRom curve;
    private final boolean smooth;
    private final Spline.Method method;
    private final double reach;
    private final double push;

    SplineBarrier(Part part, Spline spline, WorldContext context) {
        super(part, spline.curve(), context);
        curve = new CatmullRom(
                Pair.values(spline.points(), context.setup),
                spline.knots().value(context.setup) == Spline.Knots.CENTRIPETAL,
                spline.closed().holds(context.setup));
        method = spline.method().value(context.setup);
        reach = spline.reach().value(context.setup);
        push = spline.push().value(context.setup);
        smooth = !spline.curve().counted() && method == Spline.Method.SOLID;
        if (smooth) {
            List<List<Arc>> strokes = context.fitArcs(curve::at, curve.spans(), part);
            follow(strokes);
            collideAs(strokes, true);
        } else {
            int samplesEach = spline.samples().count(context.setup);
            context.reserveSegments(curve.spans() * samplesEach, part);
            follow(new Polyline(curve.sample(samplesEach)));
            if (method == Spline.Method.SOLID) {
                collideAsSegments(List.of(points()));
            }
        }
    }

    private List<Vec> points() {
        return lines.isEmpty() ? curve.anchors() : lines.getFirst().points();
    }

    @Override
    void beforeSubstep() {
        if (method == Spline.Method.PROXIMITY && context.clock.isBetweenTicks()) {
            context.bodies.stream().filter(body -> !body.anchored()).forEach(this::pushAway);
        }
    }

    private void pushAway(RigidBody body) {
        Vec away = body.position().minus(lines.getFirst().nearestPoint(body.position()));
        if (away.length() < reach) {
            body.engineBody().place(body.engineBody().centre().plus(away.unit().times(push)), body.engineBody().angle);
            context.contactTracker.record(this, body);
        }
    }

    @Override
    void describe(PartDrawingBuilder drawing) {
        super.describe(drawing.with("points", points())
                .with("smooth", smooth)
                .with("anchors", curve.anchors())
                .with("closed", curve.closed())
                .with("method", method)
                .with("reach", reach));
    }
}
