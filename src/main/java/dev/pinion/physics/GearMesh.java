package dev.pinion.physics;

import dev.pinion.formula.Numbers;
import dev.pinion.formula.Scope;
import dev.pinion.physics.engine.EngineInternals;
import dev.pinion.scene.part.Mesh;
import dev.pinion.scene.part.Part;
import dev.pinion.scene.part.Selection;
import dev.pinion.source.SourceException;
import java.util.List;
import java.util.function.DoubleSupplier;
import org.jbox2d.dynamics.joints.GearJoint;
import org.jbox2d.dynamics.joints.GearJointDef;
import org.jspecify.annotations.Nullable;

/**
 * Couples two coordinates: {@code second = ratio * first}. For gears in mesh the ratio is -rA/rB; a belt gives +rA/rB, a
 * shaft 1, and a rack the gear's radius.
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
    private @Nullable GearJoint joint;
    private double constant;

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
            case BELT -> rims;
            case SHAFT -> 1;
        };
        law = () -> ratio * first.rate();
        checkFit();
        context.linkGraph.add(this);
    }

    private void checkFit() {
        double gap = first.centre().distance(second.centre()) - first.form.radius() - second.form.radius();
        for (ToothedBody end : List.of(first, second)) {
            if (end instanceof RackBody rack) {
                if (kind != Mesh.Kind.EXTERNAL) {
                    throw new SourceException(
                            part.position(), "a rack takes no " + Selection.word(kind) + "; leave out 'kind'");
                }
                rack.cutTeethFor(other(rack));
                gap = rack.gap(other(rack));
            }
        }
        if (kind == Mesh.Kind.EXTERNAL && Math.abs(gap) > PLAY) {
            warn("the rims of %s and %s do not meet: they %s %s m"
                    .formatted(
                            first.name(),
                            second.name(),
                            gap > 0 ? "are apart by" : "overlap by",
                            Numbers.format(Math.round(Math.abs(gap) * 1e3) / 1e3)));
        }
    }

    ToothedBody other(ToothedBody end) {
        return end == first ? second : first;
    }

    @Override
    public void attach() {
        if (method == Mesh.Method.JOINT && first.engineBody() != second.engineBody()) {
            GearJointDef definition = new GearJointDef();
            definition.bodyA = first.engineBody().body();
            definition.bodyB = second.engineBody().body();
            definition.joint1 = first.groundJoint();
            definition.joint2 = second.groundJoint();
            definition.ratio = (float) (-1 / ratio);
            joint = (GearJoint) context.world.createJoint(definition);
            constant = Double.NaN;
        }
    }

    @Override
    public void detach() {
        if (joint != null) {
            context.world.destroyJoint(joint);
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
        if (joint != null) {
            holdPhase(joint);
        } else if (method == Mesh.Method.OVERWRITE) {
            first.urge(feedback.getAsDouble());
            if (sync) {
                second.setCoordinate(ratio * first.coordinate());
            }
            second.setRate(law.getAsDouble());
        }
    }

    /** Whole turns are accounted for in doubles. The joint's own float ratio would be 0.06° out after an hour. */
    private void holdPhase(GearJoint held) {
        double wanted = first.engineOffset() - second.engineOffset() / ratio;
        if (wanted != constant) {
            constant = wanted;
            EngineInternals.setConstant(held, wanted);
        }
        if (Math.abs(slip()) > FORCED) {
            warn("the teeth of " + first.name() + " and " + second.name() + " are being forced past each other");
        }
    }

    /** In radians of the second gear, or of the first if the second is a rack. */
    private double slip() {
        double ahead = second.coordinate() - ratio * first.coordinate();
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
        // Rounded, or float noise would put it into every frame.
        out.put(Math.round(slip() * 1e3) / 1e3);
    }
}
