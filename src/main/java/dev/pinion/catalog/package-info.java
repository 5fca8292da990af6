/** The lessons being served, each stored as a revision that never changes. */
@NullMarked
package dev.pinion.catalog;

import org.jspecify.annotations.NullMarked;
