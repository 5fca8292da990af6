/** Plane geometry in doubles: vectors, curves, offsetting and convex decomposition. */
@NullMarked
package dev.pinion.geometry;

import org.jspecify.annotations.NullMarked;
