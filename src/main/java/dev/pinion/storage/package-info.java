/** The database itself, whichever it is: reaching it, its migrations, its backups and its upkeep. */
@NullMarked
package dev.pinion.storage;

import org.jspecify.annotations.NullMarked;
