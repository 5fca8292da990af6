/** Plays a student's attempts in real time, and has them graded and stored. */
@NullMarked
package dev.pinion.live.play;

import org.jspecify.annotations.NullMarked;
