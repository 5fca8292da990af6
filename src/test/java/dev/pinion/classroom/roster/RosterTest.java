package dev.pinion.classroom.roster;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.tuple;

import dev.pinion.refusal.RefusedException;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.charset.Charset;
import java.util.List;
import java.util.Map;
import java.util.OptionalInt;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import org.dhatim.fastexcel.Workbook;
import org.dhatim.fastexcel.Worksheet;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class RosterTest {
    private static final List<String> BOTH = List.of("Åsa Löv", "René Peña");

    @ParameterizedTest
    @ValueSource(
            strings = {
                "username,firstname,lastname,email\nasa,Åsa,Löv,a@example.org\nrene,René,Peña,",
                "SIS ID,School SIS ID,First Name,Last Name,Username\n1,9,Åsa,Löv,ASA\n2,9,René,Peña, rene ",
                "LastName,FirstName,ID,SIS Login ID\nLöv,Åsa,1,asa\nPeña,René,2,rene",
                "Students\nYear 9, set 2\n\nSTUDENT NAME;USER_NAME\n;\nÅsa Löv;asa\n\nRené Peña;rene\nTotal;2",
                "sep=|\r\nName|Login\r\nÅsa Löv|asa\r\nName|Login\r\nRené Peña|rene\r\n",
                "Name\tVorname\tBenutzername\nLöv\tÅsa\tasa\nPeña\tRené\trene",
                "Student,SIS Login ID,Quiz\n,,Muted\n Points Possible,,5\n\"Löv, Åsa\",asa,4\n\"Peña, René\",rene"
            })
    void readsWhatSchoolsExport(String text) {
        Roster roster = read(text);

        assertThat(roster.students()).extracting(Roster.Student::name).isEqualTo(BOTH);
        assertThat(roster.students()).extracting(Roster.Student::username).containsExactly("asa", "rene");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "Åsa Löv\nRené Peña",
                "Löv, Åsa\nPeña, René",
                "Name\nLöv, Åsa\nPeña, René",
                "Class 9b\n\nÅsa Löv\nRené Peña",
                "Åsa;Löv\nRené;Peña",
                "Åsa Löv,student\nRené Peña,student",
                "a@example.org,Åsa Löv\nr@example.org,René Peña"
            })
    void makesUpUsernamesForAListOfNames(String text) {
        assertThat(read(text).students())
                .extracting(Roster.Student::name, Roster.Student::username)
                .containsExactly(tuple("Åsa Löv", "asa.lov"), tuple("René Peña", "rene.pena"));
    }

    @ParameterizedTest
    @ValueSource(strings = {"UTF-8", "UTF-16", "UTF-16LE", "windows-1252"})
    void keepsAccentsInEachEncoding(String encoding) {
        Roster roster = read("Name\nÅsa Löv\nRené Peña".getBytes(Charset.forName(encoding)));

        assertThat(roster.students()).extracting(Roster.Student::name).isEqualTo(BOTH);
    }

    @Test
    void saysWhyEachRowIsSkipped() {
        Roster roster = read("""
                name,username,role,status,enabledUser
                Ann,ann,student,active,true

                Tom,tom,teacher,,
                Gil,gil,student,tobedeleted,
                Hal,hal,,,FALSE
                Ann,ANN,student,,
                ,,student,,
                """);

        assertThat(roster.students()).extracting(Roster.Student::username).containsExactly("ann");
        assertThat(roster.skipped())
                .extracting(Roster.Skipped::row, Roster.Skipped::reason)
                .containsExactly(
                        tuple(4, "The role is “teacher”, not student."),
                        tuple(5, "Withdrawn: the status is “tobedeleted”."),
                        tuple(6, "The account is not enabled."),
                        tuple(7, "It is the same student as row 2."),
                        tuple(8, "It has no name."));
    }

    @Test
    void neverMergesTwoStudents() {
        Roster roster = read("name,username\nAnn Lee,al\nAl Lee,AL\nAl Lee,\nBo,al.lee\n秦 羽,two words");

        assertThat(roster.students())
                .extracting(Roster.Student::username)
                .containsExactly("al", "al.lee2", "al.lee3", "al.lee", "秦.羽");
        assertThat(roster.students().get(1).note()).contains("Row 2 also has the username al");
    }

    @Test
    void columnsCanBeChosenByHand() {
        RosterFile file = RosterFile.read("Kod,Dalyvis\nasa,Åsa Löv".getBytes(UTF_8));
        var layout = new RosterLayout(OptionalInt.of(1), Map.of(RosterColumn.USERNAME, 0, RosterColumn.FULL_NAME, 1));

        assertThat(file.doubt()).get().asString().contains("No heading for names");
        assertThat(Roster.read(file, layout).doubts()).isEmpty();
        assertThat(Roster.read(file, layout).students())
                .containsExactly(new Roster.Student(2, "asa", "asa", "Åsa Löv", "", ""));
    }

    @Test
    void readsTheSheetOfAWorkbookThatHasHeadings() throws IOException {
        var bytes = new ByteArrayOutputStream();
        try (var workbook = new Workbook(bytes, "Test", "1.0")) {
            workbook.newWorksheet("Cover").value(0, 0, "Autumn term");
            Worksheet sheet = workbook.newWorksheet("9b");
            sheet.value(2, 1, "Name");
            sheet.value(2, 3, "Username");
            sheet.value(4, 1, "Åsa Löv");
            sheet.value(4, 3, 20300123.0);
        }

        assertThat(read(bytes.toByteArray()).students())
                .containsExactly(new Roster.Student(5, "20300123", "20300123", "Åsa Löv", "", ""));
    }

    @Test
    void refusesWhatItCannotReadAndSaysWhy() throws IOException {
        assertRefused(new byte[0], "empty");
        assertRefused(new byte[RosterFile.MAX_BYTES + 1], "2 MB");
        assertRefused("Ann\n".repeat(2001).getBytes(UTF_8), "2000 rows");
        assertRefused("name,username\nAnn,ann\n\"Bo,bo\nCy,cy".getBytes(UTF_8), "Row 3 opens a quotation mark");
        assertRefused(new byte[] {(byte) 0xD0, (byte) 0xCF, 0x11, (byte) 0xE0}, "old XLS");
        assertRefused(new byte[] {'P', 'K', 3, 4, 5}, "damaged");
        assertRefused("%PDF-1.7 and then \0".getBytes(UTF_8), "neither text nor");

        var packed = new ByteArrayOutputStream();
        try (var zip = new ZipOutputStream(packed)) {
            zip.putNextEntry(new ZipEntry("xl/sharedStrings.xml"));
            zip.write(new byte[33 * 1024 * 1024]);
        }
        assertRefused(packed.toByteArray(), "too large once unpacked");
    }

    static Roster read(String text) {
        return read(text.getBytes(UTF_8));
    }

    static Roster read(byte[] bytes) {
        RosterFile file = RosterFile.read(bytes);
        return Roster.read(file, file.guess());
    }

    private static void assertRefused(byte[] bytes, String reason) {
        assertThatThrownBy(() -> read(bytes))
                .isInstanceOf(RefusedException.class)
                .hasMessageContaining(reason);
    }
}
