/** Classes, join codes, and what staff may do to other people's accounts. */
@NullMarked
package dev.pinion.classroom;

import org.jspecify.annotations.NullMarked;
