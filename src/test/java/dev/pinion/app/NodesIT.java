package dev.pinion.app;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;
import static org.awaitility.Awaitility.await;

import com.microsoft.playwright.Locator;
import com.microsoft.playwright.Page;
import dev.pinion.account.Account;
import dev.pinion.account.Accounts;
import dev.pinion.account.Registration;
import dev.pinion.catalog.Catalog;
import dev.pinion.catalog.Draft;
import dev.pinion.catalog.Drafts;
import dev.pinion.catalog.Publisher;
import dev.pinion.classroom.JoinCodes;
import dev.pinion.classroom.People;
import dev.pinion.progress.StudentProgress;
import dev.pinion.testing.AccountForms;
import dev.pinion.testing.Browsers;
import dev.pinion.testing.LessonDriver;
import dev.pinion.testing.SampleSchool;
import dev.pinion.testing.Server;
import dev.pinion.testing.StageDriver;
import dev.pinion.testing.TestPostgres;
import dev.pinion.ui.AccountPages;
import java.nio.file.Path;
import java.time.Duration;
import java.util.regex.Pattern;
import org.assertj.core.api.Assertions;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.api.io.TempDir;

/** Two servers on one real PostgreSQL, and a third node without pages, from which the test acts as staff. */
class NodesIT {
    private static final Duration TIMEOUT = Duration.ofSeconds(30);
    private static final String WHEELS = SampleSchool.LESSON_ID;

    @RegisterExtension
    final Browsers browsers = new Browsers();

    @TempDir
    Path noLessons;

    private Node office;
    private Server one;
    private Server two;
    private Account cal;

    @BeforeEach
    void serve() {
        String url = TestPostgres.emptyUrl();
        SampleSchool.fill(TestPostgres.open(url));
        office = new Node(TestPostgres.open(url), noLessons);
        String code = office.get(JoinCodes.class).of(office.signIn("tess"), 1).text();
        cal = office.get(Accounts.class).signUp(new Registration("cal", "Cal", AccountForms.PASSWORD));
        office.get(JoinCodes.class).join(cal, code);
        one = Server.startProcess("--database", url, "--lessons", noLessons.toString());
        two = Server.startProcess("--database", url, "--lessons", noLessons.toString());
    }

    @AfterEach
    void stop() throws Exception {
        for (AutoCloseable started : new AutoCloseable[] {one, two, office}) {
            if (started != null) {
                started.close();
            }
        }
    }

    @Test
    void aStudentOutlivesTheirNode() throws InterruptedException {
        Page teacher = signIn(two, "tess");
        teacher.navigate(two.url("/classes/1/progress"));
        Locator calsCells = teacher.locator("pinion-progress-grid").getByLabel(Pattern.compile("Cal.*Done"));
        assertThat(teacher.locator("pinion-progress-grid")).containsText("Cal");
        assertThat(calsCells).hasCount(0);

        Page first = signIn(one, "cal");
        StageDriver stage = LessonDriver.open(first, one, WHEELS, "spin").stage();
        stage.awaitStatus("ready").setNumber("drive", 3).play().awaitGoal("turn", "done");
        assertThat(calsCells).hasCount(1);
        first.close();
        teacher.close();
        one.stop();

        Page second = signIn(two, "cal");
        LessonDriver lesson = LessonDriver.open(second, two, WHEELS, "ask").awaitStates("done", "open", "open");
        office.get(StudentProgress.class)
                .answer(cal, office.get(Catalog.class).find(WHEELS, "ask").orElseThrow(), "sum", "4");
        lesson.awaitCredit("sum", "earned");

        office.get(People.class).setDisabled(office.signIn("admin"), cal.id(), true);
        assertThat(second.locator("h1")).hasText("Sign in");

        second.getByText("Continue as a guest").click();
        assertThat(second.locator(".site-guest")).isVisible();
        publishAndWithdraw(second);
        stopInTheMiddleOfARun(second);
        Assertions.assertThat(one.output() + two.output()).doesNotContain(TestPostgres.PASSWORD);
    }

    private void publishAndWithdraw(Page visitor) {
        Account tess = office.signIn("tess");
        Publisher publisher = office.get(Publisher.class);
        Draft draft = office.get(Drafts.class).create(tess, "Levers");
        draft = office.get(Drafts.class).save(tess, draft.id(), draft.version(), "# Levers\n\n## Lift\nPush down.\n");

        publisher.publish(tess, publisher.review(tess, draft.id(), place -> {}), () -> {});
        await().atMost(TIMEOUT).pollInSameThread().until(() -> course(visitor).contains("Levers"));
        publisher.unpublish(tess, draft.id());
        await().atMost(TIMEOUT).pollInSameThread().until(() -> !course(visitor).contains("Levers"));
    }

    private void stopInTheMiddleOfARun(Page guest) throws InterruptedException {
        int attempts = office.count("attempt");
        LessonDriver.open(guest, two, WHEELS, "spin")
                .stage()
                .awaitStatus("ready")
                .play()
                .awaitTick(70);
        Assertions.assertThat(office.count("attempt")).isEqualTo(attempts);

        two.terminate();

        Assertions.assertThat(office.count("attempt")).isEqualTo(attempts + 1);
        Assertions.assertThat(two.output()).doesNotContain("ERROR", "Exception");
    }

    private String course(Page visitor) {
        visitor.navigate(two.url("/"));
        assertThat(visitor.locator("body")).containsText("Wheels");
        return visitor.locator("body").innerText();
    }

    private Page signIn(Server node, String username) {
        Page page = browsers.desktop();
        page.navigate(node.url("/" + AccountPages.SIGN_IN));
        AccountForms.enter(page, username, AccountForms.PASSWORD);
        assertThat(page.locator(".site-name")).isVisible();
        return page;
    }
}
