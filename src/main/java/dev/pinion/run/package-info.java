/** Simulations, and the rules of playing them. Everything that plays a scene drives an {@link dev.pinion.run.Attempt}. */
@NullMarked
package dev.pinion.run;

import org.jspecify.annotations.NullMarked;
