package dev.pinion.account;

import static org.assertj.core.api.Assertions.assertThat;

import dev.pinion.catalog.Catalog;
import dev.pinion.catalog.StepRef;
import dev.pinion.progress.StudentProgress;
import dev.pinion.testing.AccountForms;
import dev.pinion.testing.School;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class AccountExpiryTest {
    @AutoClose
    private School school;

    private Accounts accounts;
    private SignIns signIns;
    private AccountExpiry expiry;

    @BeforeEach
    void begin(@TempDir Path lessons) throws IOException {
        Files.writeString(lessons.resolve("sums.md"), """
                ## Ask
                ```question
                {id: sum, type: number, ask: Two and two?, answer: 4}
                ```
                """);
        school = new School(lessons);
        accounts = school.get(Accounts.class);
        signIns = school.get(SignIns.class);
        expiry = school.get(AccountExpiry.class);
    }

    @Test
    void aGuestWhoStaysAwayIsDeletedWithTheirWork() {
        Account guest = accounts.createGuest();
        signIns.open(guest);
        work(guest);

        school.letPass(Duration.ofDays(119));
        assertThat(expiry.sweep()).isZero();
        assertThat(school.database().count("completion")).isOne();
        school.letPass(Duration.ofDays(1));
        assertThat(expiry.sweep()).isOne();

        assertThat(accounts.find(guest.id())).isEmpty();
        assertThat(List.of("sign_in", "visit", "answer", "completion", "activity"))
                .allSatisfy(table -> assertThat(school.database().count(table)).isZero());
    }

    @Test
    void aGuestWhoKeepsComingBackIsKept() {
        Account guest = accounts.createGuest();
        String token = signIns.open(guest);

        for (int visit = 0; visit < 3; visit++) {
            school.letPass(Duration.ofDays(100));
            expiry.sweep();
            assertThat(signIns.use(token)).map(SignIn::account).contains(guest);
        }
    }

    @Test
    void aGuestWhoIsAboutToGetACookieIsKept() {
        accounts.createGuest();
        school.letPass(Duration.ofMinutes(1));

        assertThat(expiry.sweep()).isZero();
    }

    @Test
    void aMemberLosesOnlyTheSignInThatRanOut() {
        Account ada = accounts.signUp(new Registration("ada", "Ada", AccountForms.PASSWORD));
        work(ada);
        signIns.open(ada);
        school.letPass(Duration.ofDays(1000));
        String fresh = signIns.open(ada);

        assertThat(expiry.sweep()).isZero();

        assertThat(school.database().count("sign_in")).isOne();
        assertThat(signIns.find(fresh)).contains(ada);
        assertThat(school.database().count("completion")).isOne();
    }

    @Test
    void sweepsAtTheSameMomentDeleteEachGuestOnce() {
        for (int i = 0; i < 40; i++) {
            Account guest = accounts.createGuest();
            signIns.open(guest);
            work(guest);
        }
        school.letPass(Duration.ofDays(121));

        var other = CompletableFuture.supplyAsync(expiry::sweep);

        assertThat(expiry.sweep() + other.join()).isEqualTo(40);
        assertThat(school.database().count("visit")).isZero();
    }

    private void work(Account student) {
        StepRef stepRef =
                school.get(Catalog.class).revisions().getFirst().stepRef("ask").orElseThrow();
        school.get(StudentProgress.class).open(student, stepRef);
        school.get(StudentProgress.class).answer(student, stepRef, "sum", "4");
    }
}
