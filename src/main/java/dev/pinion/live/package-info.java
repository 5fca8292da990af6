/** Steps students' runs in real time, and talks to their pages over a WebSocket. */
@NullMarked
package dev.pinion.live;

import org.jspecify.annotations.NullMarked;
