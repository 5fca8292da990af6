/** The WebSocket endpoints: one for a student's run, and one for a teacher's live wall. */
@NullMarked
package dev.pinion.live.socket;

import org.jspecify.annotations.NullMarked;
