package dev.pinion.report;

import dev.pinion.lesson.Step;
import dev.pinion.lesson.Task;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.Locale;

/** What a list of attempts says of one. */
public enum AttemptOutcome {
    PASSED,
    /** It added a point to the step's experiment, which is what students are asked to run it for. */
    MEASURED,
    /** A teacher, "Show me", a lost connection or the server stopped it. */
    STOPPED,
    FAILED,
    /** Its scene has no goals, or is an experiment. */
    RUN;

    /** From a row of {@code attempt} with its {@code passed}, {@code interrupted} and {@code point_x}. */
    public static AttemptOutcome read(ResultSet row, Step step) throws SQLException {
        boolean judged = step.tasks().stream().anyMatch(task -> task.kind() == Task.Kind.GOAL);
        if (judged && row.getBoolean("passed")) {
            return PASSED;
        }
        if (row.getObject("point_x") != null) {
            return MEASURED;
        }
        return !step.judgesRuns() ? RUN : row.getBoolean("interrupted") ? STOPPED : FAILED;
    }

    public String label() {
        return name().charAt(0) + name().substring(1).toLowerCase(Locale.ROOT);
    }
}
