package dev.pinion.live.play;

import dev.pinion.live.protocol.GoalStatus;
import java.util.Set;

/** What a page shows beside a goal. The note is the reason for a setback, or advice. */
public record GoalLabel(GoalStatus status, String note) {
    public static final GoalLabel OPEN = new GoalLabel(GoalStatus.OPEN, "");

    /** Says why a run that looks right has not met the goal. */
    static GoalLabel open(Set<String> wrongFormulas) {
        if (wrongFormulas.isEmpty()) {
            return OPEN;
        }
        String pattern = wrongFormulas.size() == 1
                ? "Only your formula for “%s” is holding this back. It must be exact, and right for other numbers too."
                : "Only your formulas for “%s” are holding this back. They must be exact, and right for other numbers too.";
        return new GoalLabel(GoalStatus.OPEN, pattern.formatted(String.join("” and “", wrongFormulas)));
    }
}
