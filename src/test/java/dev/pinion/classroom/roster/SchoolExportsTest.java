package dev.pinion.classroom.roster;

import static dev.pinion.classroom.roster.RosterTest.read;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import dev.pinion.source.Encoding;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.charset.Charset;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import org.dhatim.fastexcel.Workbook;
import org.dhatim.fastexcel.Worksheet;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** The shapes of school systems' files. A ¶ ends a row, and everyone is made up. */
class SchoolExportsTest {
    private static String names(Roster roster) {
        return roster.students().stream().map(Roster.Student::name).collect(Collectors.joining(" & "));
    }

    private static Roster rows(String text) {
        return read(text.replace('¶', '\n'));
    }

    @ParameterizedTest
    @CsvSource(delimiterString = " => ", quoteCharacter = '`', textBlock = """
            Last Name,First Name,Email Address,Quiz¶Date,,,1 May¶Points,,,9¶Class average,,,7¶Ray,Uma,u@example.org,7 => Uma Ray
            Apellidos,Nombre,Correo,Test¶Nota máxima,,,9¶Ray,Uma,u@example.org,7 => Uma Ray
            Student_Number,LastFirst,Student Email¶1,"Ray, Uma",x1@example.org => Uma Ray
            Legal Surname,Legal Forename,Preferred Name,Tutor Name¶Ray,Uma,Umi,Mr Cole => Uma Ray
            Student's preferred forename,Pupil Surname,Parent first name¶Uma,Ray,Kit => Uma Ray
            Name (guardian),Name (student)¶Kit Ray,Uma Ray => Uma Ray
            Surname,Name¶Ray,Uma Ray¶Fox,"Fox, Leo" => Uma Ray & Leo Fox
            Student,Last,First¶1001,Ray,Uma => Uma Ray
            Roepnaam;Voorvoegsel;Achternaam¶Pim;van den;Brink¶Fem;;Smit => Pim van den Brink & Fem Smit
            Primer apellido;Segundo apellido;Nombre del alumno¶Gil;Sanz;Eva¶Paz;;Teo => Eva Gil Sanz & Teo Paz
            Nom de l'élève;Prénom de l'élève;Classe¶Roux;Léa;3B => Léa Roux
            Фамилия;Имя;Класс¶Орлова;Вера;9А => Вера Орлова
            姓,名,メール¶森,さくら,s@example.org => 森 さくら
            Name,Role¶Uma,Étudiant(e)¶Leo,Schüler*in¶Eva,Alumno/a¶Kit,Student Teacher¶Al,Student/Tutor => Uma & Leo & Eva
            Name;Art¶Uma Ray;Schülerin¶Kit Cole;Lehrer/in¶Leo Fox;Schüler => Uma Ray & Leo Fox
            Name,Reg¶Uma Ray,On roll¶Leo Fox,Leaver => Uma Ray
            Last Name,First Name,Username,Availability¶Ray,Uma,u,Yes¶Fox,Leo,l,No¶Cole_PreviewUser,Kit,k_previewuser,Yes => Uma Ray
            Uma¶Leo¶Eva¶Nimi¶Teo => Uma & Leo & Eva & Nimi & Teo
            氏名（カナ）,氏名（漢字）¶モリ サクラ,森 さくら => 森 さくら
            Żak¶Nowak => Żak & Nowak
            Legal Surname,Legal Forename,Preferred Surname,Preferred Forename¶Ray,Uma,Fox, => Uma Ray
            Student,Preferred name¶Robert Ray,Bob => Robert Ray
            Name;Rufname¶Ray, Johannes;Hannes => Johannes Ray
            Student Name,First Name (Contact),Last Name (Contact)¶Uma Ray,Kit,Ray => Uma Ray
            Voornaam;Tv;Achternaam¶Pim;van den;Brink¶Fem;;Smit => Pim van den Brink & Fem Smit
            Roll,Name¶4,Uma Ray¶5,Leo Fox¶6,Eva Gil => Uma Ray & Leo Fox & Eva Gil
            Name,Hand¶Uma Ray,Left¶Leo Fox,Left => Uma Ray & Leo Fox
            Name,Gender¶Uma,Female¶Eva,Female¶Leo,Male => Uma & Eva & Leo
            Name,Role,Status¶Uma,"Student, Class rep",Active¶Leo,Student,Withdrawn 12/09 => Uma
            Name:,Physics 9B¶Student,Year¶Uma Ray,9¶Leo Fox,9¶Eva Gil 2,9¶Anzahl: 3¶Al Paz,9 => Uma Ray & Leo Fox & Eva Gil 2 & Al Paz
            1. Uma Ray¶2) Leo Fox <l@example.org> => Uma Ray & Leo Fox
            """)
    void givesOnlyTheStudentsWithTheirWholeNames(String text, String students) {
        Roster roster = rows(text);

        assertThat(names(roster)).isEqualTo(students);
        assertThat(roster.doubts()).isEmpty();
    }

    @ParameterizedTest
    @CsvSource(delimiterString = " => ", quoteCharacter = '`', textBlock = """
            Scholar,Email¶"Ray, Uma",x1@example.org => Uma Ray => They may be in “Scholar”
            Surname,Known as¶Ray,Uma => Uma Ray => No heading for first names
            Surname,Year¶Ray,9 => Ray => No column of first names
            Username,Email¶uray,u@example.org => uray => No column of names
            Nr;Vardas;Pavardė¶1;Ona;Balta¶2;Jonas;Lapė => Ona Balta & Jonas Lapė => Row 1 is taken to hold the headings
            Mokiniai¶Ona Balta¶Jonas Lapė => Ona Balta & Jonas Lapė => Row 1 is taken to hold the headings
            Vardas;Pavardė¶Ona;Balta => Vardas Pavardė & Ona Balta => If the first row holds headings
            sourcedId,givenName,familyName¶a,Uma,Ray¶b,Kit,Cole => Uma Ray & Kit Cole => cannot tell students from teachers
            Name,Cyfenw¶Uma,Ray¶Leo,Fox => Uma & Leo => If “Cyfenw” holds the rest
            Student,First name,Last name¶Uma Ray,Kit,Ray => Uma Ray => The names in “Student” and “First name” differ
            Name;Profil¶Uma Ray;Musik¶Leo Fox;Sport => Uma Ray & Leo Fox => does not know the role “Musik”
            Name,Enroll_Status¶Uma Ray,0¶Leo Fox,2 => Uma Ray & Leo Fox => statuses such as “0” and “2”
            Student,Login¶Pisteet yhteensä,¶Uma Ray,u => Pisteet yhteensä & Uma Ray => may not be a student
            Title,Name¶Mrs,Kit Cole¶,Uma Ray => Kit Cole & Uma Ray => cannot tell students
            Name,Email¶Kit Cole,k@staff.example.org¶Uma Ray,u@pupil.example.org => Kit Cole & Uma Ray => cannot tell students
            Kit Cole (Teacher)¶Uma Ray => Kit Cole (Teacher) & Uma Ray => cannot tell students
            Mrs Cole¶Uma Ray => Mrs Cole & Uma Ray => cannot tell students from teachers
            Name,Email¶Kit Cole,k@example.org¶Uma Ray,u@pupil.example.org => Kit Cole & Uma Ray => cannot tell students
            Name,Note¶Kit Cole,Teacher¶Uma Ray,¶Leo Fox, => Kit Cole & Uma Ray & Leo Fox => cannot tell students
            """)
    void asksWhereTheFileDoesNotSettleIt(String text, String students, String doubt) {
        Roster roster = rows(text);

        assertThat(names(roster)).isEqualTo(students);
        assertThat(roster.doubts()).singleElement().asString().contains(doubt);
    }

    @Test
    void anyRowCanBeUntickedAndASkippedOneTicked() {
        RosterFile file =
                RosterFile.read("Name,Login,Role\nUma,u,\nLeo,l,Stagiaire\nKit,k,\nKit,k,\n,,student".getBytes(UTF_8));
        Roster roster = Roster.read(file, file.guess(), Map.of(3, true, 4, false, 6, true));

        assertThat(names(roster)).isEqualTo("Uma & Leo");
        assertThat(roster.skipped())
                .extracting(Roster.Skipped::reason, Roster.Skipped::tickable)
                .containsExactly(
                        tuple("You unticked it.", true),
                        tuple("It is the same student as row 4.", false),
                        tuple("It has no name.", false));
    }

    @ParameterizedTest
    @ValueSource(strings = {"#007", "'007", "=\"007\""})
    void aMarkThatKeepsAUsernameAsTextIsNoPartOfIt(String cell) {
        assertThat(rows("Name,Username¶Uma," + cell).students())
                .extracting(Roster.Student::username)
                .containsExactly("007");
    }

    @ParameterizedTest
    @CsvSource(delimiterString = " => ", textBlock = """
            windows-1252 => Nombre;Apellidos¶Iñaki;Muñoz Peña¶María;Ibáñez => Iñaki Muñoz Peña & María Ibáñez
            windows-1250 => Imię;Nazwisko¶Małgorzata;Bąk¶Michał;Kołodziej => Małgorzata Bąk & Michał Kołodziej
            windows-1250 => Příjmení;Jméno¶Dvořák;Jiří¶Černá;Šárka => Jiří Dvořák & Šárka Černá
            windows-1250 => Jméno¶Jiří Dvořák¶Tomáš Novák => Jiří Dvořák & Tomáš Novák
            windows-1250 => Nazwisko;Imię¶Żak;Łucja => Łucja Żak
            windows-1251 => Фамилия;Имя¶Иванов;Пётр¶Смирнова;Анна => Пётр Иванов & Анна Смирнова
            windows-1251 => Прізвище;Ім’я¶Коваль;Іван => Іван Коваль
            GBK => 姓名,学号¶张伟,1¶王芳,2 => 张伟 & 王芳
            windows-31j => 氏名¶森 さくら¶髙橋 一郎 => 森 さくら & 髙橋 一郎
            x-windows-949 => 이름,학번¶김민준,1¶이서연,2 => 김민준 & 이서연
            """)
    void aSmallFileIsReadInItsOwnEncoding(String charset, String text, String students) {
        RosterFile file = RosterFile.read(text.replace('¶', '\n').getBytes(Charset.forName(charset)));

        assertThat(names(Roster.read(file, file.guess()))).isEqualTo(students);
        assertThat(file.warnings())
                .singleElement()
                .asString()
                .contains(file.encoding().orElseThrow().label());
    }

    @Test
    void theTeacherCanChooseAnotherEncoding() {
        byte[] bytes = "Name\nZoë Ångström".getBytes(Charset.forName("MacRoman"));
        RosterFile file = RosterFile.read(bytes, Optional.of(Encoding.WESTERN_MAC));

        assertThat(names(Roster.read(file, file.guess()))).isEqualTo("Zoë Ångström");
        assertThat(file.warnings()).isEmpty();
        assertThat(RosterFile.read(bytes, Optional.of(Encoding.UTF_8)).warnings())
                .singleElement()
                .asString()
                .contains("could not be read");
        assertThat(RosterFile.sample(bytes, Encoding.WESTERN_MAC)).isEqualTo("Zoë Ångström");
        assertThat(RosterFile.read("Name\nAnn Lee".getBytes(UTF_8)).encoding()).contains(Encoding.UTF_8);
    }

    @Test
    void aWorkbookIsReadAsExcelShowsIt() throws IOException {
        var bytes = new ByteArrayOutputStream();
        try (var workbook = new Workbook(bytes, "Test", "1.0")) {
            Worksheet sheet = workbook.newWorksheet("9b");
            List<String> names = List.of("Name", "Uma_x000D_", "Leo", "Eva", "Teo", "Filtered Out");
            List<String> formats = List.of("", "[$-409]00000_ ;@", "\"s\"0\\-000", "00", "#,##0.00", "0");
            sheet.value(0, 1, "Username");
            for (int row = 0; row < names.size(); row++) {
                sheet.value(row, 0, names.get(row));
                if (row > 0) {
                    sheet.value(row, 1, 310 + row);
                    sheet.style(row, 1).format(formats.get(row)).set();
                }
            }
            sheet.hideRow(5);
        }
        Roster roster = read(bytes.toByteArray());

        assertThat(roster.students())
                .extracting(Roster.Student::name, Roster.Student::username)
                .containsExactly(
                        tuple("Uma", "00311"), tuple("Leo", "s0-312"), tuple("Eva", "313"), tuple("Teo", "314"));
        assertThat(roster.skipped())
                .containsExactly(new Roster.Skipped(6, "Filtered Out", "The row is hidden in the workbook.", true));
    }
}
