package dev.pinion.physics;

import dev.pinion.geometry.Vec;
import dev.pinion.physics.joint.MeshJoint;
import org.jspecify.annotations.Nullable;

/**
 * How far two coupled bodies are out of phase: {@code second - ratio * first}, in the second's coordinate.
 *
 * <p>Teeth roll along the line between the axles. So where an axle moves, each gear's turn is counted from that line, which
 * gives Willis's equation for planetary gears; against a rack, the travel is counted from the gear's axle.
 */
final class MeshSlip implements MeshJoint.Slip {
    private final ToothedBody first;
    private final ToothedBody second;
    private final double ratio;
    private final boolean orbits;
    private final Vec startLine;

    /** The line between the axles at the latest {@link #follow}, and how far it had turned since the start. */
    private Vec lastLine;

    private double orbited;

    MeshSlip(ToothedBody first, ToothedBody second, double ratio, boolean shaft) {
        this.first = first;
        this.second = second;
        this.ratio = ratio;
        this.startLine = line();
        this.lastLine = startLine;
        this.orbits = !shaft && (first.isCarried() || second.isCarried()) && startLine.length() > 0 && rack() == null;
    }

    /** Call after each substep, so that whole orbits are counted. */
    void follow() {
        if (orbits) {
            orbited = orbited();
            lastLine = line();
        }
    }

    @Override
    public double value() {
        if (rack() == null) {
            double frame = orbits ? orbited() : 0;
            return second.coordinate() - frame - ratio * (first.coordinate() - frame);
        }
        return line().minus(startLine).dot(perMetre())
                + (first instanceof RackBody ? second.coordinate() : -ratio * first.coordinate());
    }

    /** The second's rate at which nothing slips. */
    double rateInMesh() {
        double axles = perMetre().dot(second.velocity().minus(first.velocity()));
        return second.rate() - axles - perRadian(0) * first.spin() - perRadian(1) * second.spin();
    }

    @Override
    public double perRadian(int body) {
        return (body == 0 ? first : second) instanceof RackBody ? 0 : body == 0 ? -ratio : 1;
    }

    @Override
    public Vec perMetre() {
        RackBody rack = rack();
        if (rack != null) {
            return rack.axis().times(rack == first ? ratio : 1);
        }
        return orbits ? line().left().times((ratio - 1) / line().dot(line())) : Vec.ZERO;
    }

    @Override
    public double turnRate() {
        return orbits ? Math.abs(line().cross(second.velocity().minus(first.velocity()))) / line().dot(line()) : 0;
    }

    private @Nullable RackBody rack() {
        return first instanceof RackBody rack ? rack : second instanceof RackBody rack ? rack : null;
    }

    private Vec line() {
        return second.centre().minus(first.centre());
    }

    private double orbited() {
        Vec line = line();
        return orbited + StrictMath.atan2(lastLine.cross(line), lastLine.dot(line));
    }
}
