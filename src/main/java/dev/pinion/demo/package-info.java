/** Makes up a school to look around in. Its people are invented, but their runs and marks are real. */
@NullMarked
package dev.pinion.demo;

import org.jspecify.annotations.NullMarked;
