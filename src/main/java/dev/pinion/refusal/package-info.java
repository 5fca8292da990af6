/** The exception for a request that is turned down with a message for the user. */
@NullMarked
package dev.pinion.refusal;

import org.jspecify.annotations.NullMarked;
