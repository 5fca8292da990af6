/** Accounts, their roles, who is signed in, classes and rosters. */
@NullMarked
package dev.pinion.school;

import org.jspecify.annotations.NullMarked;
