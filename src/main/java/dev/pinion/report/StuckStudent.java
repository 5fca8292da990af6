package dev.pinion.report;

import dev.pinion.account.Account;
import dev.pinion.catalog.StepRef;
import java.time.Instant;

/** A student who needs help at one step. The standing says why. */
public record StuckStudent(Account student, StepRef stepRef, GridCell cell, Instant lastActive) {}
