/** Reading many students' visits a batch at a time, so that a report holds its totals and never all of the rows. */
@NullMarked
package dev.pinion.report.visit;

import org.jspecify.annotations.NullMarked;
