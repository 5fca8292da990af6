/** A simulation with its inputs, goals and recording. Live runs, replays, trials and checks all step through here. */
@NullMarked
package dev.pinion.run;

import org.jspecify.annotations.NullMarked;
