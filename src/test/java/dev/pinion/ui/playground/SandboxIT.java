package dev.pinion.ui.playground;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;
import static dev.pinion.testing.Browsers.assertAccessible;
import static dev.pinion.testing.Browsers.screenshot;

import com.microsoft.playwright.APIResponse;
import com.microsoft.playwright.Page;
import dev.pinion.testing.PlaygroundDriver;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.nio.channels.ServerSocketChannel;
import java.util.List;
import org.assertj.core.api.Assertions;
import org.junit.jupiter.api.Test;

/** What a student's code cannot do, to them or to the teacher who runs it. */
class SandboxIT extends PlaygroundClass {
    private static final String REACHING_OUT = """
            const [listener, site] = ["127.0.0.1:%d", "%s"];
            const url = "http://" + listener;
            const opened = (source) => new Promise((open, error) => Object.assign(source, { onopen: open, onerror: error }));
            canvas.style.background = `url(${url}/picture.png)`;
            const ways = {
              fetch: () => fetch(url, { mode: "no-cors" }),
              site: () => fetch(site, { mode: "no-cors", credentials: "include" }),
              request() { const request = new XMLHttpRequest(); request.open("GET", url, false); request.send(); },
              socket: () => opened(new WebSocket("ws://" + listener)),
              events: () => opened(new EventSource(url)),
              script: () => importScripts(url + "/a.js"),
              module: () => import(url + "/b.js"),
              font: () => new FontFace("a", `url(${url}/a.woff)`).load(),
              peer: () => new RTCPeerConnection(),
              worker: () => new Worker(URL.createObjectURL(new Blob([""]))),
              database: () => indexedDB.open("a"),
              cache: () => caches.open("a"),
              cookies: () => document.cookie.length + cookieStore,
              page: () => parent.document,
              top: () => top.location,
            };
            Promise.allSettled(Object.values(ways).map(async (way) => way())).then((results) => {
              const open = Object.keys(ways).filter((name, i) => results[i].status === "fulfilled");
              console.log("origin", origin, "tried", results.length, "open", open);
            });
            """;

    @Test
    void codeReachesNeitherTheNetworkNorCookiesNorThePage() throws IOException {
        try (var listener = ServerSocketChannel.open()) {
            listener.bind(new InetSocketAddress(InetAddress.getLoopbackAddress(), 0))
                    .configureBlocking(false);
            int port = listener.socket().getLocalPort();
            PlaygroundDriver student = adaOpens("free").run(REACHING_OUT.formatted(port, server.url("/health")));
            assertThat(student.log()).containsText("origin null tried 15 open []");
            student.awaitSaving("saved");

            PlaygroundDriver teacher = tessOpensAdasWork("free").run();
            assertThat(teacher.log()).containsText("origin null tried 15 open []");
            assertThat(teacher.log()).containsText("A playground cannot reach the network.");
            Assertions.assertThat(teacher.canvas().evaluate("""
                            () => [() => document.cookie, () => parent.document, () => localStorage].map(read => {
                              try { return read(); } catch (error) { return error.name; }
                            })"""))
                    .as("what even the frame's own script gets")
                    .isEqualTo(List.of("SecurityError", "SecurityError", "SecurityError"));
            Assertions.assertThat(listener.accept())
                    .as("a connection from the code")
                    .isNull();
            Assertions.assertThat(browsers.takeProblems())
                    .isNotEmpty()
                    .allMatch(problem -> problem.contains("Content Security Policy"));

            // The listener does hear a page that is allowed to call it.
            browsers.desktop().evaluate("port => { new WebSocket('ws://127.0.0.1:' + port) }", port);
            listener.configureBlocking(true);
            listener.socket().setSoTimeout(30_000);
            listener.socket().accept().close();
        }
    }

    @Test
    void theFrameIsSandboxedByItsOwnHeadersAndNoOtherPageMayBeFramed() {
        Page page = browsers.desktop();
        APIResponse frame = page.request().get(server.url("/widgets/sandbox.html"));

        Assertions.assertThat(frame.headers().get("content-security-policy"))
                .startsWith("sandbox allow-scripts; default-src 'none';")
                .endsWith("frame-ancestors 'self'");
        Assertions.assertThat(frame.headers()).doesNotContainKey("set-cookie");
        Assertions.assertThat(
                        page.request().get(server.url("/lessons/code/free")).headers())
                .containsEntry("x-frame-options", "DENY");
    }

    @Test
    void anEndlessLoopIsStoppedForTheStudentAndForTheirTeacher() {
        PlaygroundDriver student = adaOpens("free").write("for (let i = 0; ; i++) { console.log(i); postMessage(i); }");
        student.editor().blur();
        student.awaitSaving("saved");
        PlaygroundDriver teacher = tessOpensAdasWork("free");
        assertThat(teacher.editor()).containsText("postMessage(i)");
        assertThat(teacher.canvas()).hasCount(0);

        teacher.run();
        student.run("debugger;\nsetTimeout(() => { console.log('In'); while (true); });");
        assertThat(student.log()).hasText("In");
        student.editor().pressSequentially("// Typed");
        assertThat(student.editor()).containsText("// Typed");

        for (PlaygroundDriver playground : List.of(student, teacher)) {
            assertThat(playground.problem()).containsText("Look for a loop that never ends");
            playground.awaitState("failed");
            playground.page().waitForCondition(() -> playground.page().workers().isEmpty());
        }
        Assertions.assertThat(teacher.log().textContent().lines()).hasSizeBetween(100, 200);
        student.run("console.log('Mended');").awaitState("running");
    }

    @Test
    void codeThatTakesOverItsWorkerCannotFloodOrMarkUpThePage() {
        PlaygroundDriver playground = adaOpens("free").run("""
                Object.defineProperty(MessageEvent.prototype, "data", { get() {
                  for (;;) this.target.postMessage({ type: "log", text: "<i>".repeat(300) });
                } });""");

        assertThat(playground.problem()).hasText("Stopped: the code sent too many messages.");
        Assertions.assertThat(playground.log().textContent().lines())
                .hasSize(200)
                .allMatch(line -> line.length() == 500 && line.startsWith("<i>"));
    }

    @Test
    void aTeacherReadsTheCodeAsItChangesAndRunsItsChecks() {
        PlaygroundDriver teacher = tessOpensAdasWork("wall");
        assertThat(teacher.page().getByText("has not been changed")).isVisible();
        String starter = at("wall").step().playground().orElseThrow().code();
        progress().open(ada, at("wall"));
        progress().saveCode(ada, at("wall"), starter.replace("610, 300, 10, 400", "660, 300, 200, 400"), List.of());

        assertThat(teacher.editor()).containsText("660, 300, 200, 400");
        teacher.editor().pressSequentially("Typed");
        teacher.run().awaitChecks(2, 2);
        assertThat(teacher.editor()).not().containsText("Typed");
        Assertions.assertThat(teacher.download().suggestedFilename()).isEqualTo("code-wall-ada.html");
        screenshot(teacher.page(), "playground-teacher");
        assertAccessible(teacher.page());
    }
}
