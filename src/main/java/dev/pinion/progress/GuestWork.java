package dev.pinion.progress;

import dev.pinion.account.Account;
import java.time.Instant;
import java.util.List;

/**
 * What a guest has done, in enough detail for a student to know whether it is theirs.
 *
 * @param lessons the one that was worked on last is first
 */
public record GuestWork(Account guest, Instant began, Instant lastActive, List<LessonProgress> lessons) {}
