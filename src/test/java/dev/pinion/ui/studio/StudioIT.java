package dev.pinion.ui.studio;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;
import static dev.pinion.ui.studio.StudioDriver.awaitSaved;
import static dev.pinion.ui.studio.StudioDriver.contents;
import static dev.pinion.ui.studio.StudioDriver.fromMore;
import static dev.pinion.ui.studio.StudioDriver.named;
import static dev.pinion.ui.studio.StudioDriver.press;
import static dev.pinion.ui.studio.StudioDriver.type;
import static dev.pinion.ui.studio.StudioDriver.write;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.awaitility.Awaitility.await;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import com.microsoft.playwright.Download;
import com.microsoft.playwright.Locator;
import com.microsoft.playwright.Page;
import com.microsoft.playwright.options.AriaRole;
import com.microsoft.playwright.options.ColorScheme;
import com.microsoft.playwright.options.FilePayload;
import dev.pinion.account.Account;
import dev.pinion.account.Role;
import dev.pinion.catalog.Draft;
import dev.pinion.catalog.Drafts;
import dev.pinion.catalog.EngineChange;
import dev.pinion.catalog.Publisher;
import dev.pinion.testing.AccountForms;
import dev.pinion.testing.Browsers;
import dev.pinion.testing.LessonDriver;
import dev.pinion.testing.Server;
import dev.pinion.testing.StageDriver;
import java.io.IOException;
import java.nio.file.Files;
import java.util.Locale;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.springframework.boot.test.system.CapturedOutput;
import org.springframework.boot.test.system.OutputCaptureExtension;

/** Each test has a teacher and a lesson of its own, on one server. */
@ExtendWith(OutputCaptureExtension.class)
class StudioIT {
    private static final String LESSON = """
            # Motors

            ## Spin it {#spin}

            Turn the gear at {{ rate }} rad/s.

            ```scene
            gravity: [0, 0]
            duration: 60
            given:
              rate: {pick: [2, 3]}
            controls:
              drive: {label: Motor, min: 0, max: 5, step: 1, value: 0}
            parts:
              a: {type: gear, at: [4, 2.5], radius: 1, motor: drive}
            goals:
              fast: {text: Reach the speed, when: a.spin > rate - 0.5}
            solution:
              set: {drive: rate}
            ```

            ```question
            {id: turns, type: number, ask: How many radians are two half-radians?, answer: 1, after: fast}
            ```
            """;
    private static final String SVG = """
            <svg xmlns="http://www.w3.org/2000/svg" width="60" height="60" onload="window.ran = true">
            <script>window.ran = true</script><circle cx="30" cy="30" r="25" fill="teal"/></svg>""";

    @RegisterExtension
    final Browsers browsers = new Browsers();

    @AutoClose
    private static final Server server = Server.startWithTestLessons();

    private static final AtomicInteger TESTS = new AtomicInteger();

    private final String title = "Motors" + TESTS.incrementAndGet();
    private final String lessonId = title.toLowerCase(Locale.ROOT);
    private final String lesson = LESSON.replace("Motors", title);
    private final Account ada = server.person("ada-" + lessonId, "Ada", Role.TEACHER);
    private final Page teacher = server.signIn(browsers.desktop(), ada);
    private final Locator preview = teacher.locator(".studio-preview");

    @Test
    void aNewLessonIsPreviewedAsItIsWrittenAndAMistakeIsMarked() {
        teacher.navigate(server.url("/"));
        AccountForms.link(teacher, "Studio").click();
        press(teacher, "New lesson");
        AccountForms.entry(teacher, "Title").fill(title);
        press(teacher, "Create");
        StageDriver.on(teacher, "drop").awaitTick(5);
        write(teacher, lesson);
        StageDriver.on(teacher, "spin").awaitStatus("playing");
        assertThat(preview).containsText("two half-radians");

        preview.locator("pinion-canvas").hover();
        assertThat(teacher.locator(".studio-coordinates"))
                .hasText(Pattern.compile("\\[(3\\.99|4\\.0\\d), 2\\.(49|5\\d)]"));
        Browsers.assertAccessible(teacher);
        Browsers.screenshot(teacher, "studio-editor");
        teacher.locator(".cm-line", new Page.LocatorOptions().setHasText("half-radians"))
                .click();
        assertThat(new LessonDriver(teacher).question("turns")).isInViewport();

        write(teacher, lesson.replace("radius: 1", "radius: 1, teth: 30"));
        assertThat(teacher.locator(".cm-lintRange-error")).hasText("teth");
        assertThat(teacher.locator("pinion-editor footer")).containsText("Error on line 15");
        assertThat(preview).containsText("last preview without errors");
        StageDriver.on(teacher, "spin").awaitStatus("playing");

        teacher.locator(".cm-lintRange-error").dblclick();
        teacher.keyboard().type("tee");
        assertThat(teacher.getByRole(AriaRole.OPTION).first()).hasText("teeth");
        teacher.emulateMedia(new Page.EmulateMediaOptions().setColorScheme(ColorScheme.DARK));
        Browsers.screenshot(teacher, "studio-error-dark");
        teacher.emulateMedia(new Page.EmulateMediaOptions().setColorScheme(ColorScheme.LIGHT));
        teacher.getByRole(AriaRole.OPTION).first().click();
        assertThat(teacher.locator("pinion-editor .cm-content")).containsText("teeth: 30");
        assertThat(teacher.locator("pinion-editor footer")).containsText("No errors");

        write(teacher, """
                ## Maths
                - $\\begin{align*} a + b &= 7 \\\\ a - b &= 1 \\end{align*}$

                $$\\label{one} F = m a$$

                Not $\\frak{x}\\qty{3}{m}$.

                ```question
                id: q
                type: number
                answer: 1
                ask: |
                  What is
                  $x^2^3$?
                ```
                """);
        assertThat(teacher.locator(".studio-findings button"))
                .hasText(new String[] {"Warning on line 6", "Warning on line 14"});
        assertThat(teacher.locator(".studio-findings")).containsText("Undefined control sequence: \\qty");
        assertThat(preview.locator(".math.display .katex")).hasCount(2);
        Browsers.screenshot(teacher, "studio-tex");
    }

    @Test
    void aDraftIsTriedAsAStudentAndIsPublishedOnlyOnceItIsProved() {
        openDraft(false);

        teacher.getByLabel("As a student").check();
        assertThat(preview).not().containsText("two half-radians");
        preview.locator("vaadin-select").last().click();
        teacher.getByRole(AriaRole.OPTION, named("rate = 2").setExact(false)).click();
        assertThat(preview).containsText("Turn the gear at 2 rad/s");
        StageDriver.on(teacher, "spin").setNumber("drive", 2).play().awaitGoal("fast");
        new LessonDriver(teacher).answer("turns", "1").awaitCredit("turns", "earned");
        Browsers.screenshot(teacher, "studio-as-student");
        teacher.getByLabel("As a student").uncheck();
        assertThat(teacher.locator("pinion-editor")).isVisible();

        write(teacher, lesson.replace("{drive: rate}", "{drive: 2}"));
        press(teacher, "Publish");
        assertThat(teacher.locator(".studio-publish"))
                .containsText(Pattern.compile("does not meet the goal 'fast'.*rate = 3"));
        Browsers.screenshot(teacher, "studio-refused");
        press(teacher, "Close");
        write(teacher, lesson);
        press(teacher, "Publish");
        confirmPublishing();
    }

    @Test
    void anEditSaysWhatItDoesToAStudentWhoIsInTheLesson() {
        openDraft(true);
        Page page = browsers.desktop();
        LessonDriver student = LessonDriver.open(page, server, lessonId, "spin");
        StageDriver stage =
                student.stage().setNumber("drive", 4).play().awaitGoal("fast").pause();
        int tick = stage.tick();

        write(
                teacher,
                lesson.replace("Spin it", "Start the motor")
                        .replace("Turn the gear", "Drive the wheel")
                        .replace("fast", "exact")
                        .replace("a.spin > rate - 0.5", "abs(a.spin - rate) < 0.5"));
        press(teacher, "Insert", AriaRole.MENUITEM);
        press(teacher, "Simulation", AriaRole.MENUITEM);
        press(teacher, "Portals", AriaRole.MENUITEM);
        StageDriver.on(teacher, "through-the-portal").awaitTick(1);
        press(teacher, "Publish");
        assertThat(teacher.locator(".studio-loss").first()).containsText("“fast” of “Spin it” is gone");
        assertThat(teacher.getByLabel("Renamed to “exact”")).isChecked();
        assertThat(teacher.locator(".studio-impact")).containsText("1 of 1 past pass would no longer pass");
        assertThat(teacher.locator(".studio-impact")).containsText("is new, which reopens the lesson");
        Browsers.screenshot(teacher, "studio-impact");
        confirmPublishing();

        stage.play().awaitTick(tick + 5);
        assertThat(page.locator(".step")).containsText("Turn the gear");
        student.answer("turns", "1").awaitCredit("turns", "earned");
        page.reload();
        assertThat(page.locator(".step")).containsText("Drive the wheel");
        student.awaitStates("done", "open").stage().awaitGoal("exact");

        page.navigate(teacher.url());
        assertThat(page.locator("h1")).hasText("Sign in");
        page.close();
    }

    @Test
    void anEditThatBringsBackHiddenWorkSaysSo() {
        openDraft(false);
        write(teacher, exercises(1, 2));
        press(teacher, "Publish");
        confirmPublishing();
        LessonDriver.open(browsers.desktop(), server, lessonId, "exercise-1")
                .answer("q", "1")
                .awaitCredit("q", "earned");
        write(teacher, exercises(2));
        press(teacher, "Publish");
        confirmPublishing();

        write(teacher, exercises(1, 2));
        press(teacher, "Publish");

        assertThat(teacher.locator(".studio-impact"))
                .containsText("“Exercise 1” was removed earlier. The work that 1 student did on it comes back.");
        Browsers.screenshot(teacher, "studio-returning");
    }

    @Test
    void exercisesThatAreNumberedAfreshAreFollowedAndNoTwoGetOneTarget() {
        openDraft(false);
        write(teacher, exercises(1, 2, 3));
        press(teacher, "Publish");
        confirmPublishing();

        write(teacher, exercises(9, 1, 2, 3));
        press(teacher, "Publish");
        Locator choices = teacher.locator(".studio-impact vaadin-select-value-button");
        assertThat(choices).containsText(new String[] {"Exercise 2", "Exercise 3", "Exercise 4"});
        Browsers.screenshot(teacher, "studio-renumbered");
        choices.first().click();
        press(teacher, "Renamed to “Exercise 3” (#exercise-3): keep their work", AriaRole.OPTION);

        assertThat(choices).containsText(new String[] {"Exercise 3", "Still “Exercise 2”", "Exercise 4"});
        confirmPublishing();
    }

    @Test
    void aConflictWithAnotherPageLosesNeitherText() {
        openDraft(true);
        Page other = teacher.context().newPage();
        other.navigate(teacher.url());
        write(other, "# From the other page\n");
        other.close();

        type(teacher, "# From this page\n");
        assertThat(teacher.locator(".studio-conflict")).containsText("Ada has changed this draft");
        // The server does not have this text, so only the browser's backup can bring it back.
        teacher.reload();
        assertThat(teacher.locator("pinion-editor .cm-content")).containsText("From this page");
        press(teacher, "Compare and choose");
        assertThat(teacher.locator("pinion-diff .cm-deletedChunk")).containsText("From the other page");
        press(teacher, "Keep mine");
        awaitSaved(teacher);

        press(teacher, "History");
        assertThat(teacher.locator("pinion-diff .cm-deletedChunk")).containsText("From the other page");
        teacher.getByRole(AriaRole.OPTION, named("Published").setExact(false))
                .last()
                .click();
        assertThat(teacher.locator("pinion-diff .cm-deletedChunk")).containsText("Spin it");
        Browsers.screenshot(teacher, "studio-history");
        press(teacher, "Restore this text");
        assertThat(preview).containsText("Turn the gear");
    }

    @Test
    void aLessonWithImagesIsExportedAndImported() {
        openDraft(true);
        teacher.waitForFileChooser(() -> press(teacher, "Add image"))
                .setFiles(new FilePayload("Dot.svg", "image/svg+xml", SVG.getBytes(UTF_8)));
        assertThat(preview.locator("img")).hasJSProperty("naturalWidth", 60);
        Page alone = teacher.context().newPage();
        alone.navigate(server.url("/" + preview.locator("img").getAttribute("src")));
        assertEquals(false, alone.evaluate("'ran' in window"));
        alone.close();

        teacher.locator("pinion-editor .cm-content").press("Control+End");
        teacher.locator("pinion-editor .cm-content").evaluate("""
                (editor, svg) => {
                  const clipboardData = new DataTransfer();
                  clipboardData.items.add(new File([svg], 'pasted.svg'));
                  editor.dispatchEvent(new ClipboardEvent('paste', { clipboardData, bubbles: true }));
                }""", SVG);
        assertThat(preview.locator("img[src$='pasted.svg']")).hasJSProperty("naturalWidth", 60);

        press(teacher, "More", AriaRole.MENUITEM);
        Download zip = teacher.waitForDownload(() -> press(teacher, "Export as .zip, with images", AriaRole.MENUITEM));
        assertEquals(lessonId + ".zip", zip.suggestedFilename());

        AccountForms.link(teacher, "Studio").click();

        assertThat(teacher.locator(".studio-badge")).hasText("Changed since publishing");
        Browsers.assertAccessible(teacher);
        Browsers.screenshot(teacher, "studio-list");

        press(teacher, "Import");
        upload("huge.md", new byte[2 << 20]);
        assertThat(teacher.locator(".studio-refusal")).containsText("larger than the limit of 1 MB");
        upload(lessonId + ".zip", contents(zip));
        assertThat(preview.locator("img").first()).hasJSProperty("naturalWidth", 60);
        assertThat(teacher.locator("pinion-editor footer"))
                .containsText("another lesson already has the id '" + lessonId + "'");

        teacher.setViewportSize(390, 844);
        Browsers.screenshot(teacher, "studio-phone");
        assertTrue((Boolean) teacher.evaluate("document.documentElement.scrollWidth <= innerWidth"));
    }

    @Test
    void aDraftIsUnpublishedDuplicatedAndDeletedAndABrokenFileIsListed(CapturedOutput log) throws IOException {
        Files.writeString(server.testLessons().resolve("slip.md"), "```scene\ngravty: [0, 0]\n```\n");
        Files.writeString(
                server.testLessons().resolve("typo.md"), "---\ntitle:Timing\n---\n```qestion\nask: Why?\n```");
        openDraft(true);
        fromMore(teacher, "Unpublish");
        press(teacher, "Unpublish");
        assertThat(teacher.locator(".studio-bar .studio-badge")).hasText("Not published");
        fromMore(teacher, "Duplicate");
        assertThat(teacher.getByText("You are now editing the copy")).isVisible();
        await().until(() -> log.getAll().contains("typo.md is not being served"));
        fromMore(teacher, "Delete");
        press(teacher, "Delete");
        assertThat(teacher.locator(".studio-badge")).hasCount(1);
        assertThat(teacher.locator(".studio-broken")).containsText(Pattern.compile("slip.md.*Line 2.*'gravity'"));
        assertThat(teacher.locator(".studio-broken")).containsText(Pattern.compile("typo.md.*Line 2.*Line 4.*qestion"));
        Browsers.screenshot(teacher, "studio-broken-files");
        Browsers.assertAccessible(teacher);
        press(teacher, "Duplicate to edit: First gears");
        StageDriver.on(teacher, "meet").awaitTick(1);
    }

    @Test
    void anOwnerIsToldThatALessonNoLongerPassesUntilTheyHaveMendedIt() {
        Drafts drafts = server.service(Drafts.class);
        Draft draft = drafts.create(ada, title);
        var change = new EngineChange(server::service);
        change.publishedEarlier(drafts.save(
                ada,
                draft.id(),
                draft.version(),
                lesson.replace("duration: 60", "duration: 1").replace("rate - 0.5", "9")));
        change.proveAgain();
        Locator notice = teacher.locator(".studio-failed");

        teacher.navigate(server.url("/studio"));
        assertThat(teacher.locator(".studio-badge")).hasText("No longer passes");
        assertThat(notice).containsText(Pattern.compile("Students still get it.*Line 17 the solution does not meet"));
        Browsers.screenshot(teacher, "studio-no-longer-passes");
        teacher.locator("a[href$='" + draft.id() + "']").click();
        StageDriver.on(teacher, "spin");
        assertThat(notice).containsText("Line 17");
        Browsers.screenshot(teacher, "studio-editor-no-longer-passes");
        Browsers.assertAccessible(teacher);

        write(teacher, "# " + title + "\nMended.");
        press(teacher, "Publish");
        confirmPublishing();
        assertThat(notice).hasCount(0);
    }

    private void openDraft(boolean published) {
        Drafts drafts = server.service(Drafts.class);
        Draft draft = drafts.create(ada, title);
        drafts.save(ada, draft.id(), draft.version(), lesson);
        if (published) {
            Publisher publisher = server.service(Publisher.class);
            publisher.publish(ada, publisher.review(ada, draft.id(), step -> {}), () -> {});
        }
        teacher.navigate(server.url("/studio/" + draft.id()));
        StageDriver.on(teacher, "spin");
    }

    private void confirmPublishing() {
        press(teacher, "Publish now");
        assertThat(teacher.locator(".studio-badge")).hasText("Published");
        press(teacher, "Close");
    }

    private void upload(String name, byte[] content) {
        teacher.locator("vaadin-upload input")
                .setInputFiles(new FilePayload(name, "application/octet-stream", content));
    }

    private static String exercises(int... answers) {
        return IntStream.range(0, answers.length)
                .mapToObj(i -> "## Exercise %d\n```question\n{id: q, type: number, ask: Type %2$d, answer: %2$d}\n```\n"
                        .formatted(i + 1, answers[i]))
                .collect(Collectors.joining());
    }
}
