package dev.pinion.report;

import dev.pinion.account.Account;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.dhatim.fastexcel.Workbook;
import org.dhatim.fastexcel.Worksheet;

/** A class's marks as a table. A cell is a {@link String} or a whole {@link Number}, which reads alike in every locale. */
record Gradebook(String className, List<String> headings, List<List<Object>> rows) {
    /** A worksheet holds an object for each cell until it is flushed. */
    private static final int ROWS_AT_A_TIME = 200;

    /** The scores follow all the other columns, so that a spreadsheet which finds those by position keeps working. */
    static Gradebook of(String className, List<Account> students, List<LessonMarks> lessons) {
        var headings = new ArrayList<>(List.of("Name", "Username"));
        for (LessonMarks marks : lessons) {
            LessonMarks.PROGRESS_HEADINGS.forEach(
                    heading -> headings.add(marks.lesson().title() + ": " + heading));
        }
        for (LessonMarks marks : lessons) {
            LessonMarks.SCORE_HEADINGS.forEach(
                    heading -> headings.add(marks.lesson().title() + ": " + heading));
        }
        var rows = new ArrayList<List<Object>>();
        for (Account student : students) {
            var row = new ArrayList<Object>(headings.size());
            row.add(student.displayName());
            row.add(String.valueOf(student.username()));
            lessons.forEach(marks -> row.addAll(marks.progress(student.id())));
            lessons.forEach(marks -> row.addAll(marks.score(student.id())));
            rows.add(row);
        }
        return new Gradebook(className, headings, rows);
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
                if ((row + 1) % ROWS_AT_A_TIME == 0) {
                    sheet.flush();
                }
            }
            sheet.finish();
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
