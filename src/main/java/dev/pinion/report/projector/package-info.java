/** What a teacher puts before the class. */
@NullMarked
package dev.pinion.report.projector;

import org.jspecify.annotations.NullMarked;
