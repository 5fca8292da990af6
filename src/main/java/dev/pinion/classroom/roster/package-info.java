/** Reads class lists from files, and imports them. */
@NullMarked
package dev.pinion.classroom.roster;

import org.jspecify.annotations.NullMarked;
