/** Limits on guessing passwords and codes, and on making accounts. */
@NullMarked
package dev.pinion.account.throttle;

import org.jspecify.annotations.NullMarked;
