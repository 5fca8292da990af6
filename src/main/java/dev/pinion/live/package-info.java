/** Steps students' runs in real time and talks to their pages; shows them to teachers, live or replayed. */
@NullMarked
package dev.pinion.live;

import org.jspecify.annotations.NullMarked;
