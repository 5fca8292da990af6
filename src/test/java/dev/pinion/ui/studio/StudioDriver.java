package dev.pinion.ui.studio;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;

import com.microsoft.playwright.Download;
import com.microsoft.playwright.Page;
import com.microsoft.playwright.Page.GetByRoleOptions;
import com.microsoft.playwright.options.AriaRole;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;

/** What a teacher does on the studio's pages. */
final class StudioDriver {
    private StudioDriver() {}

    static void fromMore(Page page, String item) {
        press(page, "More", AriaRole.MENUITEM);
        press(page, item, AriaRole.MENUITEM);
    }

    static byte[] contents(Download download) {
        try {
            return Files.readAllBytes(download.path());
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    static void write(Page page, String text) {
        type(page, text);
        awaitSaved(page);
    }

    static void type(Page page, String text) {
        page.locator("pinion-editor .cm-content").click();
        page.keyboard().press("Control+a");
        page.keyboard().press("Delete");
        page.keyboard().insertText(text);
    }

    static void awaitSaved(Page page) {
        assertThat(page.locator("pinion-editor")).hasAttribute("data-saving", "saved");
    }

    static void press(Page page, String name) {
        press(page, name, AriaRole.BUTTON);
    }

    static void press(Page page, String name, AriaRole role) {
        // The name of an item with a submenu includes its arrow.
        page.getByRole(role, named(name).setExact(role != AriaRole.MENUITEM)).click();
    }

    static GetByRoleOptions named(String name) {
        return new GetByRoleOptions().setName(name).setExact(true);
    }
}
