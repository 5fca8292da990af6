package dev.pinion.report;

import dev.pinion.catalog.Place;
import dev.pinion.school.Account;
import java.time.Instant;

/** A student who needs help at one step. The standing says why. */
public record Stuck(Account student, Place place, Standing standing, Instant lastActive) {}
