/** Real parts for tests: a database, a server process and Chromium. */
@NullMarked
package dev.pinion.testing;

import org.jspecify.annotations.NullMarked;
