/** The pages from which a teacher leads a class, and its projector. */
@NullMarked
package dev.pinion.ui.liveclass;

import org.jspecify.annotations.NullMarked;
