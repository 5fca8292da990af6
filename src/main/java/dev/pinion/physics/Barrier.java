package dev.pinion.physics;

import dev.pinion.geometry.Polyline;
import dev.pinion.geometry.Vec;
import dev.pinion.physics.engine.EngineBody;
import dev.pinion.scene.part.CurveFields;
import dev.pinion.scene.part.Part;
import java.util.ArrayList;
import java.util.List;
import java.util.function.DoubleSupplier;
import java.util.stream.Stream;
import org.jbox2d.collision.shapes.Shape;

/** A static curve. */
abstract class Barrier extends RunningPart {
    final List<Polyline> lines = new ArrayList<>();

    private final SurfaceMaterial surface;
    private final double lineWidth;
    private final EngineBody engineBody;
    /** Crossings are counted only if an expression asks for them. */
    private boolean counting;

    private int crossings;

    Barrier(Part part, CurveFields fields, WorldContext context) {
        super(part, context);
        surface = SurfaceMaterial.of(fields.material(), context.setup);
        lineWidth = fields.lineWidth().value(context.setup);
        engineBody = new EngineBody(context.world, false, Vec.ZERO, 0);
    }

    /** Makes the shapes solid, and returns how many convex pieces or edges they come to. */
    final int collideAs(Stream<Shape> shapes) {
        int pieces = 0;
        for (Shape shape : shapes.toList()) {
            engineBody.body().createFixture(surface.fixture(shape, this));
            pieces += shape.getChildCount();
        }
        if (pieces == 0) {
            warn(name() + " is too small to stop anything; move its points apart");
        }
        return pieces;
    }

    /** Call when portals and respawns have had their turn, so that a jump is not taken for a crossing. */
    final void countCrossings() {
        if (!counting) {
            return;
        }
        for (RigidBody body : context.bodies) {
            for (Polyline line : lines) {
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
        double length = lines.stream().mapToDouble(Polyline::length).sum();
        return () -> length;
    }

    @Override
    void describe(PartDrawingBuilder drawing) {
        drawing.with("lineWidth", lineWidth);
    }
}
