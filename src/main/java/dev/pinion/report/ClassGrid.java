package dev.pinion.report;

import dev.pinion.account.Account;
import dev.pinion.lesson.Lesson;
import java.util.List;

/** A class's students against the steps of one lesson. Every member has a row, in order of name. */
public record ClassGrid(Lesson lesson, List<Row> rows) {
    /**
     * There is one cell for each step, in order.
     *
     * @param name the student's, told apart from their classmates'
     */
    public record Row(Account student, String name, boolean disabled, List<GridCell> steps) {}
}
