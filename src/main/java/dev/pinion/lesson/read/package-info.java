/** Reads lesson files into the model. */
@NullMarked
package dev.pinion.lesson.read;

import org.jspecify.annotations.NullMarked;
