/** What each student has done, and so what they may do and see next. */
@NullMarked
package dev.pinion.progress;

import org.jspecify.annotations.NullMarked;
