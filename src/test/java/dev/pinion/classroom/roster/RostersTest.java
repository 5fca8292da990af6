package dev.pinion.classroom.roster;

import static dev.pinion.testing.AccountForms.PASSWORD;
import static java.util.Objects.requireNonNull;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.tuple;

import dev.pinion.account.Account;
import dev.pinion.account.Accounts;
import dev.pinion.account.OneTimePasswordException;
import dev.pinion.account.PasswordSlip;
import dev.pinion.account.Person;
import dev.pinion.account.Role;
import dev.pinion.classroom.Classes;
import dev.pinion.classroom.JoinCodes;
import dev.pinion.classroom.People;
import dev.pinion.classroom.roster.RosterPlan.Action;
import dev.pinion.classroom.roster.RosterPlan.Alternative;
import dev.pinion.classroom.roster.RosterPlan.Line;
import dev.pinion.refusal.RefusedException;
import dev.pinion.testing.School;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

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
    void theNameOfAnOwnStudentOffersThemAndTheTeacherMaySayOtherwise() {
        school.classOf(teacher, "9a", school.student("Ada"), school.student("Ben"));
        school.classOf(school.teacher("Colin"), "9c", school.student("Cyd"));

        RosterPlan plan = preview("Ada\nBen\nCyd");
        assertThat(plan.lines())
                .extracting(Line::action, Line::username, Line::alternatives)
                .containsExactly(
                        tuple(Action.ENROL, "ada", List.of(Alternative.NEW_STUDENT)),
                        tuple(Action.ENROL, "ben", List.of(Alternative.NEW_STUDENT)),
                        tuple(Action.CREATE, "cyd2", List.of()));
        assertThat(rosters.preview(school.admin(), classId, plan.roster(), Map.of()))
                .isEqualTo(plan);

        rosters.apply(teacher, choose(plan, 1, Alternative.NEW_STUDENT));
        assertThat(members()).containsExactly("ada", "ben2", "cyd2");
    }

    @Test
    void twoRowsNeverShareAnAccountAndNobodyElseCanBeChosen() {
        school.classOf(teacher, "9a", school.student("Ada"));
        RosterPlan plan = preview("Ada\nAda");
        assertThat(plan.lines()).extracting(Line::action).containsExactly(Action.ENROL, Action.CREATE);

        assertThat(choose(plan, 1, new Alternative("ada", "in 9a")).lines())
                .extracting(Line::action)
                .containsExactly(Action.CREATE, Action.ENROL);
        assertThat(choose(plan, 1, new Alternative("admin", "")).lines())
                .extracting(Line::username)
                .containsExactly("ada", "ada2");
    }

    @Test
    void namesakesWhomTheFilesGiveDifferentUsernamesAreTwoPeopleUnlessTheTeacherSaysSo() {
        importElsewhere("name,username\nSam Hill,s101\nJo Lee,");

        assertThat(preview("name,username\nSam Hill,s202\nJo Lee,s203").lines())
                .extracting(Line::action, Line::username, Line::alternatives)
                .containsExactly(
                        tuple(Action.CREATE, "s202", List.of(new Alternative("s101", "in Wrong"))),
                        tuple(Action.ENROL, "jo.lee", List.of(Alternative.NEW_STUDENT)));
    }

    @Test
    void aMemberWhomNoOtherRowClaimsMatchesWhateverUsernameTheFileGives() {
        importElsewhere("name,username\nBo Berg,bberg\nBo Berg,");
        String file = "name,username\nBo Berg,bberg9";
        rosters.apply(teacher, choose(preview(file), 0, new Alternative("bberg", "in Wrong")));

        assertThat(preview(file).lines())
                .extracting(Line::action, Line::username)
                .containsExactly(tuple(Action.KEEP, "bberg"));
        assertThat(preview(file + "\nBo Berg,bberg").lines())
                .extracting(Line::action, Line::username)
                .containsExactly(tuple(Action.ENROL, "bo.berg"), tuple(Action.KEEP, "bberg"));
    }

    @Test
    void aRowThatIsMatchedByNameSaysWhichUsernameTheFileGives() {
        school.student("Stranger");
        school.classOf(
                teacher,
                "9a",
                school.student("Ada"),
                school.student("Ben"),
                school.student("Cyd"),
                school.student("Di"),
                school.student("Eve"));

        assertThat(preview("name,username\nAda,ben\nBen,bb2031\nCyd,stranger\nDi,bb2031\nEve,")
                        .lines())
                .extracting(line ->
                        line.note().replace("Matched by name; in 9a.", "").strip())
                .containsExactly(
                        "The file gives the username “ben”, which belongs to your student Ben.",
                        "The file gives the username “bb2031”.",
                        "The file gives the username “stranger”, which belongs to another account.",
                        "The file gives the username “bb2031”.",
                        "");
    }

    @ParameterizedTest
    @ValueSource(strings = {"Sam Hill\nSam Hill\nAda", "name,username\nSam Hill,sam.hill\nSam Hill,sam.hill2\nAda,ada"})
    void aRosterThatWentIntoADeletedClassBringsTheSameAccountsBack(String file) {
        school.get(Classes.class).delete(teacher, importElsewhere(file));

        assertThat(rosters.apply(teacher, preview(file))).isEmpty();
        assertThat(members()).containsExactly("ada", "sam.hill", "sam.hill2");
    }

    @Test
    void aTeacherStillReachesTheStudentsWhomTheyMadeAndNobodyElse() {
        People people = school.get(People.class);
        Classes classes = school.get(Classes.class);
        List<PasswordSlip> slips = rosters.apply(teacher, preview("Ada\nBen"));
        Account ada = slips.getFirst().account();
        Account ben = slips.getLast().account();
        Account joined = school.student("Cyd");
        classes.enrol(classId, joined.id());
        List.of(ada, ben, joined).forEach(member -> classes.remove(teacher, classId, member.id()));
        people.changeRole(school.admin(), ben.id(), Role.TEACHER);
        Account colin = school.teacher("Colin");

        assertThat(people.unenrolled(teacher)).extracting(Person::account).containsExactly(ada);
        assertThat(people.unenrolled(colin)).isEmpty();
        assertThat(classes.accessTo(teacher, ada.id())).as("her work").isEmpty();
        assertThatThrownBy(() -> people.resetPassword(colin, ada.id())).isInstanceOf(RefusedException.class);
        for (Account other : List.of(ben, joined)) {
            assertThatThrownBy(() -> people.resetPassword(teacher, other.id())).isInstanceOf(RefusedException.class);
            assertThatThrownBy(() -> people.addToClass(teacher, classId, other.id()))
                    .isInstanceOf(RefusedException.class);
        }
        assertThat(preview("name,username\nBen,ben\nCyd,cyd").count(Action.SKIP))
                .isEqualTo(2);

        accounts.firstSignIn("ada", people.resetPassword(teacher, ada.id()).password(), PASSWORD);
        people.addToClass(teacher, classId, ada.id());
        assertThat(members()).containsExactly("ada");
        assertThat(people.unenrolled(teacher)).isEmpty();
    }

    @Test
    void aSlipForgivesCaseSpacesAndHyphensButAChosenPasswordDoesNot() {
        String slip = rosters.apply(teacher, preview("Ada")).getFirst().password();
        String shouted = " " + slip.toUpperCase(Locale.ROOT).replace('-', ' ');

        for (String typed : List.of(shouted, slip.replace("-", ""), slip.replace('-', '–'))) {
            assertThatThrownBy(() -> accounts.signIn("ada", typed)).isInstanceOf(OneTimePasswordException.class);
        }
        assertThatThrownBy(() -> accounts.firstSignIn("ada", shouted, slip)).hasMessageContaining("of your own");
        accounts.firstSignIn("ada", shouted, "mesh-gear-rack");
        assertThatThrownBy(() -> accounts.signIn("ada", "MESH GEAR RACK")).hasMessageContaining("do not match");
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
            assertThatThrownBy(() -> rosters.preview(actor, classId, plan.roster(), Map.of()))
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

    private long importElsewhere(String text) {
        long wrong = school.classOf(teacher, "Wrong").id();
        rosters.apply(teacher, rosters.preview(teacher, wrong, RosterTest.read(text), Map.of()));
        return wrong;
    }

    private RosterPlan choose(RosterPlan plan, int line, Alternative alternative) {
        return rosters.preview(
                teacher, classId, plan.roster(), plan.choosing(plan.lines().get(line), alternative));
    }

    private RosterPlan preview(String text) {
        return rosters.preview(teacher, classId, RosterTest.read(text), Map.of());
    }

    private List<String> members() {
        return school.get(Classes.class).members(teacher, classId).stream()
                .map(member -> requireNonNull(member.account().username()))
                .toList();
    }
}
