/** Hinges, rods, sliders, gears and pulleys as equations, and the solving of linked ones together. */
@NullMarked
package dev.pinion.physics.joint;

import org.jspecify.annotations.NullMarked;
