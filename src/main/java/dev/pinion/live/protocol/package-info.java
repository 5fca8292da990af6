/** What passes over a socket, as docs/live-protocol.md describes it. */
@NullMarked
package dev.pinion.live.protocol;

import org.jspecify.annotations.NullMarked;
