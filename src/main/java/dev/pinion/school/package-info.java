/** Accounts, their roles, and who is signed in. */
@NullMarked
package dev.pinion.school;

import org.jspecify.annotations.NullMarked;
