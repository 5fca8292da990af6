package dev.pinion.ui.dashboard;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;
import static dev.pinion.testing.AccountForms.PASSWORD;
import static dev.pinion.testing.AccountForms.enter;
import static dev.pinion.testing.AccountForms.entry;
import static dev.pinion.testing.AccountForms.link;
import static dev.pinion.testing.Browsers.assertAccessible;
import static dev.pinion.testing.Browsers.screenshot;
import static dev.pinion.testing.Clicks.press;
import static dev.pinion.testing.Clicks.tab;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.google.zxing.BinaryBitmap;
import com.google.zxing.RGBLuminanceSource;
import com.google.zxing.ReaderException;
import com.google.zxing.common.HybridBinarizer;
import com.google.zxing.qrcode.QRCodeReader;
import com.microsoft.playwright.Browser.NewContextOptions;
import com.microsoft.playwright.Locator;
import com.microsoft.playwright.Page;
import com.microsoft.playwright.options.AriaRole;
import com.microsoft.playwright.options.ColorScheme;
import com.microsoft.playwright.options.FilePayload;
import com.microsoft.playwright.options.Media;
import com.microsoft.playwright.options.RequestOptions;
import dev.pinion.account.Account;
import dev.pinion.account.Role;
import dev.pinion.classroom.Classes;
import dev.pinion.classroom.JoinCodes;
import dev.pinion.progress.Assignments;
import dev.pinion.storage.DailyBackups;
import dev.pinion.testing.AccountForms;
import dev.pinion.testing.Browsers;
import dev.pinion.testing.PinionProcess;
import dev.pinion.testing.Server;
import java.awt.image.BufferedImage;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.charset.Charset;
import java.time.Instant;
import java.util.List;
import java.util.stream.Stream;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;

class ClassesIT {
    private static final String ROSTER = """
            Year 9, autumn term

            First name;Last name;Login;Role
            Åsa;Löv;asa;student
            René;Peña;;student
            <b>Bo</b>;Berg;admin;student
            Tess;Okafor;tess;teacher
            """;

    @RegisterExtension
    final Browsers browsers = new Browsers();

    @AutoClose
    private final Server server = Server.startWithTestLessons();

    @Test
    void aSchoolIsSetUpAndAStudentJoinsByTheLink() throws Exception {
        Page admin = browsers.desktop();
        Page teacher =
                browsers.open(new NewContextOptions().setViewportSize(1366, 860).setTimezoneId("Europe/London"));
        Page student = browsers.open(new NewContextOptions()
                .setViewportSize(390, 844)
                .setColorScheme(ColorScheme.DARK)
                .setTimezoneId("Asia/Tokyo"));

        signInWithSlip(teacher, "tess", createTeacher(admin));
        importRoster(teacher);
        String joinLink = teacher.locator(".join-link a").innerText();
        assertThat(scan(teacher.locator(".join-link img"))).isEqualTo(joinLink);
        String classPage = teacher.url();
        assignLesson(teacher);
        tab(teacher, "People").click();
        assertThat(teacher.locator("tbody th")).hasCount(2);
        join(student, joinLink);
        assertThat(teacher.locator("tbody")).containsText("Kai Mori");

        student.navigate(classPage);
        assertThat(student.locator("h1")).hasText("Page not found");
        assertThat(student.request().get(server.url("/personal-data/1")).status())
                .isEqualTo(403);
        assertThat(teacher.request().get(server.url("/personal-data/1")).status())
                .isEqualTo(403);

        teacher.setViewportSize(390, 844);
        link(teacher, "Classes").click();
        assertThat(teacher.locator(".dash-cards")).containsText("3 students · 1 lesson assigned");
        teacher.locator(".dash-cards a").click();
        tab(teacher, "People").click();
        assertThat(teacher.locator(".join-link img")).isVisible();
        screenshot(teacher, "class-people-phone");
    }

    @Test
    void aTeacherFollowsAStudentThroughAStepAndTheAdminSeesItInTheOverview() throws IOException {
        Account tess = server.person("tess", "Tess Okafor", Role.TEACHER);
        Account kai = server.person("kai", "Kai Mori", Role.STUDENT);
        long classId = classOf(tess, server.person("asa", "Åsa Löv", Role.STUDENT), kai);
        Page teacher = server.signIn(browsers.desktop(), tess);
        teacher.navigate(server.url("/classes/" + classId + "/people"));
        var lesson = new LessonInClass(teacher, server.signIn(browsers.phone(ColorScheme.DARK), kai), server);

        lesson.failAndPassWhileWatched();
        lesson.replayBothAttempts();
        lesson.readTheFigures();
        lesson.resetAndExcuse();
        teacher.context().clearCookies();
        server.signIn(teacher, server.admin()).navigate(server.url("/"));
        server.service(DailyBackups.class).update();
        readTheOverview(teacher);
    }

    @Test
    void anAdminExportsDisablesPromotesAndErasesPeople() {
        Account kai = server.person("kai", "Kai Mori", Role.STUDENT);
        classOf(
                server.person("tess", "Tess Okafor", Role.TEACHER),
                server.person("rene", "René Peña", Role.STUDENT),
                kai);
        Page admin = server.signIn(browsers.desktop(), server.admin());
        admin.navigate(server.url("/"));

        exportAndDisable(admin, server.signIn(browsers.phone(), kai));
        promoteAndErase(admin);
    }

    private long classOf(Account teacher, Account... students) {
        long classId =
                server.service(Classes.class).create(teacher, "9b Physics").id();
        JoinCodes codes = server.service(JoinCodes.class);
        Stream.of(students)
                .forEach(student ->
                        codes.join(student, codes.of(teacher, classId).text()));
        server.service(Assignments.class).assign(teacher, classId, "every-kind", Instant.parse("2099-01-09T12:00:00Z"));
        return classId;
    }

    private String createTeacher(Page admin) {
        admin.navigate(server.setupLink());
        AccountForms.register(admin, "admin", "Alex Admin");
        awaitCourse(admin);
        link(admin, "People").click();
        press(admin, "New teacher");
        entry(admin, "Name").fill("Tess Okafor");
        entry(admin, "Username").fill("tess");
        entry(admin, "Username").press("Enter");
        return admin.locator(".slip-password").innerText();
    }

    private void signInWithSlip(Page page, String username, String password) {
        page.navigate(server.url("/sign-in"));
        enter(page, username, password);
        entry(page, "New password").fill(PASSWORD);
        press(page, "Save and sign in");
        awaitCourse(page);
    }

    /** Signing in ends by loading this page afresh, which would undo a click made any sooner. */
    private static void awaitCourse(Page page) {
        assertThat(page.locator(".course h1")).isVisible();
    }

    private static void importRoster(Page teacher) {
        link(teacher, "Classes").click();
        press(teacher, "New class");
        entry(teacher, "Class name").fill("9b Physics");
        press(teacher, "Create class");
        press(teacher, "Import a roster");
        checkADoubtfulRoster(teacher);
        teacher.locator("input[type=file]")
                .setInputFiles(new FilePayload("9b.csv", "text/csv", ROSTER.getBytes(UTF_8)));
        assertThat(teacher.locator("tbody th"))
                .hasText(new String[] {"Åsa Löv", "René Peña", "<b>Bo</b> Berg", "Tess Okafor"});
        screenshot(teacher, "roster-preview");
        assertAccessible(teacher);

        teacher.getByText("Choose other columns").click();
        chooseColumn(teacher, "Role", "None");
        assertThat(teacher.locator("tbody tr").last()).containsText("Another account has that username");
        teacher.getByLabel("I have checked").check();
        press(teacher, "Add 2 students");
        assertThat(teacher.locator(".slip-username")).hasText(new String[] {"asa", "rene.pena"});
        teacher.emulateMedia(new Page.EmulateMediaOptions().setMedia(Media.PRINT));
        assertThat(teacher.locator(".site-header")).isHidden();
        screenshot(teacher, "slips-printed");
        teacher.emulateMedia(new Page.EmulateMediaOptions().setMedia(Media.SCREEN));
        press(teacher, "Done");
        assertThat(teacher.locator(".join-link img")).isVisible();
        screenshot(teacher, "class-people");
        assertAccessible(teacher);
    }

    private static void checkADoubtfulRoster(Page teacher) {
        byte[] fromAMac = "Name\nMrs Cole\nZoë Ångström\nLeo Fox".getBytes(Charset.forName("MacRoman"));
        teacher.locator("input[type=file]").setInputFiles(new FilePayload("old.csv", "text/csv", fromAMac));
        assertThat(teacher.locator(".dash-alert").last()).containsText("cannot tell students from teachers");
        teacher.getByLabel("Mrs Cole").uncheck();
        teacher.locator(".roster-encoding").click();
        assertThat(teacher.getByRole(AriaRole.OPTION, new Page.GetByRoleOptions().setName("MacRoman")))
                .containsText("Zoë Ångström");
        screenshot(teacher, "roster-encodings");
        teacher.getByRole(AriaRole.OPTION, new Page.GetByRoleOptions().setName("MacRoman"))
                .click();
        assertThat(teacher.getByLabel("Zoë Ångström")).isChecked();
        assertThat(teacher.locator("tbody tr").first()).containsText("You unticked it.");
        Locator add = teacher.getByRole(AriaRole.BUTTON, new Page.GetByRoleOptions().setName("Add 2 students"));
        assertThat(add).isDisabled();
        screenshot(teacher, "roster-doubt");
        teacher.getByLabel("I have checked").check();
        assertThat(add).isEnabled();

        byte[] inWelsh = "Name,Cyfenw\nNia,Rees".getBytes(UTF_8);
        teacher.locator("input[type=file]").setInputFiles(new FilePayload("cy.csv", "text/csv", inWelsh));
        assertThat(teacher.locator(".dash-alert")).containsText("single words");
        chooseColumn(teacher, "Last name", "Cyfenw");
        assertThat(teacher.getByLabel("Nia Rees")).isChecked();
    }

    private static String scan(Locator qrCode) throws IOException, ReaderException {
        BufferedImage photo = ImageIO.read(new ByteArrayInputStream(qrCode.screenshot()));
        int width = photo.getWidth();
        int height = photo.getHeight();
        var light = new RGBLuminanceSource(width, height, photo.getRGB(0, 0, width, height, null, 0, width));
        return new QRCodeReader()
                .decode(new BinaryBitmap(new HybridBinarizer(light)))
                .getText();
    }

    private static void chooseColumn(Page teacher, String meaning, String column) {
        teacher.locator("vaadin-select:has(label:text-is('" + meaning + "'))").click();
        teacher.getByRole(AriaRole.OPTION, new Page.GetByRoleOptions().setName(column))
                .click();
    }

    private static void assignLesson(Page teacher) {
        tab(teacher, "Lessons").click();
        Locator row = teacher.locator(".assign:has-text('Every kind')");
        row.getByRole(AriaRole.CHECKBOX).check();
        row.locator("vaadin-date-picker input").fill("2099-01-09");
        row.locator("vaadin-date-picker input").press("Enter");
        assertThat(row.getByLabel("Due time")).isVisible();
        screenshot(teacher, "class-lessons");
    }

    private static void join(Page student, String joinLink) {
        student.navigate(joinLink);
        assertThat(student.locator("h1")).hasText("Join 9b Physics");
        screenshot(student, "join-phone");
        AccountForms.register(student, "kai", "Kai Mori");
        // 23:59 in London in winter is 08:59 the next day in Tokyo.
        assertThat(student.locator(".homework-due")).hasText("Due Sat 10 Jan 2099, 08:59");
        assertThat(student.locator(".homework")).containsText("may watch your simulations");
        screenshot(student, "course-assigned-phone");
    }

    private static void readTheOverview(Page admin) {
        link(admin, "School").click();
        assertThat(admin.locator(".report-total").first()).hasText("1");
        assertThat(admin.locator("pinion-chart canvas")).hasCount(4);
        admin.getByText("As a table").first().click();
        assertThat(admin.locator("pinion-chart tbody tr")).hasCount(30);
        assertThat(admin.locator(".report-backups")).containsText("backups/daily-");
        screenshot(admin, "school");
        assertAccessible(admin);

        admin.locator("vaadin-select:has(label:text-is('Lesson'))").click();
        admin.getByRole(AriaRole.OPTION, new Page.GetByRoleOptions().setName("Every part"))
                .click();
        assertThat(admin.locator("h2").first()).hasText("No work to show");
        entry(admin, "From").fill("2999-01-01");
        entry(admin, "From").press("Enter");
        assertThat(admin.locator(".dash-alert")).containsText("“From” is later than “To”");
    }

    private void exportAndDisable(Page admin, Page student) {
        student.navigate(server.url("/"));
        assertThat(student.locator(".homework-due")).isVisible();
        Page socket = student.context().newPage();
        socket.navigate(server.url("/widgets/site.css"));
        socket.evaluate(
                "new Promise(open => { window.live = new WebSocket(`ws://${location.host}/live`); live.onopen = () => open() })");

        link(admin, "People").click();
        String export = admin.getByLabel("Export: Kai Mori").getAttribute("href");
        assertThat(admin.request().get(server.url("/" + export)).text()).contains("Kai Mori", "joined_at");
        press(admin, "Disable: Kai Mori");
        press(admin, "Disable");
        assertThat(admin.locator("tbody")).containsText("Disabled");
        screenshot(admin, "people");

        socket.waitForFunction("live.readyState === WebSocket.CLOSED");
        assertThat(student.locator("h1")).hasText("Sign in");
        enter(student, "kai", PASSWORD);
        assertThat(student.locator(".site-refusal")).containsText("disabled");
    }

    private static void promoteAndErase(Page admin) {
        Locator role = admin.locator("tr:has-text('René Peña') vaadin-select");
        role.click();
        admin.getByRole(AriaRole.OPTION, new Page.GetByRoleOptions().setName("Teacher"))
                .click();
        press(admin, "Change role");
        assertThat(admin.locator("tbody th").nth(1)).hasText("René Peña");

        press(admin, "Erase: Kai Mori");
        assertThat(admin.getByText("This person stays in the daily backups until those expire, after 7 days"))
                .isVisible();
        screenshot(admin, "erase");
        press(admin, "Erase");
        assertThat(admin.locator("tbody")).not().containsText("Kai Mori");
        press(admin, "Erase: Alex Admin");
        press(admin, "Erase");
        assertThat(admin.locator("vaadin-notification-card")).containsText("last admin");
    }

    @Test
    void anAdminsPasswordIsResetFromTheCommandLineWithOrWithoutTheServer() throws InterruptedException {
        Page admin = server.signIn(browsers.desktop(), server.admin());
        admin.navigate(server.url("/"));
        awaitCourse(admin);
        var guess = RequestOptions.create().setQueryParam("username", "admin").setHeader("Pinion-Token", "a guess");
        assertThat(admin.request()
                        .post(server.url("/control/reset-password"), guess)
                        .status())
                .isEqualTo(403);

        String password = resetPassword("admin");
        assertThat(admin.locator("h1")).hasText("Sign in");
        signInWithSlip(admin, "admin", password);

        server.stop();
        assertThat(resetPassword("admin")).matches("(\\w{4}-){2}\\w{4}").isNotEqualTo(password);
    }

    private String resetPassword(String username) throws InterruptedException {
        var command = new PinionProcess(server.data(), List.of("reset-password", username, "--data", "."));
        assertThat(command.exitStatus()).as(command::output).isZero();
        return command.output().replaceFirst("(?s).*password: ", "").strip();
    }
}
