/** Carries the live wall between the nodes that share a database. */
@NullMarked
package dev.pinion.live.relay;

import org.jspecify.annotations.NullMarked;
