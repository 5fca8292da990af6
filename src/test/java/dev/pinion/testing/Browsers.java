package dev.pinion.testing;

import static org.assertj.core.api.Assertions.assertThat;

import com.deque.html.axecore.playwright.AxeBuilder;
import com.microsoft.playwright.Browser;
import com.microsoft.playwright.Browser.NewContextOptions;
import com.microsoft.playwright.BrowserContext;
import com.microsoft.playwright.BrowserType.LaunchOptions;
import com.microsoft.playwright.Page;
import com.microsoft.playwright.Playwright;
import com.microsoft.playwright.assertions.PlaywrightAssertions;
import com.microsoft.playwright.options.ColorScheme;
import com.microsoft.playwright.options.ScreenshotAnimations;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.extension.AfterEachCallback;
import org.junit.jupiter.api.extension.ExtensionContext;

/**
 * Opens pages in the Chromium that the thread's tests share, each as a different visitor with no cookies. Declare it as
 * {@code @RegisterExtension final Browsers browsers = new Browsers();}
 *
 * <p>A test fails if one of its pages throws an error, breaks the site's content policy or asks another host for anything. A test that fails leaves a
 * picture of each page in {@code target/screenshots}.
 */
public final class Browsers implements AfterEachCallback {
    /** Generous, for a busy machine. Only a failing test waits this long. */
    private static final double TIMEOUT_MS = 30_000;

    private static final Pattern OTHER_HOST = Pattern.compile("(http|ws)s?://(?!(127\\.0\\.0\\.1|localhost)[:/]).*");

    /** Pages here live for seconds, so optimising their scripts and emulating a graphics card cost more than they save. */
    private static final List<String> FRUGAL = List.of(
            "--disable-gpu",
            "--in-process-gpu",
            "--js-flags=--no-turbofan --single-threaded-gc --min-semi-space-size=32");

    /** Painting in software takes half a core at 60 frames a second, so pages get about 10 unless a test is about frames. */
    private static final String FEWER_FRAMES = """
            const nextFrame = requestAnimationFrame.bind(window);
            const callbacks = new Map();
            let [lastId, lastFrame, waiting] = [0, -Infinity, false];
            const frame = now => {
              [lastFrame, waiting] = [now, false];
              for (const [id, callback] of [...callbacks]) if (callbacks.delete(id)) callback(now);
            };
            window.requestAnimationFrame = callback => {
              if (!waiting) setTimeout(() => nextFrame(frame), Math.max(0, lastFrame + 85 - performance.now()));
              waiting = true;
              callbacks.set(++lastId, callback);
              return lastId;
            };
            window.cancelAnimationFrame = id => callbacks.delete(id);""";

    /** So a request to any other host fails, and is seen without following every request. */
    private static final String LOOPBACK_ONLY =
            "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1, EXCLUDE localhost";

    /** As in Safari. A test's LMS is at localhost, which to a browser is another site than 127.0.0.1. */
    private static final String NO_THIRD_PARTY_COOKIES = "--test-third-party-cookie-phaseout";

    private static final String AXE = AxeBuilder.getAxeScript();

    /** Run directly, because the builder loads axe anew for each check, and again in a second page. */
    private static final String VIOLATIONS = """
            async () => {
              // Contrast is judged on the colours that a transition ends with.
              document.getAnimations().filter(each => each instanceof CSSTransition).forEach(each => each.finish());
              const runOnly = ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa"];
              const { violations } = await axe.run({ runOnly, resultTypes: ["violations"] });
              return violations.map(rule => `${rule.help}: ${rule.nodes.map(node => node.html)}`);
            }""";

    /** Playwright is for one thread only. */
    private static final ThreadLocal<Browser> CHROMIUM = ThreadLocal.withInitial(Browsers::launch);

    private final List<BrowserContext> visitors = new ArrayList<>();
    private final List<String> problems = new ArrayList<>();

    private boolean everyFrame;

    /** For tests and benchmarks of what is drawn in each frame. */
    public static Browsers withEveryFrame() {
        var browsers = new Browsers();
        browsers.everyFrame = true;
        return browsers;
    }

    public Page desktop() {
        return desktop(ColorScheme.LIGHT);
    }

    public Page desktop(ColorScheme scheme) {
        return open(new NewContextOptions().setViewportSize(1366, 860).setColorScheme(scheme));
    }

    public Page phone() {
        return phone(ColorScheme.LIGHT);
    }

    /** A touch screen, 390 pixels wide. */
    public Page phone(ColorScheme scheme) {
        return open(new NewContextOptions()
                .setViewportSize(390, 844)
                .setDeviceScaleFactor(2)
                .setIsMobile(true)
                .setHasTouch(true)
                .setColorScheme(scheme));
    }

    /** A touch screen, 820 pixels wide. */
    public Page tablet() {
        return open(new NewContextOptions()
                .setViewportSize(820, 1180)
                .setIsMobile(true)
                .setHasTouch(true));
    }

    public Page open(NewContextOptions options) {
        BrowserContext visitor = CHROMIUM.get().newContext(options);
        visitors.add(visitor);
        if (!everyFrame) {
            visitor.addInitScript("{" + FEWER_FRAMES + "}");
        }
        visitor.setDefaultTimeout(TIMEOUT_MS);
        visitor.onWebError(error -> problems.add("The page threw " + error.error()));
        visitor.onConsoleMessage(message -> {
            if (message.text().contains("Content Security Policy")) {
                problems.add(message.text());
            }
        });
        visitor.onRequestFailed(request -> noteIfForeign(request.url()));
        visitor.onPage(page -> page.onWebSocket(socket -> noteIfForeign(socket.url())));
        return visitor.newPage();
    }

    /** Saves the whole page as {@code target/screenshots/NAME.png}, unless {@code pinion.pictures} is false. */
    public static void screenshot(Page page, String name) {
        if (Boolean.parseBoolean(System.getProperty("pinion.pictures", "true"))) {
            photograph(page, name);
        }
    }

    private static void photograph(Page page, String name) {
        page.screenshot(new Page.ScreenshotOptions()
                .setPath(Path.of("target", "screenshots", name + ".png"))
                .setAnimations(ScreenshotAnimations.DISABLED)
                .setFullPage(true));
    }

    /** Fails on anything that axe finds against WCAG 2.2 at level AA. */
    public static void assertAccessible(Page page) {
        if (page.evaluate("typeof axe").equals("undefined")) {
            page.evaluate(AXE + ";null");
        }
        assertThat((List<?>) page.evaluate(VIOLATIONS))
                .as("accessibility of %s", page.url())
                .isEmpty();
    }

    @Override
    public void afterEach(ExtensionContext test) {
        try {
            if (test.getExecutionException().isPresent()) {
                photographAll("failed-" + test.getRequiredTestMethod().getName());
            }
        } finally {
            visitors.forEach(BrowserContext::close);
            visitors.clear();
        }
        assertThat(takeProblems()).as("problems in the browser").isEmpty();
    }

    /** For a test that provokes some. Those that it takes do not fail it. */
    public List<String> takeProblems() {
        List<String> found = List.copyOf(problems);
        problems.clear();
        return found;
    }

    private void photographAll(String name) {
        List<Page> pages =
                visitors.stream().flatMap(visitor -> visitor.pages().stream()).toList();
        for (int i = 0; i < pages.size(); i++) {
            photograph(pages.get(i), name + "-" + (i + 1));
        }
    }

    private void noteIfForeign(String url) {
        if (OTHER_HOST.matcher(url).matches()) {
            problems.add("The page asked another host for " + url);
        }
    }

    private static synchronized Browser launch() {
        var options = new LaunchOptions()
                .setArgs(Stream.concat(FRUGAL.stream(), Stream.of(LOOPBACK_ONLY, NO_THIRD_PARTY_COOKIES))
                        .toList());
        String installed = System.getenv("PINION_CHROMIUM");
        if (installed != null && !installed.isEmpty()) {
            options.setExecutablePath(Path.of(installed));
        }
        Playwright playwright = Playwright.create();
        Runtime.getRuntime().addShutdownHook(new Thread(playwright::close));
        PlaywrightAssertions.setDefaultAssertionTimeout(TIMEOUT_MS);
        return playwright.chromium().launch(options);
    }
}
