package dev.pinion.classroom;

import static dev.pinion.testing.AccountForms.PASSWORD;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.pinion.account.Account;
import dev.pinion.account.Accounts;
import dev.pinion.account.OneTimePasswordException;
import dev.pinion.account.Person;
import dev.pinion.account.Role;
import dev.pinion.account.SignIns;
import dev.pinion.refusal.RefusedException;
import dev.pinion.testing.School;
import java.nio.file.Path;
import java.util.List;
import org.assertj.core.api.ThrowableAssert.ThrowingCallable;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class PeopleTest {
    @AutoClose
    private final School school;

    private final People people;
    private final Accounts accounts;
    private final SignIns signIns;
    private final Account admin;
    private final Account teacher;
    private final Account ada;

    PeopleTest(@TempDir Path lessons) {
        school = new School(lessons);
        people = school.get(People.class);
        accounts = school.get(Accounts.class);
        signIns = school.get(SignIns.class);
        admin = school.admin();
        teacher = school.teacher("Tess");
        ada = school.student("Ada");
    }

    @Test
    void onlyAnAdminManagesAccounts() {
        Account former = people.create(admin, "former", "Former", Role.ADMIN).account();
        people.setDisabled(admin, former.id(), true);

        for (Account actor : List.of(teacher, ada, former, accounts.createGuest())) {
            assertDenied(() -> people.all(actor));
            assertDenied(() -> people.create(actor, "new", "New", Role.ADMIN));
            assertDenied(() -> people.changeRole(actor, actor.id(), Role.ADMIN));
            assertDenied(() -> people.setDisabled(actor, former.id(), false));
            assertDenied(() -> people.erase(actor, ada.id()));
        }
        assertThat(people.all(admin)).extracting(Person::account).containsExactly(ada, admin, former, teacher);
    }

    @Test
    void theLastAdminStays() {
        Account second = people.create(admin, "second", "Second", Role.ADMIN).account();
        people.setDisabled(admin, second.id(), true);

        assertThatThrownBy(() -> people.changeRole(admin, admin.id(), Role.TEACHER))
                .hasMessageContaining("last admin");
        assertThatThrownBy(() -> people.setDisabled(admin, admin.id(), true)).hasMessageContaining("last admin");
        assertThatThrownBy(() -> people.erase(admin, admin.id())).hasMessageContaining("last admin");

        people.setDisabled(admin, second.id(), false);
        people.changeRole(admin, admin.id(), Role.TEACHER);
        assertDenied(() -> people.changeRole(admin, second.id(), Role.TEACHER));
    }

    @Test
    void aTeacherResetsOnlyTheirOwnStudents() {
        Account colleague = school.teacher("Colin");
        Account classmate = school.student("Ben");
        school.classOf(teacher, "9b", ada, classmate, colleague, admin);

        assertDenied(() -> people.resetPassword(teacher, colleague.id()));
        assertDenied(() -> people.resetPassword(teacher, admin.id()));
        assertDenied(
                () -> people.resetPassword(teacher, school.student("Stranger").id()));
        assertDenied(() -> people.resetPassword(colleague, ada.id()));
        assertDenied(() -> people.resetPassword(classmate, ada.id()));

        String token = signIns.open(ada);
        assertThat(people.resetPassword(teacher, ada.id()).account()).isEqualTo(ada);
        assertThat(signIns.find(token)).isEmpty();
        assertThat(people.resetPassword(admin, colleague.id()).account()).isEqualTo(colleague);
    }

    @Test
    void aOneTimePasswordIsGoodOnlyForChoosingAnotherOnce() {
        String issued = people.resetPassword(admin, ada.id()).password();

        assertThatThrownBy(() -> accounts.signIn("ada", issued)).isInstanceOf(OneTimePasswordException.class);
        assertThatThrownBy(() -> accounts.firstSignIn("ada", "a guess", PASSWORD))
                .hasMessageContaining("match");
        assertThatThrownBy(() -> accounts.firstSignIn("ada", issued, issued)).hasMessageContaining("your own");
        assertThat(accounts.firstSignIn("ada", issued, PASSWORD)).isEqualTo(ada);

        assertThat(accounts.signIn("ada", PASSWORD)).isEqualTo(ada);
        assertThatThrownBy(() -> accounts.firstSignIn("ada", issued, "another one"))
                .hasMessageContaining("match");
    }

    @Test
    void aDisabledAccountIsSignedOutUntilItIsRecovered() {
        accounts.firstSignIn("ada", people.resetPassword(admin, ada.id()).password(), PASSWORD);
        String token = signIns.open(ada);

        people.setDisabled(admin, ada.id(), true);

        assertThat(signIns.find(token)).isEmpty();
        assertThat(signIns.find(signIns.open(ada))).isEmpty();
        assertThatThrownBy(() -> accounts.signIn("ada", PASSWORD)).hasMessageContaining("disabled");
        assertThatThrownBy(() -> accounts.changePassword(ada, PASSWORD, "another one"))
                .hasMessageContaining("disabled");
        assertThat(accounts.firstSignIn("ada", people.recover("ADA").password(), PASSWORD))
                .isEqualTo(ada);
    }

    @Test
    void anErasedTeachersClassGoesToTheAdmin() {
        long id = school.classOf(teacher, "9b", ada).id();

        people.erase(admin, teacher.id());

        assertThat(school.get(Classes.class).joinedBy(ada))
                .containsExactly(new SchoolClass(id, "9b", List.of(new SchoolClass.Teacher(admin.id(), "Admin"))));
    }

    private static void assertDenied(ThrowingCallable act) {
        assertThatThrownBy(act).isInstanceOf(RefusedException.class);
    }
}
