/** The figures behind the dashboards, and the gradebook. */
@NullMarked
package dev.pinion.report;

import org.jspecify.annotations.NullMarked;
