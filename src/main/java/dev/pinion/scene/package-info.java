/** A scene as immutable records, its reader, and the meaning of the names in its expressions. */
@NullMarked
package dev.pinion.scene;

import org.jspecify.annotations.NullMarked;
