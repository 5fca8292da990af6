package dev.pinion.physics;

import dev.pinion.formula.Scope;
import dev.pinion.scene.part.Limits;
import dev.pinion.scene.part.Motor;
import java.util.function.DoubleSupplier;
import org.jbox2d.dynamics.joints.RevoluteJoint;
import org.jspecify.annotations.Nullable;

/** Keeps a revolute joint's motor at the speed that its live field asks for. */
final class JointMotor {
    private final Motor motor;
    private double maxTorque;
    private @Nullable DoubleSupplier speed;

    JointMotor(Motor motor, Scope setup) {
        this.motor = motor;
        this.maxTorque = motor.maxTorque().value(setup);
    }

    boolean present() {
        return motor.speed() != null;
    }

    void connect(Scope running) {
        speed = motor.speed() == null ? null : motor.speed().compile(running);
    }

    /** Turns it into a brake that never slips. */
    void lock() {
        speed = () -> 0;
        maxTorque = Limits.NOT_NEGATIVE.most();
    }

    void drive(RevoluteJoint joint) {
        if (speed != null) {
            joint.enableMotor(true);
            joint.setMaxMotorTorque((float) maxTorque);
            joint.setMotorSpeed((float) speed.getAsDouble());
        }
    }
}
