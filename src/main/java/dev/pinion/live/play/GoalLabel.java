package dev.pinion.live.play;

import dev.pinion.live.protocol.GoalStatus;

/** What a page shows beside a goal. The note is the reason for a setback, or advice. */
public record GoalLabel(GoalStatus status, String note) {
    public static final GoalLabel OPEN = new GoalLabel(GoalStatus.OPEN, "");
}
