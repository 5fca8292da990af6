package dev.pinion.classroom.roster;

import static dev.pinion.testing.AccountForms.PASSWORD;
import static java.util.Objects.requireNonNull;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.pinion.account.Account;
import dev.pinion.account.Accounts;
import dev.pinion.account.OneTimePasswordException;
import dev.pinion.account.PasswordSlip;
import dev.pinion.classroom.Classes;
import dev.pinion.classroom.JoinCodes;
import dev.pinion.classroom.roster.RosterPlan.Action;
import dev.pinion.classroom.roster.RosterPlan.Line;
import dev.pinion.refusal.RefusedException;
import dev.pinion.testing.School;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class RostersTest {
    @AutoClose
    private final School school;

    private final Rosters rosters;
    private final Accounts accounts;
    private final Account teacher;
    private final long classId;

    RostersTest(@TempDir Path lessons) {
        school = new School(lessons);
        rosters = school.get(Rosters.class);
        accounts = school.get(Accounts.class);
        teacher = school.teacher("Tess");
        classId = school.classOf(teacher, "9b").id();
    }

    @Test
    void importingAgainAddsTheNewAndHarmsNobody() {
        school.student("sam.hill");
        RosterPlan plan = preview("Åsa Löv\nSam Hill\nSam Hill\nLeft Since");
        assertThat(members()).isEmpty();
        List<PasswordSlip> slips = rosters.apply(teacher, plan);
        Account asa = accounts.firstSignIn("asa.lov", slips.getFirst().password(), PASSWORD);

        List<PasswordSlip> added = rosters.apply(teacher, preview("Sam Hill\nNew Girl\nSam Hill\nASA LOV"));

        assertThat(added).extracting(slip -> slip.account().username()).containsExactly("new.girl");
        assertThat(members()).containsExactlyInAnyOrder("asa.lov", "left.since", "new.girl", "sam.hill2", "sam.hill3");
        assertThat(accounts.signIn("asa.lov", PASSWORD)).isEqualTo(asa);
        assertThatThrownBy(() -> accounts.signIn("left.since", slips.getLast().password()))
                .isInstanceOf(OneTimePasswordException.class);
    }

    @Test
    void someoneElsesUsernameIsNeitherEnrolledNorTakenOver() {
        school.student("Stranger");
        school.classOf(teacher, "9a", school.student("Ada"), school.student("Ben"), school.admin());

        RosterPlan plan = preview("name,username\nStranger,stranger\nAdmin,admin\nAda,ada\nBenedict Other,ben");

        assertThat(plan.lines())
                .extracting(Line::action)
                .containsExactly(Action.SKIP, Action.SKIP, Action.ENROL, Action.SKIP);
        assertThat(rosters.apply(teacher, plan)).isEmpty();
        assertThat(members()).containsExactly("ada");
    }

    @Test
    void aMadeUpUsernameNeverEnrolsANamesake() {
        school.classOf(teacher, "9a", school.student("Ada"));

        rosters.apply(teacher, preview("Ada"));

        assertThat(members()).containsExactly("ada2");
    }

    @Test
    void aPreviewThatIsOutOfDateWritesNothing() {
        RosterPlan plan = preview("name,username\nAda,ada\nBen,ben");
        school.student("Ben");

        assertThatThrownBy(() -> rosters.apply(teacher, plan)).isInstanceOf(RefusedException.class);
        assertThat(members()).isEmpty();
    }

    @Test
    void lostSlipsAreReplacedOnlyForThoseWhoNeverSignedIn() {
        List<PasswordSlip> slips = rosters.apply(teacher, preview("Ada\nBen"));
        accounts.firstSignIn("ada", slips.getFirst().password(), PASSWORD);
        JoinCodes codes = school.get(JoinCodes.class);
        codes.join(school.teacher("Colin"), codes.of(teacher, classId).text());

        assertThat(rosters.reissueSlips(teacher, classId))
                .extracting(slip -> slip.account().username())
                .containsExactly("ben");
    }

    @Test
    void onlyWhoeverManagesTheClassImports() {
        RosterPlan plan = preview("Ada");

        for (Account actor : List.of(school.teacher("Colin"), school.student("Ben"))) {
            assertThatThrownBy(() -> rosters.preview(actor, classId, plan.roster()))
                    .isInstanceOf(RefusedException.class);
            assertThatThrownBy(() -> rosters.apply(actor, plan)).isInstanceOf(RefusedException.class);
            assertThatThrownBy(() -> rosters.reissueSlips(actor, classId)).isInstanceOf(RefusedException.class);
        }
    }

    @Test
    void eachOfFiveHundredGetsTheirOwnPassword() {
        String names = IntStream.range(0, 500).mapToObj(i -> "Pupil " + i).collect(Collectors.joining("\n"));

        assertThat(rosters.apply(teacher, preview(names)))
                .extracting(PasswordSlip::password)
                .hasSize(500)
                .doesNotHaveDuplicates();
    }

    private RosterPlan preview(String text) {
        return rosters.preview(teacher, classId, RosterTest.read(text));
    }

    private List<String> members() {
        return school.get(Classes.class).members(teacher, classId).stream()
                .map(member -> requireNonNull(member.account().username()))
                .toList();
    }
}
