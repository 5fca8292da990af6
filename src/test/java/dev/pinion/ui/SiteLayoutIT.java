package dev.pinion.ui;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;
import static org.assertj.core.api.Assertions.assertThat;

import com.microsoft.playwright.Page;
import com.microsoft.playwright.options.ColorScheme;
import dev.pinion.testing.AccountForms;
import dev.pinion.testing.Browsers;
import dev.pinion.testing.Server;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;

class SiteLayoutIT {
    @RegisterExtension
    final Browsers browsers = new Browsers();

    private final Server server = Server.shared();

    @Test
    void aChosenThemeOverridesTheSystemsAndAppliesBeforeAnyScriptLoads() {
        Page page = browsers.desktop(ColorScheme.DARK);
        page.navigate(server.url("/sign-in"));
        assertThat(page.locator("h1")).hasText("Sign in");
        Browsers.screenshot(page, "sign-in-dark");
        String dark = paper(page);

        page.getByLabel("Switch to light").click();
        String light = paper(page);
        page.route("**/*.js", route -> route.abort());
        page.reload();

        assertThat(paper(page)).isEqualTo(light).isNotEqualTo(dark);
    }

    @Test
    void anUnknownAddressLeadsBackToTheLessons() {
        Page page = browsers.desktop();
        page.navigate(server.url("/no/such/page"));
        assertThat(page.locator("h1")).hasText("Page not found");
        Browsers.screenshot(page, "not-found");
        Browsers.assertAccessible(page);

        page.keyboard().press("Tab");
        assertThat(page.getByText("Skip to content")).isFocused();
        page.keyboard().press("Enter");
        assertThat(page.locator("main")).isFocused();
        page.keyboard().press("Tab");
        page.keyboard().press("Enter");

        assertThat(page).hasURL(server.url("/"));
    }

    @Test
    void aLongNameFitsAPhone() {
        String name = "Maria Gaetana Agnesi of the University of Bologna";
        Page page = browsers.phone();
        page.navigate(server.url("/password"));
        page.getByText("Create an account").tap();
        AccountForms.register(page, "agnesi", name);
        AccountForms.assertSignedIn(page, name);

        page.locator(".site-name").tap();

        assertThat(page.getByText("Sign out")).isInViewport();
        Browsers.screenshot(page, "account-menu-phone");
        assertThat(page.evaluate("document.documentElement.scrollWidth")).isEqualTo(390);
    }

    private static String paper(Page page) {
        return (String) page.evaluate("getComputedStyle(document.body).backgroundColor");
    }
}
