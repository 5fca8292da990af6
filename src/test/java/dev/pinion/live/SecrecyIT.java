package dev.pinion.live;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.microsoft.playwright.Page;
import com.microsoft.playwright.Request;
import dev.pinion.testing.Browsers;
import dev.pinion.testing.Server;
import dev.pinion.testing.StageDriver;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;

/** What a student with the browser's developer tools can learn, and what they can fake. */
class SecrecyIT {
    /** Sends the requests on a new socket, and gives back all that was said until the server closed it, with any extension that it agreed to. */
    private static final String FORGE = """
            requests => new Promise(resolve => {
              const heard = [];
              const socket = new WebSocket(`ws://${location.host}/live`);
              socket.onopen = () => requests.forEach(request => socket.send(request));
              socket.onmessage = ({ data }) => typeof data === "string" && heard.push(data);
              socket.onclose = ({ code }) => resolve(`${heard.join("\\n")}${socket.extensions} closed with ${code}`);
            })""";

    @RegisterExtension
    final Browsers browsers = new Browsers();

    @Test
    void forgedMessagesEarnNothing() {
        Page page = browsers.desktop();
        WidgetIT.open(page, "controls");

        String heard = forge(
                page,
                "{'type': 'open', 'lesson': 'every-kind', 'step': 'controls', 'resume': '', 'seed': 1}",
                "{'type': 'set', 'control': 'a.spin', 'value': 7.5}",
                "{'type': 'drag', 'part': 'a', 'to': [2, 3]}",
                "{'type': 'show', 'solutionShown': true}",
                "{'type': 'play', 'goals': {'fast': 'done'}}",
                "{'type': 'state', 'goals': [{'id': 'fast', 'status': 'done'}]}");
        String oversized = forge(page, "{'type': 'ping', 'padding': '" + "x".repeat(10_000) + "'}");

        assertThat(heard).contains("did not understand").doesNotContain("\"done\"", "7.31");
        assertThat(oversized).isEqualTo(" closed with 1009");
        page.reload();
        assertThat(StageDriver.on(page).goal("fast")).hasAttribute("data-status", "open");
    }

    @Test
    void nothingSentToThePageHoldsAnAnswerOrASolution() {
        Page page = browsers.desktop();
        var traffic = new StringBuilder();
        List<Request> unread = new ArrayList<>();
        page.onRequestFinished(unread::add);
        page.onWebSocket(socket -> socket.onFrameReceived(frame -> traffic.append(frame.text())));

        for (String step : List.of("controls", "hold", "handle", "drag", "formula", "predict", "questions")) {
            page.navigate(Server.shared().url("/lessons/every-kind/" + step));
            if (step.equals("questions")) {
                page.getByText("Two gears mesh").waitFor();
            } else if (step.equals("predict")) {
                StageDriver.on(page).awaitStatus("held");
            } else {
                StageDriver.on(page).play().awaitTick(10);
            }
            // Bodies are gone once the page moves on. Static files are the same for every lesson.
            while (!unread.isEmpty()) {
                Request request = unread.removeFirst();
                if (List.of("document", "xhr", "fetch").contains(request.resourceType())) {
                    traffic.append(new String(request.response().body(), UTF_8));
                }
            }
        }

        assertThat(traffic.toString())
                .contains("Turn A at between 7 and 8", "What is its momentum?")
                .doesNotContain("SECRET", "0.8137", "a.spin", "inside(", "ball.speed")
                .doesNotContainPattern("(?<![\\w.-])(7\\.31|4271)(?![\\w-])");
    }

    private static String forge(Page page, String... requests) {
        List<String> json = List.of(requests).stream()
                .map(request -> request.replace('\'', '"'))
                .toList();
        return (String) page.evaluate(FORGE, json);
    }
}
