package dev.pinion.live.socket;

import static org.awaitility.Awaitility.await;

import dev.pinion.account.Account;
import dev.pinion.live.play.LiveRuns;
import dev.pinion.live.protocol.Frame;
import dev.pinion.live.protocol.FrameReader;
import dev.pinion.live.protocol.Outbox;
import dev.pinion.live.protocol.Request;
import java.nio.ByteBuffer;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;
import tools.jackson.databind.node.MissingNode;

/** A page that speaks the protocol straight to a {@link RunSocket}, and keeps all that it is told. */
public final class ScriptedPage implements Outbox.Wire {
    private final RunSocket peer;
    private final List<JsonNode> messages = new ArrayList<>();
    private FrameReader frames = new FrameReader(0);
    private final Runnable whileWaiting;
    private int requests;
    private int frameMessages;

    public ScriptedPage(Account student, LiveRuns runs, String step, String resume) {
        this(student, runs, new Request.Open("demo", step, resume, ""), () -> {});
    }

    public ScriptedPage(Account student, LiveRuns runs, Request.Open open, Runnable whileWaiting) {
        this.whileWaiting = whileWaiting;
        peer = new RunSocket(student, new Outbox(this), runs);
        raw(open.json());
        waitFor(() -> !latest("state").isMissingNode() || !latest("closed").isMissingNode());
    }

    /** Single quotes stand for double ones. */
    public void raw(String json) {
        peer.receive(json.replace('\'', '"'));
    }

    public ScriptedPage request(String json) {
        requests++;
        raw(json);
        return this;
    }

    public ScriptedPage press(String type) {
        return request("{'type': '" + type + "'}");
    }

    public ScriptedPage set(String control, Object value) {
        return request("{'type': 'set', 'control': '%s', 'value': %s}".formatted(control, value));
    }

    /** Single steps, which make a test's ticks exact and need no real time. */
    public ScriptedPage step(int ticks) {
        for (int tick = 0; tick < ticks; tick++) {
            press("step");
        }
        return settle();
    }

    /** Waits for the frame that reflects every request so far. */
    public ScriptedPage settle() {
        waitFor(() -> requestsSeen() == requests);
        return this;
    }

    public void drop() {
        peer.dropped();
    }

    public ScriptedPage awaitGoal(String id, String status) {
        waitFor(() -> goal(id).path("status").asString("").equals(status));
        return this;
    }

    public ScriptedPage awaitStatus(String status) {
        waitFor(() -> latest("state").path("status").asString("").equals(status));
        return this;
    }

    public String awaitMessage(String type) {
        waitFor(() -> !latest(type).isMissingNode());
        return latest(type).path("message").stringValue();
    }

    public String run() {
        return latest("scene").path("run").stringValue();
    }

    public JsonNode goal(String id) {
        return listed("goals", id);
    }

    public synchronized float readout(String id) {
        return frames.values[listed("readouts", id).path("channel").intValue()];
    }

    public synchronized float[] channels() {
        return frames.values.clone();
    }

    public synchronized int tick() {
        return frames.tick;
    }

    /** The frames that it holds for ticks which have not been played. */
    public synchronized List<Frame> ahead() {
        return List.copyOf(frames.ahead);
    }

    /** How many messages have brought frames. */
    public synchronized int frameMessages() {
        return frameMessages;
    }

    public synchronized String transcript() {
        return messages.toString();
    }

    public synchronized JsonNode latest(String type) {
        return messages.reversed().stream()
                .filter(message -> message.path("type").stringValue().equals(type))
                .findFirst()
                .orElse(MissingNode.getInstance());
    }

    private void waitFor(Callable<Boolean> condition) {
        until(() -> {
            whileWaiting.run();
            return condition.call();
        });
    }

    public static void until(Callable<Boolean> condition) {
        await().pollInSameThread()
                .pollDelay(Duration.ZERO)
                .pollInterval(Duration.ofMillis(2))
                .atMost(Duration.ofSeconds(30))
                .until(condition);
    }

    @Override
    public void send(String text, Runnable sent) {
        JsonNode message = JsonMapper.shared().readTree(text);
        synchronized (this) {
            messages.add(message);
            if (message.has("channels")) {
                frames = new FrameReader(message.get("channels").intValue());
            }
        }
        sent.run();
    }

    @Override
    public void send(ByteBuffer bytes, Runnable sent) {
        synchronized (this) {
            frames.read(bytes);
            frameMessages++;
        }
        sent.run();
    }

    @Override
    public void close() {
        drop();
    }

    private synchronized int requestsSeen() {
        return frames.requests;
    }

    private JsonNode listed(String list, String id) {
        return latest("state")
                .path(list)
                .valueStream()
                .filter(each -> each.path("id").stringValue().equals(id))
                .findFirst()
                .orElse(MissingNode.getInstance());
    }
}
