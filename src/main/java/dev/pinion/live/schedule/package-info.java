/** Shares the processor among live runs: worker threads, admission, and background work. */
@NullMarked
package dev.pinion.live.schedule;

import org.jspecify.annotations.NullMarked;
