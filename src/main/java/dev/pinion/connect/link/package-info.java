/** One person's several ways in, and making one record of two accounts. */
@NullMarked
package dev.pinion.connect.link;

import org.jspecify.annotations.NullMarked;
