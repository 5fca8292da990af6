package dev.pinion.report;

import dev.pinion.account.Account;
import dev.pinion.report.score.ClassScores;
import dev.pinion.report.score.LessonScore;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.dhatim.fastexcel.Workbook;
import org.dhatim.fastexcel.Worksheet;

/** A class's marks as a table. A cell is a {@link String} or a whole {@link Number}, which reads alike in every locale. */
record Gradebook(String className, List<String> headings, List<List<Object>> rows) {
    private static final List<String> FOR_EACH_LESSON =
            List.of("complete (%)", "steps done", "steps assisted", "steps excused", "steps in all", "active minutes");

    private static final List<String> FOR_EACH_SCORE =
            List.of("score (%)", "score by due date (%)", "score after due date (%)");

    /**
     * Each grid has a row for each of the students, in their order. The scores follow all the other columns, so that a
     * spreadsheet which finds those by position keeps working.
     */
    static Gradebook of(String className, List<Account> students, List<ClassGrid> grids, List<ClassScores> scores) {
        var headings = new ArrayList<>(List.of("Name", "Username"));
        List<List<Object>> rows = students.stream()
                .<List<Object>>map(
                        student -> new ArrayList<>(List.of(student.displayName(), String.valueOf(student.username()))))
                .toList();
        for (ClassGrid grid : grids) {
            FOR_EACH_LESSON.forEach(heading -> headings.add(grid.lesson().title() + ": " + heading));
            for (int row = 0; row < rows.size(); row++) {
                rows.get(row).addAll(marks(grid.rows().get(row)));
            }
        }
        for (ClassScores lesson : scores) {
            FOR_EACH_SCORE.forEach(heading -> headings.add(lesson.lesson().title() + ": " + heading));
            Map<Long, LessonScore> byStudent = lesson.rows().stream()
                    .collect(Collectors.toMap(row -> row.student().account().id(), ClassScores.Row::score));
            for (int row = 0; row < rows.size(); row++) {
                // A student who has been removed since the other columns were read has none.
                LessonScore score = byStudent.get(students.get(row).id());
                rows.get(row)
                        .addAll(
                                score == null
                                        ? List.of("", "", "")
                                        : List.of(score.percent(), score.percentByDue(), score.percentAfterDue()));
            }
        }
        return new Gradebook(className, headings, rows);
    }

    private static List<Number> marks(ClassGrid.Row row) {
        int done = row.count(GridCell.Status.DONE);
        int assisted = row.count(GridCell.Status.ASSISTED);
        int excused = row.count(GridCell.Status.EXCUSED);
        int inAll = row.steps().size() - row.count(GridCell.Status.EXTRA);
        int asked = inAll - excused;
        Duration active = row.steps().stream().map(GridCell::active).reduce(Duration.ZERO, Duration::plus);
        long percent = asked == 0 ? 100 : Math.round(100.0 * (done + assisted) / asked);
        return List.of(percent, done, assisted, excused, inAll, Math.round(active.toMillis() / 60_000.0));
    }

    /** It starts with a byte-order mark, without which Excel does not read UTF-8. */
    byte[] csv() {
        return Csv.file(
                Stream.<List<?>>concat(Stream.of(headings), rows.stream()).toList());
    }

    byte[] xlsx() {
        var bytes = new ByteArrayOutputStream();
        try (var book = new Workbook(bytes, "Pinion", null)) {
            Worksheet sheet = book.newWorksheet("Gradebook");
            sheet.freezePane(1, 1);
            for (int column = 0; column < headings.size(); column++) {
                sheet.value(0, column, headings.get(column));
                sheet.style(0, column).bold().wrapText(true).set();
                sheet.width(column, column == 0 ? 28 : 18);
            }
            for (int row = 0; row < rows.size(); row++) {
                write(sheet, row + 1, rows.get(row));
            }
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return bytes.toByteArray();
    }

    private static void write(Worksheet sheet, int row, List<Object> cells) {
        for (int column = 0; column < cells.size(); column++) {
            if (cells.get(column) instanceof Number number) {
                sheet.value(row, column, number);
            } else {
                sheet.value(row, column, cells.get(column).toString());
                // The text format keeps it from becoming a formula when someone edits the cell.
                sheet.style(row, column).format("@").set();
            }
        }
    }
}
