/** The teachers' pages for writing and publishing lessons. */
@NullMarked
package dev.pinion.ui.studio;

import org.jspecify.annotations.NullMarked;
