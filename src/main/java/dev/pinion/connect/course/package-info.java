/** An LMS's course as a class: who is in it, and the scores that go back. */
@NullMarked
package dev.pinion.connect.course;

import org.jspecify.annotations.NullMarked;
