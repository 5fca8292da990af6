package dev.pinion.workflow;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.pinion.account.Account;
import dev.pinion.account.SignIns;
import dev.pinion.catalog.Catalog;
import dev.pinion.catalog.StepRef;
import dev.pinion.classroom.People;
import dev.pinion.connect.link.LinkCodes;
import dev.pinion.progress.StudentProgress;
import dev.pinion.progress.TeacherOverrides;
import dev.pinion.refusal.RefusedException;
import dev.pinion.testing.School;
import dev.pinion.testing.lms.ConnectedSchool;
import dev.pinion.testing.lms.TestLms;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class PersonalDataTest {
    private static final String LESSON = """
            ## Ask
            ```question
            {id: sum, type: number, ask: Two and two?, answer: 4}
            ```
            """;

    @AutoClose
    private final School school;

    private final PersonalData data;
    private final Account teacher;
    private final Account ada;
    private final Account ben;
    private final StepRef stepRef;

    PersonalDataTest(@TempDir Path lessons) throws IOException {
        Files.writeString(lessons.resolve("sums.md"), LESSON);
        school = new School(lessons);
        data = school.get(PersonalData.class);
        teacher = school.teacher("Tess");
        ada = school.student("Ada");
        ben = school.student("Ben");
        school.classOf(teacher, "9b", ada, ben);
        stepRef = school.get(Catalog.class).find("sums", "ask").orElseThrow();
        answer(ada, "4");
        answer(ben, "5");
    }

    @Test
    void workThatIsSetAsideIsExportedAndErasedWithItsStudent() {
        school.get(TeacherOverrides.class).reset(teacher, ada.id(), stepRef);

        assertThat(data.export(school.admin(), ada.id()).orElseThrow().get("answer"))
                .hasSize(1);
        assertThat(data.export(school.admin(), teacher.id()).orElseThrow().get("answer"))
                .isEmpty();

        school.get(People.class).erase(school.admin(), ada.id());
        assertThat(school.database().count("answer")).as("Ben's").isOne();
        assertThat(school.database().count("step_reset")).isZero();
    }

    @Test
    void anExportHoldsThePersonsOwnRowsAndNoSecret() {
        var export = data.export(school.admin(), ada.id()).orElseThrow();

        assertThat(export.get("account"))
                .singleElement()
                .satisfies(row -> assertThat(row).containsEntry("username", "ada"));
        assertThat(export.get("answer"))
                .singleElement()
                .satisfies(row -> assertThat(row).containsEntry("response", "4"));
        assertThat(export.get("membership")).hasSize(1);
        assertThat(export.get("sign_in")).hasSize(1);
        assertThat(export).containsKeys("attempt", "completion", "hint", "prediction");
        assertThat(export.toString()).doesNotContain("_hash", "bcrypt", "Ben");

        var teachers = data.export(school.admin(), teacher.id()).orElseThrow();
        assertThat(teachers.get("class_teacher")).hasSize(1);
        assertThat(teachers.get("membership")).isEmpty();
    }

    @Test
    void anExportHasWhatAnLmsBroughtAndNoneOfItsSecrets(@TempDir Path lessons) throws IOException {
        try (var connected = new ConnectedSchool(lessons, TestLms.Mode.MOODLE)) {
            connected.launch("tess");
            Account student = connected.launch("ada").account();
            connected.get(LinkCodes.class).issue(connected.school.admin(), student.id());
            var export = connected
                    .get(PersonalData.class)
                    .export(connected.school.admin(), student.id())
                    .orElseThrow();

            assertThat(List.of("external_identity", "lms_member", "lms_score", "ticket"))
                    .allMatch(table -> export.get(table).size() == 1);
            assertThat(export).doesNotContainKeys("connection", "provider", "tool_key");
            assertThat(export.toString()).doesNotContain("_hash", "payload", "Tess");
        }
    }

    @Test
    void onlyAnAdminExports() {
        assertThatThrownBy(() -> data.export(teacher, ada.id())).isInstanceOf(RefusedException.class);
        assertThatThrownBy(() -> data.export(ben, ada.id())).isInstanceOf(RefusedException.class);
    }

    @Test
    void erasingRemovesEveryExportedRowAndNoOther() {
        var export = data.export(school.admin(), ada.id()).orElseThrow();
        var expected = new HashMap<String, Integer>();
        export.forEach((table, rows) -> expected.put(table, school.database().count(table) - rows.size()));

        school.get(People.class).erase(school.admin(), ada.id());

        expected.forEach((table, rows) ->
                assertThat(school.database().count(table)).as(table).isEqualTo(rows));
        assertThat(data.export(school.admin(), ada.id())).isEmpty();
    }

    @Test
    void aDisabledStudentCanDoNoMoreWork() {
        school.get(People.class).setDisabled(school.admin(), ben.id(), true);

        assertThatThrownBy(() -> answer(ben, "4")).isInstanceOf(RefusedException.class);
    }

    /** A new table fails here unless its rows go with the person, or forget them. */
    @Test
    void nothingInTheSchemaStandsInTheWayOfErasure() {
        List<SchemaKeys.Reference> references = school.get(SchemaKeys.class).references();
        var personal = new HashSet<>(Set.of("account"));
        for (int depth = 0; depth < references.size(); depth++) {
            references.stream()
                    .filter(reference -> reference.cascades() && personal.contains(reference.parent()))
                    .forEach(reference -> personal.add(reference.table()));
        }

        assertThat(references)
                .filteredOn(reference -> personal.contains(reference.parent()))
                .filteredOn(reference -> !Set.of("cascade", "set null").contains(reference.onDelete()))
                .extracting(reference -> reference.table() + "." + reference.column())
                .isEmpty();
        assertThat(data.export(school.admin(), ada.id()).orElseThrow().keySet()).containsAll(personal);
    }

    /** A column that held an account's id without a foreign key would escape both the export and the erasure. */
    @Test
    void everyNumberedReferenceIsAForeignKey() {
        List<String> columns = school.database()
                .jdbc()
                .sql("""
                        select lower(table_name || '.' || column_name) from information_schema.columns
                        where table_schema = current_schema and lower(data_type) = 'bigint'
                          and lower(column_name) ~ '_(id|by)$'""")
                .query((row, index) -> row.getString(1))
                .list();

        assertThat(school.get(SchemaKeys.class).references())
                .extracting(reference -> reference.table() + "." + reference.column())
                .containsAll(columns);
        assertThat(columns).contains("visit.account_id");
    }

    private void answer(Account student, String response) {
        school.get(SignIns.class).open(student);
        school.get(StudentProgress.class).open(student, stepRef);
        school.get(StudentProgress.class).answer(student, stepRef, "sum", response);
    }
}
