package dev.pinion.testing;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;

import com.microsoft.playwright.Download;
import com.microsoft.playwright.Locator;
import com.microsoft.playwright.Page;
import java.util.regex.Pattern;

/** What a student or a teacher does with the playground on a page. */
public final class PlaygroundDriver {
    private final Page page;

    private PlaygroundDriver(Page page) {
        this.page = page;
    }

    public static PlaygroundDriver on(Page page) {
        return new PlaygroundDriver(page).awaitState("idle");
    }

    public static PlaygroundDriver open(Page page, Server server, String lessonId, String stepId) {
        LessonDriver.open(page, server, lessonId, stepId);
        return on(page);
    }

    public Page page() {
        return page;
    }

    public Locator element() {
        return page.locator("pinion-playground");
    }

    /** It holds only the lines that are in sight, or nearly so. */
    public Locator editor() {
        return element().locator(".cm-content");
    }

    /** One of run, stop, start-over or download. */
    public Locator button(String action) {
        return element().locator("[data-action=" + action + "]");
    }

    public Locator canvas() {
        return element().frameLocator("iframe").locator("canvas");
    }

    public Locator log() {
        return element().locator(".playground-log");
    }

    public Locator problem() {
        return element().locator(".playground-problem");
    }

    /** Each has {@code data-passed}. */
    public Locator checks() {
        return element().locator(".playground-checks li");
    }

    /** Replaces all of the code. */
    public PlaygroundDriver write(String code) {
        editor().press("Control+a");
        page.keyboard().press("Delete");
        page.keyboard().insertText(code);
        return this;
    }

    public PlaygroundDriver run() {
        button("run").click();
        return this;
    }

    public PlaygroundDriver run(String code) {
        return write(code).run();
    }

    public Download download() {
        return page.waitForDownload(() -> button("download").click());
    }

    /** One of idle, starting, running, stopped or failed. */
    public PlaygroundDriver awaitState(String state) {
        assertThat(element()).hasAttribute("data-state", state);
        return this;
    }

    /** One of saved, unsaved, too-long or conflict. */
    public PlaygroundDriver awaitSaving(String saving) {
        assertThat(element()).hasAttribute("data-saving", saving);
        return this;
    }

    public PlaygroundDriver awaitChecks(int passed, int of) {
        assertThat(element().locator(".playground-checks [role=status]"))
                .hasText(Pattern.compile("^" + passed + " of " + of + " "));
        return this;
    }
}
