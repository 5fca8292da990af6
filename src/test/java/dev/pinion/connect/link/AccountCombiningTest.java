package dev.pinion.connect.link;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.pinion.account.Account;
import dev.pinion.account.Accounts;
import dev.pinion.account.PasswordSlip;
import dev.pinion.account.ProvedAccount;
import dev.pinion.account.Role;
import dev.pinion.account.SignIns;
import dev.pinion.catalog.Drafts;
import dev.pinion.classroom.Classes;
import dev.pinion.classroom.JoinCodes;
import dev.pinion.classroom.People;
import dev.pinion.connect.course.CourseLaunches;
import dev.pinion.progress.StepStatus;
import dev.pinion.progress.StudentProgress;
import dev.pinion.progress.TaskCredit;
import dev.pinion.progress.TeacherOverrides;
import dev.pinion.report.score.Scores;
import dev.pinion.testing.AccountForms;
import dev.pinion.testing.lms.ConnectedSchool;
import dev.pinion.testing.lms.TestLms;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Locale;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Ada has an account from Theo's roster, and another from the LMS's course. */
class AccountCombiningTest {
    @AutoClose
    private final ConnectedSchool school;

    private final AccountCombining combining;
    private final Account theo;
    private final PasswordSlip slip;
    private final Account launched;
    private final long club;

    AccountCombiningTest(@TempDir Path lessons) throws IOException {
        school = new ConnectedSchool(lessons, TestLms.Mode.MOODLE);
        combining = school.get(AccountCombining.class);
        theo = school.school.teacher("Theo");
        slip = school.get(People.class).create(school.school.admin(), "ada", "Ada", Role.STUDENT);
        club = school.school.classOf(theo, "Club", slip.account()).id();
        launched = school.launch("ada").account();
    }

    @Test
    void aCodeMakesOneRecordWithTheWorkAndTheClassesOfBoth() {
        school.get(JoinCodes.class)
                .join(launched, school.get(JoinCodes.class).of(theo, club).text());
        school.answer(slip.account(), "two", "2");
        school.answer(launched, "four", "4");
        String code =
                school.get(LinkCodes.class).issue(theo, slip.account().id()).code();
        ProvedAccount member = school.proved(launched);

        Account kept = combining.combine(
                member,
                combining.byCode(member, " " + code.toUpperCase(Locale.ROOT)).orElseThrow());

        assertThat(kept)
                .isEqualTo(slip.account())
                .isEqualTo(school.launch("ada").account());
        assertThat(school.get(Classes.class).joinedBy(kept)).hasSize(2);
        assertThat(school.get(Scores.class).own(kept, school.step().lesson()))
                .extracting(own -> own.score().percent())
                .containsOnly(100);
        assertThat(school.get(Accounts.class).find(launched.id())).isEmpty();
        assertThat(school.get(Accounts.class).hasOneTimePassword("ada"))
                .as("the slip may be lost")
                .isFalse();
        assertThat(school.school.database().count("lms_score where pending and account_id = " + kept.id()))
                .isOne();
        assertThat(combining.byCode(school.proved(school.launch("ben").account()), code))
                .isEmpty();
    }

    @Test
    void whatWasEarnedBeforeItWasShownStaysEarnedAndSoDoesAnExcuse() {
        school.answer(launched, "four", "4");
        school.school.letPass(Duration.ofMinutes(1));
        StudentProgress progress = school.get(StudentProgress.class);
        progress.open(slip.account(), school.step());
        progress.nextHint(slip.account(), school.step(), "four");
        progress.showAnswer(slip.account(), school.step(), "four");
        school.get(TeacherOverrides.class).excuse(school.school.admin(), launched.id(), school.step(), true);

        Account kept = combine(launched, "ada", slip.password());

        assertThat(progress.read(kept, school.step()).credit("four")).contains(TaskCredit.EARNED);
        assertThat(progress.read(kept, school.step()).status()).isEqualTo(StepStatus.EXCUSED);
        assertThatThrownBy(() -> school.get(Accounts.class).signIn("ada", slip.password()))
                .as("the slip is spent")
                .hasMessageContaining("do not match");
    }

    @Test
    void aTeacherKeepsTheirRoleTheirLessonsAndBothClasses() {
        Account teacher = withPassword(theo);
        school.get(Drafts.class).create(teacher, "Wheels");

        Account kept = combine(school.launch("tess").account(), "theo", AccountForms.PASSWORD);

        assertThat(kept).isEqualTo(teacher).isEqualTo(school.launch("tess").account());
        assertThat(school.get(Classes.class).managedBy(kept)).hasSize(2);
        assertThat(school.get(Drafts.class).editableBy(kept)).hasSize(1);
    }

    @Test
    void twoPeopleWhomTheLmsTellsApartStayApart() {
        ProvedAccount ben = school.proved(school.launch("ben").account());
        String code = school.get(LinkCodes.class)
                .issue(school.school.admin(), launched.id())
                .code();

        assertThatThrownBy(() -> combining.byCode(ben, code)).hasMessageContaining("different people");
    }

    @Test
    void noTeacherAbsorbsAStudent() {
        Account tess = school.launch("tess").account();
        String code =
                school.get(LinkCodes.class).issue(theo, slip.account().id()).code();
        withPassword(launched);

        assertThatThrownBy(() -> combining.byCode(school.proved(tess), code)).hasMessageContaining("only students");
        assertThatThrownBy(() -> combine(tess, "ada", slip.password())).hasMessageContaining("only students");
        school.get(JoinCodes.class)
                .join(launched, school.get(JoinCodes.class).of(theo, club).text());
        assertThatThrownBy(() -> combine(theo, launched.username(), AccountForms.PASSWORD))
                .hasMessageContaining("teaches the other");

        PasswordSlip taken = school.get(People.class).resetPassword(theo, launched.id());
        school.get(Accounts.class).firstSignIn(launched.username(), taken.password(), AccountForms.PASSWORD);
        school.get(Classes.class).remove(theo, club, launched.id());
        assertThatThrownBy(() -> combine(theo, launched.username(), AccountForms.PASSWORD))
                .hasMessageContaining("has had a way into");
    }

    @Test
    void anInstructorsCodeBringsNoPasswordAlong() {
        CourseLaunches.Entered tess = school.launch("tess");
        Account bait = withPassword(slip.account());
        school.get(People.class)
                .addToClass(school.school.admin(), tess.classId().orElseThrow(), bait.id());
        String token = school.get(SignIns.class).open(bait);
        ProvedAccount member = school.proved(launched);
        String code =
                school.get(LinkCodes.class).issue(tess.account(), bait.id()).code();

        Account kept = combining.combine(member, combining.byCode(member, code).orElseThrow());

        assertThat(school.get(WaysIn.class).of(kept).password()).isFalse();
        assertThat(school.get(SignIns.class).find(token)).isEmpty();
    }

    @Test
    void aCodeEndsWhenItIsReplacedOrAWeekOld() {
        LinkCodes codes = school.get(LinkCodes.class);
        ProvedAccount member = school.proved(launched);
        Combination offered = combining
                .byCode(member, codes.issue(theo, slip.account().id()).code())
                .orElseThrow();
        String second = codes.issue(theo, slip.account().id()).code();
        assertThatThrownBy(() -> combining.combine(member, offered)).hasMessageContaining("replaced");

        school.school.letPass(Duration.ofDays(7));
        assertThat(combining.byCode(member, second)).isEmpty();
    }

    @Test
    void aSignInProvesItsHolderForFiveMinutes() {
        SignIns signIns = school.get(SignIns.class);
        String token = signIns.open(launched);
        school.school.letPass(Duration.ofMinutes(5));
        assertThat(signIns.proved(token)).isEmpty();

        signIns.prove(token);
        assertThat(signIns.proved(token)).isPresent();
    }

    @Test
    void theLastWayInCannotBeUnlinked() {
        WaysIn ways = school.get(WaysIn.class);
        assertThatThrownBy(() -> ways.unlink(school.proved(launched), school.connectionId))
                .hasMessageContaining("only way");
        assertThat(ways.of(launched).linked()).hasSize(1);

        ways.unlink(school.proved(withPassword(launched)), school.connectionId);
        assertThat(school.launch("ada").account().id()).isNotEqualTo(launched.id());
    }

    private Account combine(Account own, String username, String password) {
        ProvedAccount member = school.proved(own);
        return combining.combine(member, combining.byPassword(member, username, password));
    }

    private Account withPassword(Account account) {
        PasswordSlip issued = school.get(People.class).resetPassword(school.school.admin(), account.id());
        return school.get(Accounts.class).firstSignIn(account.username(), issued.password(), AccountForms.PASSWORD);
    }
}
