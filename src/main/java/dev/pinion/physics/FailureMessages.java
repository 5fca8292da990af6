package dev.pinion.physics;

import dev.pinion.physics.solver.SolverFailure;
import dev.pinion.scene.kit.Assembly;
import dev.pinion.source.Diagnostic;

/** Tells the author and the student which part the solver could not hold, and what may help. */
final class FailureMessages {
    private FailureMessages() {}

    static Diagnostic of(SolverFailure failure) {
        RunningPart part = (RunningPart) failure.owners().getLast();
        String other = ((RunningPart) failure.owners().getFirst()).name();
        String message = switch (failure.kind()) {
            case JOINT_APART ->
                part.name()
                        + " cannot be held together: other links or fixed parts keep its ends from where it needs them";
            case JOINT_UNSTABLE ->
                part.name()
                        + " turns too fast, or carries too great a load for the masses that it joins, to be simulated";
            case MOTOR_STALLED ->
                "the motor of %s cannot reach its speed, because something that cannot give way holds it; give it a '%s'"
                        .formatted(part.name(), part instanceof SliderLink ? "maxForce" : "maxTorque");
            case CRUSHED ->
                "%s and %s are being forced through each other; %s".formatted(other, part.name(), crushAdvice(failure));
            case TOO_FAST ->
                "%s and %s move too fast for their collisions to be followed".formatted(other, part.name());
        };
        return new Diagnostic(Diagnostic.Severity.ERROR, part.part.position(), message);
    }

    /** A student who builds from a kit chooses neither motors nor masses. */
    private static String crushAdvice(SolverFailure failure) {
        return failure.owners().stream().anyMatch(owner -> Assembly.isPlaced(((RunningPart) owner).part))
                ? "move them apart"
                : "limit the motor that drives them, or make the masses less unequal";
    }
}
