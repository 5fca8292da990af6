package dev.pinion.report;

import dev.pinion.lesson.Lesson;
import dev.pinion.lesson.Step;
import dev.pinion.school.Account;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;

/** A class's students against the steps of one lesson. Every member has a row, in order of name. */
public record ClassGrid(Lesson lesson, List<Row> rows) {
    /** There is one standing for each step, in order. */
    public record Row(Account student, List<Standing> steps) {
        public int count(Standing.Status status) {
            return (int) steps.stream().filter(step -> step.status() == status).count();
        }
    }

    /** A student who is stuck. */
    public record Call(Account student, Step step, Standing standing) {}

    /** Those with the most reasons come first, and then those who have spent longest. */
    public List<Call> needingHelp() {
        return rows.stream()
                .flatMap(row -> IntStream.range(0, row.steps().size())
                        .mapToObj(step -> new Call(
                                row.student(),
                                lesson.steps().get(step),
                                row.steps().get(step))))
                .filter(call -> call.standing().status() == Standing.Status.STUCK)
                .sorted(Comparator.comparing(
                                (Call call) -> call.standing().troubles().size())
                        .thenComparing(call -> call.standing().active())
                        .reversed())
                .toList();
    }
}
