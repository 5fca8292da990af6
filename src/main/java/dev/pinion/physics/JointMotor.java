package dev.pinion.physics;

import dev.pinion.formula.Scope;
import dev.pinion.physics.joint.Freedom;
import dev.pinion.physics.joint.Joints;
import dev.pinion.physics.solver.Effort;
import dev.pinion.scene.part.Motor;
import java.util.function.DoubleSupplier;
import org.jspecify.annotations.Nullable;

/** Keeps a joint's motor at the speed that its live field asks for. */
final class JointMotor {
    private final Motor motor;
    private final WorldContext context;
    private double maxEffort;
    private @Nullable DoubleSupplier speed;
    private @Nullable Freedom driven;
    private double lastSpeed;

    JointMotor(Motor motor, WorldContext context) {
        this.motor = motor;
        this.context = context;
        this.maxEffort = motor.maxEffort().value(context.setup);
        if (motor.speed() != null) {
            context.motors.add(this);
        }
    }

    boolean present() {
        return motor.speed() != null;
    }

    void connect(Scope running) {
        speed = motor.speed() == null ? null : motor.speed().compile(running);
    }

    /** Call for each new joint, before it is added to the world. */
    void fitTo(Freedom freedom) {
        if (present() || speed != null) {
            freedom.addMotor();
            freedom.drive(lastSpeed, maxEffort);
            driven = freedom;
        }
    }

    /** Turns it into a brake that never slips. It must then be fitted anew. */
    void lock() {
        speed = () -> 0;
        maxEffort = Joints.UNLIMITED;
    }

    /** With the clock and the bodies at the end of a substep: the move takes the mean of the speeds at its two ends. */
    void aim() {
        if (speed != null && driven != null) {
            driven.drive((lastSpeed + speed.getAsDouble()) / 2, maxEffort);
        }
    }

    void drive() {
        if (speed == null || driven == null) {
            return;
        }
        double wanted = speed.getAsDouble();
        driven.drive(wanted, maxEffort);
        if (wanted != lastSpeed) {
            lastSpeed = wanted;
            context.effort.atLeast(Effort.PROMPT);
            // With no limit, the change is as sudden as an impact, and what it strikes must bounce.
            if (maxEffort >= Joints.UNLIMITED) {
                context.world.noteJolt();
            }
        }
    }
}
