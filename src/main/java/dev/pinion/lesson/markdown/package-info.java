/** Turns a lesson's Markdown into sanitised HTML, and warns of what will not be shown as written. */
@NullMarked
package dev.pinion.lesson.markdown;

import org.jspecify.annotations.NullMarked;
