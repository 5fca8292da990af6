/** What every page shares: the frame, the gate and the acting account. */
@NullMarked
package dev.pinion.ui;

import org.jspecify.annotations.NullMarked;
