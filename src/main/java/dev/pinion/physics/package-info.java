/** A scene as a running world. The only user of JBox2D, with one class for each type of part. */
@NullMarked
package dev.pinion.physics;

import org.jspecify.annotations.NullMarked;
