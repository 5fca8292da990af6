/** JBox2D 2.2.1.1's world and bodies, with the workarounds for that release's measured faults and limits. */
@NullMarked
package dev.pinion.physics.engine;

import org.jspecify.annotations.NullMarked;
