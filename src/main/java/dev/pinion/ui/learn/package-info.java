/** The student's pages: the course, the lesson player and the finish screen. */
@NullMarked
package dev.pinion.ui.learn;

import org.jspecify.annotations.NullMarked;
