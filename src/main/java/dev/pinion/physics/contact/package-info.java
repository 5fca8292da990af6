/** Where shapes touch and when they will, measured in doubles and with no skin. */
@NullMarked
package dev.pinion.physics.contact;

import org.jspecify.annotations.NullMarked;
