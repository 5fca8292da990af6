package dev.pinion.report;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.pinion.account.Role;
import dev.pinion.classroom.JoinCodes;
import dev.pinion.classroom.People;
import dev.pinion.progress.Assignments;
import dev.pinion.progress.TeacherOverrides;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.StringReader;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.apache.commons.csv.CSVFormat;
import org.dhatim.fastexcel.reader.Cell;
import org.dhatim.fastexcel.reader.CellType;
import org.dhatim.fastexcel.reader.ReadableWorkbook;
import org.dhatim.fastexcel.reader.Row;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.springframework.http.ContentDisposition;

/** The files are read back with parsers, as a spreadsheet would read them. */
class GradebookTest extends SmallSchool {
    private static final List<String> AWKWARD = List.of(
            "=1+1",
            "+1",
            "-1",
            "@SUM(A1)",
            " =1+1",
            "\t=1",
            "007",
            "Åsa Löv",
            "李 明",
            "O'Neil, \"Jo\"; Jr",
            "two\nlines",
            "<b>&amp;");

    @Test
    void theMarksAreThoseCountedByHand() {
        school.get(Assignments.class).assign(tess, nineB, "extra", null);

        // Dee has done nothing, and is there all the same. Ben's 180 seconds are 3 minutes, and Cyd's 810 round to 14.
        assertThat(new String(book().csv(), UTF_8).lines())
                .containsExactly(
                        "\uFEFFName,Username," + headings("Forces") + "," + headings("Extra") + ","
                                + scoreHeadings("Forces") + "," + scoreHeadings("Extra"),
                        "Ada,ada,100,4,0,0,4,2,0,0,0,0,1,0,100,100,0,0,0,0",
                        "Ben,ben,50,2,0,0,4,3,0,0,0,0,1,0,0,0,0,0,0,0",
                        "Cyd,cyd,50,1,1,0,4,14,0,0,0,0,1,0,33,33,0,0,0,0",
                        "Dee,dee,0,0,0,1,4,0,0,0,0,0,1,0,0,0,0,0,0,0");
    }

    @Test
    void anExcusedStepIsLeftOutOfThePercentage() {
        school.get(TeacherOverrides.class).excuse(tess, ben.id(), at("spin"), true);

        assertThat(new String(book().csv(), UTF_8))
                .contains("Ben,ben,67,2,0,1,4,3,0,0,0\r\n")
                .doesNotContain("Extra");
    }

    @Test
    void namesakesAndDisabledStudentsKeepTheirRowsAndNumbersAreNumbers() throws IOException {
        People people = school.get(People.class);
        JoinCodes codes = school.get(JoinCodes.class);
        codes.join(
                people.create(school.admin(), "0071", "Ada", Role.STUDENT).account(),
                codes.of(tess, nineB).text());
        people.setDisabled(school.admin(), ben.id(), true);

        List<Row> rows = sheet(book());

        assertThat(rows)
                .extracting(row -> row.getCellText(1))
                .containsExactly("Username", "ada", "0071", "ben", "cyd", "dee");
        assertThat(rows.get(2).getCell(1).getType()).isEqualTo(CellType.STRING);
        assertThat(rows.get(4).getCells(2, 8))
                .extracting(cell -> cell.asNumber().intValueExact())
                .containsExactly(50, 1, 1, 0, 4, 14);
    }

    @Test
    void inAWorkbookEveryNameAndHeadingStaysTheTextThatItWas() throws IOException {
        for (Row row : sheet(awkward())) {
            assertThat(row).extracting(Cell::getType).containsOnly(CellType.STRING);
            assertThat(row).extracting(Cell::getText).isEqualTo(AWKWARD);
        }
    }

    @Test
    void inACsvWhatWouldBeAFormulaGetsAnApostrophe() throws IOException {
        String text = new String(awkward().csv(), UTF_8);
        var expected = new ArrayList<>(List.of("'=1+1", "'+1", "'-1", "'@SUM(A1)", "' =1+1", "'\t'=1"));
        expected.addAll(AWKWARD.subList(expected.size(), AWKWARD.size()));

        assertThat(text).startsWith("\uFEFF");
        assertThat(CSVFormat.RFC4180.parse(new StringReader(text.substring(1))).getRecords())
                .extracting(record -> record.toList())
                .containsExactly(expected, expected);
    }

    @ParameterizedTest
    @ValueSource(strings = {"Ada;=1+1;", "Ada; @SUM(A1)", "Ada;\"=1+1", "Ada\t-1", "Ada\n+1"})
    void norDoesAFormulaBeginWhereASpreadsheetSplitsAtSemicolons(String name) {
        String line = Csv.line(List.of(name, name, 1));

        assertThat(line).startsWith("\"Ada");
        assertThat(line.replace("\"", "").split("[,;\t\n]", -1)).noneMatch(cell -> cell.matches("\\s*[=+@-].*"));
    }

    @Test
    void aClassNameCannotLeaveItsPlaceInTheFileName() {
        String header = GradebookController.attachment("=1+1 ../Größe\"\r\nSet-Cookie: a", "csv");

        assertThat(header).matches("[ -~]+");
        assertThat(ContentDisposition.parse(header).getFilename()).isEqualTo("gradebook-1-1-Größe-Set-Cookie-a.csv");
    }

    private Gradebook book() {
        return school.get(Gradebooks.class).of(tess, nineB);
    }

    private static Gradebook awkward() {
        return new Gradebook("9b", AWKWARD, List.of(List.copyOf(AWKWARD)));
    }

    private static List<Row> sheet(Gradebook book) throws IOException {
        try (var read = new ReadableWorkbook(new ByteArrayInputStream(book.xlsx()))) {
            return read.getFirstSheet().read();
        }
    }

    private static String headings(String lesson) {
        return Stream.of(
                        "complete (%)",
                        "steps done", "steps assisted", "steps excused", "steps in all", "active minutes")
                .map(heading -> lesson + ": " + heading)
                .collect(Collectors.joining(","));
    }

    private static String scoreHeadings(String lesson) {
        return "%1$s: score (%%),%1$s: score by due date (%%),%1$s: score after due date (%%)".formatted(lesson);
    }
}
