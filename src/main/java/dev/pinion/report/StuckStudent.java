package dev.pinion.report;

import dev.pinion.account.Account;
import dev.pinion.catalog.StepRef;
import java.time.Instant;

/**
 * A student who needs help at one step. The cell says why.
 *
 * @param name the student's, told apart from their classmates'
 */
public record StuckStudent(Account student, String name, StepRef stepRef, GridCell cell, Instant lastActive) {}
