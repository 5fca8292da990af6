package dev.pinion.testing;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;

import com.microsoft.playwright.Locator;
import com.microsoft.playwright.Page;
import com.microsoft.playwright.options.AriaRole;

/** Fills in the account pages as a person would. */
public final class AccountForms {
    public static final String PASSWORD = "turning gears";

    private AccountForms() {}

    /** Follows the header's link, and ends back on the page where it began. */
    public static void signUp(Page page, String username, String displayName) {
        link(page, "Sign up").click();
        register(page, username, displayName);
        assertSignedIn(page, displayName);
    }

    /** Follows the header's link, and ends back on the page where it began. */
    public static void signIn(Page page, String username) {
        link(page, "Sign in").click();
        enter(page, username, PASSWORD);
        assertThat(name(page)).isVisible();
    }

    /** Answers “Is this your work?”, and waits until that page has gone. */
    public static void claimWork(Page page) {
        page.getByText("Yes, add it to my account").click();
        assertThat(page.locator(".site-work")).hasCount(0);
    }

    public static void signOut(Page page) {
        choose(page, "Sign out");
        assertThat(page.locator("h1")).hasText("Sign in");
    }

    /** Submits the sign-up or set-up form that is open. */
    public static void register(Page page, String username, String displayName) {
        entry(page, "Your name").fill(displayName);
        enter(page, username, PASSWORD);
    }

    /** Submits the sign-in form that is open. */
    public static void enter(Page page, String username, String password) {
        entry(page, "Username").fill(username);
        entry(page, "Password").fill(password);
        entry(page, "Password").press("Enter");
    }

    /** Picks from the account menu. */
    public static void choose(Page page, String item) {
        name(page).click();
        page.getByRole(AriaRole.MENUITEM, new Page.GetByRoleOptions().setName(item))
                .click();
    }

    public static void assertSignedIn(Page page, String displayName) {
        assertThat(name(page)).hasText(displayName);
    }

    public static Locator entry(Page page, String label) {
        return page.getByLabel(label, new Page.GetByLabelOptions().setExact(true));
    }

    public static Locator link(Page page, String text) {
        return page.locator(".site-header").getByRole(AriaRole.LINK, new Locator.GetByRoleOptions().setName(text));
    }

    private static Locator name(Page page) {
        return page.locator(".site-name");
    }
}
