package dev.pinion.ui.dashboard;

import com.microsoft.playwright.Locator;
import com.microsoft.playwright.Page;
import com.microsoft.playwright.options.AriaRole;

/** Finds the dashboard's buttons and tabs by their words. */
final class Clicks {
    private Clicks() {}

    static void press(Page page, String button) {
        page.getByRole(
                        AriaRole.BUTTON,
                        new Page.GetByRoleOptions().setName(button).setExact(true))
                .click();
    }

    static Locator tab(Page page, String label) {
        return page.locator(".dash-tabs").getByText(label);
    }
}
