/** The pages of teachers and admins: classes, people, and how the students are doing. */
@NullMarked
package dev.pinion.ui.dashboard;

import org.jspecify.annotations.NullMarked;
