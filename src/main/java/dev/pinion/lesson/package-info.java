/** Reads Markdown into lessons, marks their questions and checks that they can be finished. */
@NullMarked
package dev.pinion.lesson;

import org.jspecify.annotations.NullMarked;
