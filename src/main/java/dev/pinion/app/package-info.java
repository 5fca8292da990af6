/** Spring wiring, security and settings. */
@NullMarked
package dev.pinion.app;

import org.jspecify.annotations.NullMarked;
