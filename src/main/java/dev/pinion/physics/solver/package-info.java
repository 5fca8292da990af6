/** One substep: its length, its two half kicks, and the bounces at its ends. */
@NullMarked
package dev.pinion.physics.solver;

import org.jspecify.annotations.NullMarked;
