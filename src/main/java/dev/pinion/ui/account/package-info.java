/** The pages for signing up, signing in and changing a password. */
@NullMarked
package dev.pinion.ui.account;

import org.jspecify.annotations.NullMarked;
