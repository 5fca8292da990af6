/** Scores: what each student has earned of a lesson, and by when. */
@NullMarked
package dev.pinion.report.score;

import org.jspecify.annotations.NullMarked;
