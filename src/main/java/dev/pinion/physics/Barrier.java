package dev.pinion.physics;

import dev.pinion.geometry.Arc;
import dev.pinion.geometry.ArcFitter;
import dev.pinion.geometry.Polyline;
import dev.pinion.geometry.Vec;
import dev.pinion.physics.contact.Collider;
import dev.pinion.physics.contact.ConvexPolygon;
import dev.pinion.physics.contact.CurvePiece;
import dev.pinion.physics.engine.EngineBody;
import dev.pinion.scene.part.CurveFields;
import dev.pinion.scene.part.Part;
import java.util.ArrayList;
import java.util.List;
import java.util.function.DoubleSupplier;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** A static curve. */
abstract class Barrier extends RunningPart {
    /** Metres. Samples that are nearer are one. */
    private static final double MIN_SEGMENT = 1e-5;

    final List<Polyline> lines = new ArrayList<>();

    private final SurfaceMaterial surface;
    private final double lineWidth;
    private final EngineBody engineBody;
    /** Crossings are counted only if an expression asks for them. */
    private boolean counting;

    private int crossings;
    private double length;

    Barrier(Part part, CurveFields fields, WorldContext context) {
        super(part, context);
        surface = SurfaceMaterial.of(fields.material(), context.setup);
        lineWidth = fields.lineWidth().value(context.setup);
        engineBody = context.world.createBody(false, Vec.ZERO, 0);
    }

    /** Makes a line of straight pieces solid, and returns how many there are. */
    final int collideAsSegments(List<List<Vec>> strokes) {
        return collideAs(strokes.stream().map(Barrier::straightArcs).toList(), false);
    }

    private static List<Arc> straightArcs(List<Vec> points) {
        List<Vec> spaced = Polyline.spaced(points, MIN_SEGMENT);
        return IntStream.range(1, spaced.size())
                .mapToObj(i -> Arc.straight(spaced.get(i - 1), spaced.get(i)))
                .toList();
    }

    /** Makes the strokes solid, and returns how many pieces they come to. */
    final int collideAs(List<List<Arc>> strokes, boolean smooth) {
        return add(strokes.stream().flatMap(arcs -> CurvePiece.chain(engineBody, this, arcs, smooth).stream()));
    }

    /** Makes convex pieces solid, and returns how many there are. */
    final int collideAsPolygons(List<List<Vec>> pieces) {
        return add(pieces.stream().flatMap(piece -> ConvexPolygon.of(engineBody, this, piece).stream()));
    }

    private int add(Stream<? extends Collider> colliders) {
        List<? extends Collider> all = colliders.toList();
        all.forEach(collider -> collider.addTo(context.world));
        if (all.isEmpty()) {
            warn(name() + " is too small to stop anything; move its points apart");
        }
        return all.size();
    }

    /** Takes straight pieces for its centre line. */
    final void follow(Polyline line) {
        lines.add(line);
        length += line.length();
    }

    /** Takes a smooth curve for its centre line. */
    final void follow(List<List<Arc>> strokes) {
        strokes.forEach(arcs -> lines.add(ArcFitter.outline(arcs)));
        length +=
                strokes.stream().flatMap(List::stream).mapToDouble(Arc::length).sum();
    }

    @Override
    final SurfaceMaterial surface() {
        return surface;
    }

    /** Call when portals and respawns have had their turn, so that a jump is not taken for a crossing. */
    final void countCrossings() {
        if (!counting) {
            return;
        }
        for (RigidBody body : context.bodies) {
            for (Polyline line : lines) {
                context.work.spend(1 + line.segments() / 64);
                crossings += body.engineBody().moves() && line.isCrossedBy(body.before(), body.centre()) ? 1 : 0;
            }
        }
    }

    @Override
    DoubleSupplier property(String name) {
        if (name.equals("crossings")) {
            counting = true;
            return () -> crossings;
        }
        return () -> length;
    }

    @Override
    void describe(PartDrawingBuilder drawing) {
        drawing.with("lineWidth", lineWidth);
    }
}
