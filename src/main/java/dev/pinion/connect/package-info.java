/** What LMSs and sign-in providers have in common: their connections, calls to them, and who people are there. */
@NullMarked
package dev.pinion.connect;

import org.jspecify.annotations.NullMarked;
