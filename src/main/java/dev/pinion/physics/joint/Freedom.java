package dev.pinion.physics.joint;

import dev.pinion.geometry.Vec;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The one way in which a hinge or a slider can move, with its limits and its motor. */
public final class Freedom {
    private final Joint joint;
    private final List<Row> rows = new ArrayList<>();
    private @Nullable Vec limits;
    private @Nullable Row motor;

    Freedom(Joint joint) {
        this.joint = joint;
    }

    /** The least and the greatest value. Call before the joint is added to a world. */
    public void limit(Vec range) {
        limits = range;
        if (range.x() < range.y()) {
            rows.add(joint.addRow(Row.Kind.AT_LEAST));
            rows.add(joint.addRow(Row.Kind.AT_LEAST));
            rows.forEach(row -> row.endStop = true);
        } else {
            rows.add(joint.addRow(Row.Kind.EQUAL));
        }
    }

    /** Call before the joint is added to a world. */
    public void addMotor() {
        motor = joint.addRow(Row.Kind.MOTOR);
    }

    public void drive(double speed, double maxEffort) {
        if (motor != null) {
            motor.speed = speed;
            motor.maxEffort = maxEffort;
        }
    }

    /** Whether no load can change its rate. */
    boolean isFixed() {
        return (limits != null && limits.x() == limits.y()) || (motor != null && motor.maxEffort >= Joints.UNLIMITED);
    }

    void measure(double value, double... jacobian) {
        if (motor != null) {
            System.arraycopy(jacobian, 0, motor.jacobian, 0, jacobian.length);
        }
        for (int end = 0; limits != null && end < rows.size(); end++) {
            Row row = rows.get(end);
            row.error = end == 0 ? value - limits.x() : limits.y() - value;
            for (int i = 0; i < jacobian.length; i++) {
                row.jacobian[i] = end == 0 ? jacobian[i] : -jacobian[i];
            }
        }
    }
}
