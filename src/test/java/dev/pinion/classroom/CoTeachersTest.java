package dev.pinion.classroom;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.pinion.account.Account;
import dev.pinion.catalog.Draft;
import dev.pinion.catalog.DraftEditors;
import dev.pinion.catalog.Drafts;
import dev.pinion.classroom.roster.Roster;
import dev.pinion.classroom.roster.RosterFile;
import dev.pinion.classroom.roster.RosterPlan;
import dev.pinion.classroom.roster.Rosters;
import dev.pinion.refusal.RefusedException;
import dev.pinion.testing.School;
import java.nio.file.Path;
import java.util.Map;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class CoTeachersTest {
    @AutoClose
    private final School school;

    private final CoTeachers coTeachers;
    private final Classes classes;
    private final Account tess;
    private final Account theo;
    private final Account ada;
    private final long nineB;

    CoTeachersTest(@TempDir Path lessons) {
        school = new School(lessons);
        coTeachers = school.get(CoTeachers.class);
        classes = school.get(Classes.class);
        tess = school.teacher("Tess");
        theo = school.teacher("Theo");
        ada = school.student("Ada");
        nineB = school.classOf(tess, "9b", ada).id();
    }

    @Test
    void aCoTeacherHasThatClassAndNoOtherOfTheirColleagues() {
        Account ben = school.student("Ben");
        school.classOf(tess, "9c", ben);
        coTeachers.add(tess, nineB, theo.id());

        assertThat(classes.managedBy(theo)).singleElement().returns("Tess and Theo", SchoolClass::teacherNames);
        assertThat(classes.accessTo(theo, ada.id())).isPresent();
        assertThat(classes.accessTo(theo, ben.id())).isEmpty();
        RosterFile file = RosterFile.read("Name,Username\nBen,ben".getBytes(UTF_8));
        assertThat(school.get(Rosters.class)
                        .preview(theo, nineB, Roster.read(file, file.guess()), Map.of())
                        .lines())
                .extracting(RosterPlan.Line::action)
                .containsExactly(RosterPlan.Action.SKIP);

        coTeachers.remove(tess, nineB, theo.id());
        assertThat(classes.accessTo(theo, ada.id())).isEmpty();
    }

    @Test
    void aStudentCannotBeAddedAndTheLastTeacherCannotLeave() {
        assertThatThrownBy(() -> coTeachers.add(tess, nineB, ada.id())).isInstanceOf(RefusedException.class);
        assertThatThrownBy(() -> coTeachers.remove(tess, nineB, tess.id())).hasMessageContaining("needs a teacher");
    }

    @Test
    void erasingOneOfTwoTeachersLeavesTheClassToTheOther() {
        coTeachers.add(tess, nineB, theo.id());
        school.get(People.class).erase(school.admin(), tess.id());

        assertThat(classes.get(theo, nineB).teacherNames()).isEqualTo("Theo");
    }

    @Test
    void anEditorSavesButNeitherSharesNorDeletes() {
        Drafts drafts = school.get(Drafts.class);
        DraftEditors editors = school.get(DraftEditors.class);
        Account uma = school.teacher("Uma");
        Draft draft = drafts.create(tess, "Wheels");
        editors.add(tess, draft.id(), theo.id());

        assertThat(drafts.save(theo, draft.id(), draft.version(), "## Mine")
                        .saved()
                        .by())
                .isEqualTo("Theo");
        assertThatThrownBy(() -> editors.add(theo, draft.id(), uma.id())).hasMessageContaining("Only its owner");
        assertThatThrownBy(() -> drafts.delete(theo, draft.id())).hasMessageContaining("Only its owner");

        editors.remove(theo, draft.id(), theo.id());
        assertThat(drafts.editableBy(theo)).isEmpty();
    }
}
