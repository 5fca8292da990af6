/** Simulates a stored attempt again, and serves it as frames. */
@NullMarked
package dev.pinion.live.replay;

import org.jspecify.annotations.NullMarked;
