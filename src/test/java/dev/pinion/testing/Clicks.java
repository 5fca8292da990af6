package dev.pinion.testing;

import com.microsoft.playwright.Locator;
import com.microsoft.playwright.Page;
import com.microsoft.playwright.options.AriaRole;

/** Finds the dashboard's buttons and tabs by their words. */
public final class Clicks {
    private Clicks() {}

    public static void press(Page page, String button) {
        page.getByRole(
                        AriaRole.BUTTON,
                        new Page.GetByRoleOptions().setName(button).setExact(true))
                .click();
    }

    public static Locator tab(Page page, String label) {
        return page.locator(".dash-tabs").getByText(label);
    }
}
