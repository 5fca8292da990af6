package dev.pinion.physics;

import dev.pinion.formula.Numbers;
import dev.pinion.formula.Scope;
import dev.pinion.geometry.Vec;
import dev.pinion.physics.joint.Anchor;
import dev.pinion.physics.joint.MeshJoint;
import dev.pinion.physics.solver.Effort;
import dev.pinion.scene.part.Mesh;
import dev.pinion.scene.part.Part;
import dev.pinion.scene.part.Selection;
import dev.pinion.source.SourceException;
import java.util.List;
import java.util.function.DoubleSupplier;
import org.jspecify.annotations.Nullable;

/**
 * Couples two coordinates: {@code second = ratio * first}. For gears in mesh the ratio is -rA/rB; a belt or a ring
 * gives +rA/rB, a shaft 1, and a rack the gear's radius.
 *
 * <p>As a joint it pushes on both sides alike, so a load on the second slows the first. As an overwrite it only sets the
 * second's speed before each substep, so no load comes back and energy appears from nowhere.
 */
final class GearMesh extends RunningPart implements JointOwner {
    /** Metres by which two rims may miss each other without a warning. */
    private static final double PLAY = 0.02;
    /** Radians of slip that a joint shows only if something forces it. */
    private static final double FORCED = 0.1;

    final ToothedBody first;
    final ToothedBody second;
    final double ratio;
    final Mesh.Kind kind;
    final Mesh.Method method;

    private final Mesh.Overwrite overwrite;
    private final boolean sync;
    private DoubleSupplier law;
    private DoubleSupplier feedback = () -> 0;
    private final MeshSlip slip;
    private boolean fitted = true;
    private @Nullable MeshJoint joint;

    GearMesh(Part part, Mesh mesh, WorldContext context) {
        super(part, context);
        first = context.find(mesh.first(), ToothedBody.class);
        second = context.find(mesh.second(), ToothedBody.class);
        kind = mesh.kind().value(context.setup);
        method = mesh.method().value(context.setup);
        overwrite = mesh.overwrite();
        sync = overwrite.sync().holds(context.setup);
        double rims = first.leverage(second) / second.leverage(first);
        ratio = switch (kind) {
            case EXTERNAL -> -rims;
            case INTERNAL, BELT -> rims;
            case SHAFT -> 1;
        };
        slip = new MeshSlip(first, second, ratio, kind == Mesh.Kind.SHAFT);
        law = slip::rateInMesh;
        checkFit();
        context.linkGraph.add(this);
    }

    /** Whether the two have teeth in each other's gaps. */
    boolean touches() {
        return kind == Mesh.Kind.EXTERNAL || kind == Mesh.Kind.INTERNAL;
    }

    private void checkFit() {
        for (ToothedBody end : List.of(first, second)) {
            if (end instanceof RackBody rack) {
                if (kind != Mesh.Kind.EXTERNAL) {
                    throw new SourceException(
                            part.position(),
                            "a mesh with a rack cannot be '" + Selection.word(kind) + "'; leave out 'kind'");
                }
                rack.cutTeethFor(other(rack));
            }
        }
        if (kind == Mesh.Kind.INTERNAL && first.form.radius() == second.form.radius()) {
            throw new SourceException(part.position(), "an internal mesh needs one gear to be smaller than the other");
        }
        double gap = gap();
        if (Math.abs(gap) > PLAY) {
            fitted = false;
            warn("the rims of %s and %s do not meet: they %s %s m"
                    .formatted(
                            first.name(),
                            second.name(),
                            gap > 0 ? "are apart by" : "overlap by",
                            Numbers.format(Math.round(Math.abs(gap) * 1e3) / 1e3)));
        }
    }

    /** Metres between the rims; zero for a belt or a shaft. */
    private double gap() {
        if (first instanceof RackBody rack) {
            return rack.gap(second);
        }
        if (second instanceof RackBody rack) {
            return rack.gap(first);
        }
        double distance = first.centre().distance(second.centre());
        return switch (kind) {
            case EXTERNAL -> distance - first.form.radius() - second.form.radius();
            case INTERNAL -> Math.abs(first.form.radius() - second.form.radius()) - distance;
            case BELT, SHAFT -> 0;
        };
    }

    ToothedBody other(ToothedBody end) {
        return end == first ? second : first;
    }

    @Override
    public void attach() {
        if (method == Mesh.Method.JOINT && first.engineBody() != second.engineBody()) {
            joint = new MeshJoint(this, axle(first), axle(second), slip);
            context.addJoint(joint);
        }
    }

    private static Anchor axle(ToothedBody end) {
        return new Anchor(end.engineBody(), end.inEngineBody(Vec.ZERO));
    }

    @Override
    public void detach() {
        if (joint != null) {
            context.removeJoint(joint);
            joint = null;
        }
    }

    @Override
    void connect(Scope running) {
        if (overwrite.law() != null) {
            law = overwrite.law().compile(running);
        }
        if (overwrite.feedback() != null) {
            feedback = overwrite.feedback().compile(running);
        }
    }

    @Override
    void beforeSubstep() {
        if (method == Mesh.Method.OVERWRITE) {
            // How far it slips depends on the substep, which must therefore not be a whole tick.
            context.effort.atLeast(Effort.PROMPT);
            first.urge(feedback.getAsDouble());
            if (sync) {
                second.setCoordinate(second.coordinate() - slip.value());
            }
            second.setRate(law.getAsDouble());
        }
    }

    @Override
    void afterSubstep() {
        slip.follow();
        if (joint != null && Math.abs(slip()) > FORCED) {
            warn("the teeth of " + first.name() + " and " + second.name() + " are being forced past each other");
        }
        if (fitted && (first.isCarried() || second.isCarried()) && Math.abs(gap()) > PLAY) {
            warn("a carrier has taken " + first.name() + " and " + second.name()
                    + " out of mesh, but they are still coupled");
        }
    }

    @Override
    void showForces(FreeBodyDiagram diagram) {
        if (joint != null) {
            diagram.add(first, first.centre(), joint.force(0), FreeBodyDiagram.Kind.TEETH);
            diagram.add(second, second.centre(), joint.force(1), FreeBodyDiagram.Kind.TEETH);
        }
    }

    /** In radians of the second gear, or of the first if the second is a rack. */
    private double slip() {
        double ahead = slip.value();
        return second instanceof RackBody ? ahead / ratio : ahead;
    }

    @Override
    DoubleSupplier property(String name) {
        return this::slip;
    }

    @Override
    void describe(PartDrawingBuilder drawing) {
        drawing.with("gears", List.of(first.part.id(), second.part.id()))
                .with("kind", kind)
                .with("method", method);
    }

    @Override
    int channels() {
        return 1;
    }

    @Override
    void sample(PartStateWriter out) {
        // Rounded, or rounding noise would put it into every frame.
        out.put(Math.round(slip() * 1e3) / 1e3);
    }
}
