package dev.pinion.lesson;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;
import static org.junit.jupiter.api.Assertions.assertEquals;

import com.microsoft.playwright.Locator;
import com.microsoft.playwright.Page;
import com.microsoft.playwright.Route;
import com.microsoft.playwright.options.ColorScheme;
import dev.pinion.testing.Browsers;
import dev.pinion.testing.Server;
import java.util.List;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;

/** The {@code <pinion-prose>} element in Chromium, on a page that holds nothing else. */
class ProseIT {
    private static final String PAGE = """
            <!doctype html><html lang="en"><meta charset="utf-8"><title>Prose</title><base href="/">
            <meta name="viewport" content="width=device-width">
            <link rel="stylesheet" href="widgets/site.css"><link rel="stylesheet" href="widgets/prose.css">
            <script type="module" src="widgets/prose.js"></script>
            <main style="max-width: 38rem; margin: auto; padding: 1rem"><pinion-prose>%s</pinion-prose></main>""";

    private static final String ESSAY = """
            Rims move together, so $\\omega_B = -\\omega_A \\, r_A / r_B$.[^slip] See [the gear](https://example.org) or `spin`.

            $$ E = \\tfrac12 m_1 v_1^2 + \\tfrac12 m_2 v_2^2 + \\tfrac12 I_1 \\omega_1^2 + \\tfrac12 I_2 \\omega_2^2 + m_1 g y_1 + m_2 g y_2 $$

            ### In code

            ```java
            // Equal rim speeds
            float spinOfB(float spinOfA, float radiusOfA, float radiusOfB) { return -1f * spinOfA; }
            ```

            | Quantity | Symbol | Unit | Conserved | Measured | Typical |
            |---|---|---|---|---|--:|
            | Momentum | $p$ | kg m/s | Always | Indirectly | 12.5 |
            | Spin | $\\omega$ | rad/s | No | Directly | 3.0 |

            > [!WARNING]
            > Teeth are only drawn.

            ::: solution
            Twice as slow.
            :::

            - [x] Start the motor
            - [ ] Mend $\\frac{1$ and $\\href{https://example.org/tex}{x}$

            [^slip]: Unless they slip.
            """;

    @RegisterExtension
    final Browsers browsers = new Browsers();

    private static Page show(Page page, String markdown) {
        String address = Server.shared().url("/prose-under-test");
        String html = PAGE.formatted(TestLesson.of(markdown).html());
        page.route(
                address,
                route -> route.fulfill(
                        new Route.FulfillOptions().setContentType("text/html").setBody(html)));
        page.navigate(address);
        return page;
    }

    @Test
    void mathsIsTypesetAndCodeIsHighlightedAndCopied() {
        Page page = show(browsers.desktop(), ESSAY);
        assertThat(page.locator(".math.display .katex-display")).isVisible();
        assertThat(page.locator(".bad-tex")).hasText("\\frac{1");
        assertThat(page.locator(".math a")).hasCount(0);
        assertThat(page.locator(".hljs-comment")).hasText("// Equal rim speeds");
        Browsers.screenshot(page, "prose-desktop");
        Browsers.assertAccessible(page);

        page.context().grantPermissions(List.of("clipboard-read", "clipboard-write"));
        page.locator(".copy").click();
        assertThat(page.locator(".copy")).hasText("Copied");
        assertEquals(page.locator("pre").textContent(), page.evaluate("navigator.clipboard.readText()"));

        page.locator(".footnote-ref a").click();
        assertThat(page.locator("#fn-slip")).isFocused();
        assertThat(page).hasURL(Pattern.compile("prose-under-test$"));
    }

    @Test
    void wideThingsScrollByKeyboardOnAPhone() {
        Page page = show(browsers.phone(ColorScheme.DARK), ESSAY);
        assertThat(page.locator(".math.display .katex")).isVisible();
        for (Locator wide : page.locator(".math.display, pre, .table-scroll").all()) {
            assertThat(wide).hasAttribute("tabindex", "0");
        }
        assertEquals(390, page.evaluate("document.documentElement.scrollWidth"));
        Browsers.screenshot(page, "prose-phone-dark");
        Browsers.assertAccessible(page);
    }

    @Test
    void theTypesetterLoadsOnlyOnceThereIsMaths() {
        Page page = show(browsers.desktop(), "Only words.");
        String downloads =
                "performance.getEntriesByType('resource').filter(r => /maths|highlight/.test(r.name)).length";
        page.evaluate("customElements.whenDefined('pinion-prose').then(() => {})");
        assertEquals(0, page.evaluate(downloads));

        page.locator("pinion-prose")
                .evaluate(
                        "(prose, html) => { prose.innerHTML = html; }",
                        TestLesson.of("Now $x^2$.").html());
        assertThat(page.locator(".katex")).isVisible();
        assertEquals(1, page.evaluate(downloads));
    }
}
