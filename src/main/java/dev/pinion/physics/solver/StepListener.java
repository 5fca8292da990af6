package dev.pinion.physics.solver;

/** What a substep needs from the scene around it. */
public interface StepListener {
    /** Adds the scene's forces to each body's load, at the start of a substep or at its end. */
    void applyForces(boolean atEnd);

    /** Sets the motors for the move of a substep of this length. The bodies are roughly where it will leave them. */
    void aimMotors(double seconds);

    /** The bodies have reached the end of a substep of this length. */
    void moved(double seconds);

    /** With the bodies at the end of a substep that has been tried: the fraction of it to keep, which is usually 1. */
    double fractionToKeep(double seconds);

    /** A joint of this part has begun to be let out, because it was pulled dead straight. */
    void letOut(Object owner);
}
