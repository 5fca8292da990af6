/** A lesson as immutable records: its steps, their prose, and their tasks. */
@NullMarked
package dev.pinion.lesson;

import org.jspecify.annotations.NullMarked;
