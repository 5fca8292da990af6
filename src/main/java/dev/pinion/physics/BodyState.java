package dev.pinion.physics;

import dev.pinion.geometry.Vec;

/**
 * Where a body is and how it moves.
 *
 * @param centre of mass, which {@code velocity} is also of
 */
record BodyState(Vec centre, double angle, Vec velocity, double spin) {}
