package dev.pinion.classroom;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.tuple;

import dev.pinion.account.Account;
import dev.pinion.account.Accounts;
import dev.pinion.account.Person;
import dev.pinion.account.Registration;
import dev.pinion.account.Role;
import dev.pinion.progress.Assignment;
import dev.pinion.progress.Assignments;
import dev.pinion.refusal.RefusedException;
import dev.pinion.testing.School;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import org.assertj.core.api.ThrowableAssert.ThrowingCallable;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ClassesTest {
    private static final Instant FRIDAY = Instant.parse("2030-01-11T16:00:00Z");

    @AutoClose
    private final School school;

    private final Classes classes;
    private final JoinCodes codes;
    private final Assignments assignments;
    private final Account teacher;
    private final Account colleague;
    private final Account ada;
    private final Account ben;
    private final SchoolClass physics;

    ClassesTest(@TempDir Path lessons) throws IOException {
        Files.writeString(lessons.resolve("gears.md"), "## Read\nWords.");
        Files.writeString(lessons.resolve("springs.md"), "## Read\nWords.");
        school = new School(lessons);
        classes = school.get(Classes.class);
        codes = school.get(JoinCodes.class);
        assignments = school.get(Assignments.class);
        teacher = school.teacher("Tess");
        colleague = school.teacher("Colin");
        ada = school.student("Ada");
        ben = school.student("Ben");
        physics = school.classOf(teacher, "9b Physics", ada);
    }

    @Test
    void aTransactionThatEnrolsSomeoneWhoIsJustJoiningGoesOn() {
        var transactions = school.database().transactions();
        CompletableFuture<Void> importing = transactions.execute(joining -> {
            classes.enrol(physics.id(), ben.id());
            var other = CompletableFuture.runAsync(
                    () -> transactions.executeWithoutResult(roster -> {
                        classes.enrol(physics.id(), ben.id());
                        classes.enrol(physics.id(), colleague.id());
                    }),
                    Thread::startVirtualThread);
            // Long enough for it to come to wait for this one.
            other.copy().completeOnTimeout(null, 300, TimeUnit.MILLISECONDS).join();
            return other;
        });
        importing.join();

        assertThat(classes.members(teacher, physics.id()))
                .extracting(Person::account)
                .containsExactly(ada, ben, colleague);
    }

    @Test
    void aNulOrHalfACharacterIsNoCodeAndNoUsername() {
        for (String odd : List.of("\0", "\uD83D")) {
            assertThat(codes.find("AB" + odd + "CD")).isEmpty();
            assertThat(school.get(Accounts.class).named("ada" + odd)).isEmpty();
            assertThat(school.get(Accounts.class).hasOneTimePassword("ada" + odd))
                    .isFalse();
        }
    }

    @Test
    void onlyItsTeacherAndAdminsManageAClass() {
        assertShutOut(colleague);
        assertShutOut(ada);
        assertShutOut(school.get(Accounts.class).createGuest());
        assertDenied(() -> classes.create(ada, "Mine"));

        assertThat(classes.managedBy(colleague)).isEmpty();
        assertThat(classes.managedBy(teacher)).containsExactly(physics);
        assertThat(classes.managedBy(school.admin())).containsExactly(physics);
        assertThat(classes.members(school.admin(), physics.id()))
                .extracting(Person::account)
                .containsExactly(ada);
    }

    @Test
    void aDisabledOrDemotedTeacherIsShutOutEvenWithAPageStillOpen() {
        People people = school.get(People.class);
        people.setDisabled(school.admin(), teacher.id(), true);
        assertShutOut(teacher);
        assertThat(classes.accessTo(teacher, ada.id())).isEmpty();
        assertThat(classes.accessTo(teacher, teacher.id())).isEmpty();

        people.setDisabled(school.admin(), teacher.id(), false);
        assertThat(classes.get(teacher, physics.id())).isEqualTo(physics);

        people.changeRole(school.admin(), teacher.id(), Role.STUDENT);
        assertShutOut(teacher);
        assertThat(classes.accessTo(teacher, ada.id())).isEmpty();
    }

    @Test
    void workIsSeenByTheStudentTheirTeachersAndAdmins() {
        SchoolClass club = school.classOf(colleague, "Club", ada, ben);

        assertThat(classes.accessTo(teacher, ada.id())).contains(new StudentAccess(ada, List.of(physics)));
        assertThat(classes.accessTo(school.admin(), ada.id())).contains(new StudentAccess(ada, List.of(physics, club)));
        assertThat(classes.accessTo(ada, ada.id())).contains(new StudentAccess(ada, List.of()));
        assertThat(classes.accessTo(ben, ada.id())).isEmpty();
        assertThat(classes.accessTo(teacher, ben.id())).isEmpty();
        assertThat(classes.accessTo(school.admin(), -1)).isEmpty();

        classes.remove(teacher, physics.id(), ada.id());
        assertThat(classes.accessTo(teacher, ada.id())).isEmpty();
        assertThat(classes.joinedBy(ada)).containsExactly(club);
    }

    @Test
    void aCodeIsTakenHoweverItIsTypedAndJoiningTwiceIsHarmless() {
        String code = codes.of(teacher, physics.id()).text();
        assertThat(code).matches("[A-Z2-9]{4}-[A-Z2-9]{4}");

        codes.join(ben, " " + code.toLowerCase(Locale.ROOT).replace('-', ' '));
        codes.join(ben, code);

        assertThat(classes.members(teacher, physics.id()))
                .extracting(Person::account)
                .containsExactly(ada, ben);
        assertDenied(() -> codes.join(school.get(Accounts.class).createGuest(), code));
    }

    @Test
    void aCodeStopsWorkingWhenReplacedExpiredOrOld() {
        String first = codes.of(teacher, physics.id()).text();
        String second =
                codes.replace(teacher, physics.id(), Duration.ofHours(1)).text();
        assertThat(codes.find(first)).isEmpty();
        school.letPass(Duration.ofMinutes(59));
        assertThat(codes.find(second)).contains(physics);
        school.letPass(Duration.ofMinutes(1));
        assertThatThrownBy(() -> codes.join(ben, second)).hasMessageContaining("expired");

        String third = codes.replace(teacher, physics.id(), Duration.ofDays(1)).text();
        codes.expire(teacher, physics.id());
        assertThat(codes.find(third)).isEmpty();
        assertThat(codes.of(teacher, physics.id()).open()).isFalse();
        assertThat(classes.joinedBy(ada)).containsExactly(physics);
    }

    @Test
    void joiningMakesAnAccountAndABadCodeMakesNone() {
        var kai = new Registration("kai", "Kai", "turning gears");

        assertThatThrownBy(() -> codes.signUpAndJoin(kai, "2222-2222")).hasMessageContaining("mistyped");
        Account joined =
                codes.signUpAndJoin(kai, codes.of(teacher, physics.id()).text());

        assertThat(classes.joinedBy(joined)).containsExactly(physics);
    }

    @Test
    void membersSeeWhatIsAssignedSoonestFirst() {
        assignments.assign(teacher, physics.id(), "gears", FRIDAY);
        assignments.assign(teacher, physics.id(), "gears", null);
        assignments.assign(teacher, physics.id(), "springs", FRIDAY);

        assertThat(assignments.givenTo(ada))
                .extracting(given -> given.lesson().id(), Assignment::due)
                .containsExactly(tuple("springs", Optional.of(FRIDAY)), tuple("gears", Optional.empty()));
        assertThat(assignments.givenTo(ben)).isEmpty();

        assignments.withdraw(teacher, physics.id(), "springs");
        assertThat(assignments.inClass(teacher, physics.id())).hasSize(1);
        assertThatThrownBy(() -> assignments.assign(teacher, physics.id(), "nothing", null))
                .isInstanceOf(RefusedException.class);
    }

    @Test
    void deletingAClassKeepsItsStudents() {
        assignments.assign(teacher, physics.id(), "gears", null);
        classes.delete(teacher, physics.id());

        assertThat(assignments.givenTo(ada)).isEmpty();
        assertThat(school.get(Accounts.class).find(ada.id())).contains(ada);
    }

    private void assertShutOut(Account actor) {
        long id = physics.id();
        assertDenied(() -> classes.get(actor, id));
        assertDenied(() -> classes.rename(actor, id, "Mine"));
        assertDenied(() -> classes.delete(actor, id));
        assertDenied(() -> classes.members(actor, id));
        assertDenied(() -> classes.remove(actor, id, ada.id()));
        assertDenied(() -> codes.of(actor, id));
        assertDenied(() -> codes.replace(actor, id, Duration.ofDays(1)));
        assertDenied(() -> codes.expire(actor, id));
        assertDenied(() -> assignments.assign(actor, id, "gears", null));
        assertDenied(() -> assignments.withdraw(actor, id, "gears"));
        assertDenied(() -> assignments.inClass(actor, id));
    }

    private static void assertDenied(ThrowingCallable act) {
        assertThatThrownBy(act).isInstanceOf(RefusedException.class);
    }
}
