/** Finds the mistakes that show only when a lesson is run on every variant. */
@NullMarked
package dev.pinion.lesson.check;

import org.jspecify.annotations.NullMarked;
