/** The parts that a scene is built from: one record for each type, which also reads it. */
@NullMarked
package dev.pinion.scene.part;

import org.jspecify.annotations.NullMarked;
