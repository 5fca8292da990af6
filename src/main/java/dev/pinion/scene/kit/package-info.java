/** The parts that a student may place in a scene, the rules for placing them, and the scene's parts that they become. */
@NullMarked
package dev.pinion.scene.kit;

import org.jspecify.annotations.NullMarked;
