/** Accounts, their passwords and their sign-ins. */
@NullMarked
package dev.pinion.account;

import org.jspecify.annotations.NullMarked;
