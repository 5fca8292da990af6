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
import static org.assertj.core.api.Assertions.assertThat;

import com.microsoft.playwright.BrowserContext.ClearCookiesOptions;
import com.microsoft.playwright.Locator;
import com.microsoft.playwright.Page;
import com.microsoft.playwright.Route;
import com.microsoft.playwright.assertions.LocatorAssertions.IsInViewportOptions;
import com.microsoft.playwright.options.AriaRole;
import com.microsoft.playwright.options.FilePayload;
import dev.pinion.account.Account;
import dev.pinion.account.Role;
import dev.pinion.catalog.Draft;
import dev.pinion.catalog.Drafts;
import dev.pinion.catalog.LessonArchive;
import dev.pinion.testing.Browsers;
import dev.pinion.testing.Server;
import dev.pinion.ui.AccountCookie;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.regex.Pattern;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;

/** What becomes of a teacher's typing, images and clicks when there are two tabs, no server or an unsteady hand. */
class DraftEditingIT {
    private static final String SVG = "<svg xmlns='http://www.w3.org/2000/svg' width='9' height='9'/>";
    private static final Pattern CLICKS_AND_EDITS = Pattern.compile("v-r=uidl");
    private static final AtomicInteger TESTS = new AtomicInteger();

    @AutoClose
    private static final Server server = Server.startWithTestLessons();

    @RegisterExtension
    final Browsers browsers = new Browsers();

    private final Account ada = server.person("ada" + TESTS.incrementAndGet(), "Ada", Role.TEACHER);
    private final Page page = server.signIn(browsers.desktop(), ada);
    private final String id = drafts().add(
                    ada,
                    new LessonArchive(
                            "notes",
                            "---\norder: 1\n---\n# Notes\n\n## One\n\nFirst.\n\n## Two\n\nSecond.\n",
                            Map.of()))
            .id();

    @Test
    void whatTwoTabsTypeWhileTheServerIsDownIsAllKept() {
        Page other = open(page.context().newPage());
        Page closed = open(page.context().newPage());
        open(page);
        server.stop();
        type(page, "Left");
        type(other, "Right");
        type(closed, "Closed");
        closed.close();
        assertThat(exported(other, "Export as .md")).asString(UTF_8).isEqualTo("Right");
        page.navigate("about:blank");
        other.navigate("about:blank");
        server.restart();

        awaitSaved(open(page));
        assertThat(text(page)).hasText("Left");
        assertThat(page.locator(".studio-recovered")).containsText("now in History");
        assertThat(open(other).locator(".studio-conflict")).containsText("Ada has changed this draft");
        assertThat(text(other)).hasText("Right");

        type(other, "Right, under the banner");
        write(page, "Left again");
        other.reload();
        assertThat(text(other)).hasText("Right, under the banner");
        assertThat(other.locator(".studio-conflict")).isVisible();
        assertThat(history()).contains("Right, under the banner", "Closed");
        Browsers.screenshot(page, "studio-recovered");

        press(other, "Compare and choose");
        press(other, "Take theirs");
        assertThat(text(other)).hasText("Left again");
        assertThat(other.getByRole(AriaRole.DIALOG)).hasCount(0);
        text(other).press("Control+z");
        text(other).press("Control+End");
        other.keyboard().type("!");
        awaitSaved(other);
        assertThat(stored()).isEqualTo("Left again!");

        assertThat(page.locator(".studio-recovered")).isVisible();
        type(page, "Left at last");
        press(page, "Compare and choose");
        press(page, "Keep mine");
        assertThat(page.locator(".studio-recovered")).isEmpty();
    }

    @Test
    void typingThatCrossesAChoiceOnItsWayIsKept() throws IOException {
        open(page);
        drafts().save(ada, id, 1, "Theirs");
        type(page, "Mine");
        byte[] zip = exported(page, "Export as .zip, with images");
        assertThat(LessonArchive.read("a.zip", new ByteArrayInputStream(zip), remark -> {})
                        .text())
                .isEqualTo("Mine");
        press(page, "Compare and choose");
        page.getByText("Take theirs").waitFor();

        List<Route> held = holdRequests();
        press(page, "Take theirs");
        // The dialog stops typing, but not an image that is still being added.
        page.getByRole(AriaRole.DIALOG).evaluate("dialog => dialog.remove()");
        type(page, "Mine, typed on");
        text(page).blur();
        release(held);

        assertThat(page.locator(".studio-recovered")).isVisible();
        assertThat(text(page)).hasText("Theirs");
        assertThat(stored()).isEqualTo("Theirs");
        assertThat(history()).containsExactly("Mine, typed on", "Mine");
        page.setViewportSize(390, 844);
        Browsers.screenshot(page, "studio-recovered-phone");
        press(page, "Show it");
        assertThat(page.getByRole(AriaRole.OPTION).first()).containsText("Typed, but not saved");
    }

    @Test
    void aStaleTabTakesTheNewerTextAndADeletedDraftsTextCanBeSavedAnew() {
        open(page);
        drafts().save(ada, id, 1, "Newer");
        press(page, "Publish");
        assertThat(text(page)).hasText("Newer");
        assertThat(page.locator(".studio-conflict")).isEmpty();
        assertThat(history()).isEmpty();
        press(page, "Dismiss");

        Page closed = open(page.context().newPage());
        drafts().delete(ada, id);
        type(closed, "# Closed");
        assertThat(closed.locator(".studio-conflict")).containsText("has been deleted");
        closed.close();
        type(page, "# Open");
        assertThat(page.locator(".studio-conflict")).containsText("has been deleted");
        page.locator(".site-header").evaluate("""
                header => header.insertAdjacentHTML('beforebegin', '<p class="site-demo">A banner</p>')""");
        for (int width : List.of(390, 1300)) {
            page.setViewportSize(width, 800);
            assertThat(page.locator(".studio-saving")).isInViewport(new IsInViewportOptions().setRatio(1));
            Browsers.screenshot(page, "studio-deleted-" + width);
        }
        press(page, "Save as a new draft");
        assertThat(page.locator(".studio-bar h1")).hasText("Open");

        press(page, "Studio", AriaRole.LINK);
        assertThat(page.locator(".studio-home .studio-recovered")).containsText("“Closed”");
        Browsers.screenshot(page, "studio-orphaned");
        press(page, "Save as a new draft");
        assertThat(text(page)).hasText("# Closed");
        assertThat(drafts().editableBy(ada)).extracting(Draft::text).containsExactly("# Closed", "# Open");
    }

    @Test
    void textTypedAfterASignInHasEndedWaitsForItsAuthorAlone() {
        open(page);
        // Otherwise the click into the text could lead to the sign-in page before anything is typed.
        List<Route> held = holdRequests();
        page.context().clearCookies(new ClearCookiesOptions().setName(AccountCookie.NAME));
        type(page, "Private");
        release(held);
        assertThat(page.locator("h1")).hasText("Sign in");

        open(server.signIn(page, server.admin()));
        assertThat(text(page)).containsText("First.");
        assertThat(history()).isEmpty();

        page.navigate("about:blank");
        awaitSaved(open(server.signIn(page, ada)));
        assertThat(stored()).isEqualTo("Private");
    }

    @Test
    void imagesAndStartersLandWhereTheyBelong() {
        open(page);
        page.waitForFileChooser(() -> press(page, "Add image"))
                .setFiles(new FilePayload("added.svg", "image/svg+xml", SVG.getBytes(UTF_8)));
        assertThat(page.locator(".studio-preview img")).hasJSProperty("naturalWidth", 9);

        List<Route> held = holdRequests();
        page.locator(".cm-line:text-is('Second.')").evaluate("""
                (line, svg) => {
                  const dataTransfer = new DataTransfer();
                  for (const name of ['a.svg', 'b.svg']) dataTransfer.items.add(new File([svg], name));
                  const { x, y } = line.getBoundingClientRect();
                  line.dispatchEvent(new DragEvent('drop', { dataTransfer, clientX: x + 9, clientY: y + 5, bubbles: true }));
                }""", SVG);
        page.keyboard().insertText("A description that is typed while the others are on their way");
        release(held);
        assertThat(text(page)).containsText("b.svg");
        text(page).press("Control+Home");
        press(page, "Insert", AriaRole.MENUITEM);
        press(page, "Question", AriaRole.MENUITEM);
        press(page, "Number", AriaRole.MENUITEM);
        assertThat(text(page)).containsText("id: momentum");
        awaitSaved(page);

        assertThat(stored())
                .startsWith("---\norder: 1\n---\n# Notes\n\n## One\n\n![A description")
                .contains("way](added.svg)\n\nFirst.\n\n```question", "```\n\n## Two")
                .endsWith("Second.\n\n![Describe the image](a.svg)\n\n![Describe the image](b.svg)\n");
        assertThat(page.locator("pinion-editor footer")).containsText("No errors");
    }

    @Test
    void aDoubleClickMakesOneDraftAndSpendsOneHintOrTry() {
        page.navigate(server.url("/studio"));
        page.getByRole(AriaRole.BUTTON, named("Duplicate to edit: First gears")).dblclick();
        assertThat(page.locator(".studio-bar h1")).hasText("First gears (copy)");
        assertThat(drafts().editableBy(ada)).extracting(Draft::title).containsExactly("First gears (copy)", "Notes");

        write(page, """
                ## Sum
                ```question
                {id: sum, type: number, ask: Two and two?, answer: 4, attempts: 2, hints: [A, B, C, D]}
                ```
                """);
        Locator question = page.locator("[data-question=sum]");
        question.locator("input").fill("5");
        question.getByText("Check").dblclick();
        question.getByText("Get a hint").dblclick();
        question.getByText("Next hint").click();
        question.locator("input").fill("4");
        question.getByText("Check").click();
        assertThat(question).hasAttribute("data-credit", "earned");
        assertThat(question.locator(".task-hint")).hasCount(2);
    }

    private Page open(Page tab) {
        tab.navigate(server.url("/studio/" + id));
        text(tab).waitFor();
        return tab;
    }

    /** As a slow connection would. */
    private List<Route> holdRequests() {
        var held = new ArrayList<Route>();
        page.route(CLICKS_AND_EDITS, route -> {
            if (held.isEmpty()) {
                held.add(route);
            } else {
                route.resume();
            }
        });
        return held;
    }

    private void release(List<Route> held) {
        page.waitForCondition(() -> !held.isEmpty());
        held.getFirst().resume();
    }

    private String stored() {
        return drafts().get(ada, id).text();
    }

    private List<String> history() {
        return drafts().history(ada, id).stream()
                .map(entry -> drafts().pastText(ada, id, entry.id()))
                .toList();
    }

    private static byte[] exported(Page tab, String item) {
        return contents(tab.waitForDownload(() -> fromMore(tab, item)));
    }

    private static Locator text(Page tab) {
        return tab.locator("pinion-editor .cm-content");
    }

    private static Drafts drafts() {
        return server.service(Drafts.class);
    }
}
