package dev.pinion.live.socket;

import static org.assertj.core.api.Assertions.assertThat;

import dev.pinion.account.Account;
import dev.pinion.account.Role;
import dev.pinion.classroom.Classes;
import dev.pinion.live.play.LiveClassFixture;
import dev.pinion.live.protocol.FrameReader;
import dev.pinion.live.protocol.Outbox;
import java.nio.ByteBuffer;
import java.util.Base64;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.function.Predicate;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;

class TeacherWallTest extends LiveClassFixture {
    private final ExecutorService thread = Executors.newSingleThreadExecutor();

    @AfterEach
    void stopThread() {
        thread.close();
    }

    @Test
    void itShowsEachRunInTheClassAndNoOther() {
        ScriptedPage hers = open(ada, "spin").set("drive", 2).step(30);
        open(person("Outsider", Role.STUDENT), "drop").step(5);
        var wall = new Watcher(tess);

        JsonNode tileFrame = wall.await("tile-frame", message -> true);

        JsonNode screen = wall.all("tile-scene").getFirst();
        var frame = new FrameReader(screen.at("/start/channels").intValue());
        frame.read(ByteBuffer.wrap(
                Base64.getDecoder().decode(tileFrame.path("frame").stringValue())));
        assertThat(frame.tick).isEqualTo(30);
        assertThat(hers.channels()).startsWith(frame.values);
        assertThat(tileFrame.path("status").stringValue()).isEqualTo("paused");
        assertThat(screen.path("step").stringValue()).isEqualTo("1. Spin");
        assertThat(wall.all("members").getFirst().path("members"))
                .extracting(member -> member.path("name").stringValue() + " " + member.path("present"))
                .containsExactly("Ada true", "Bea false");

        hers.press("play");
        wall.await("tile-frame", message -> message.path("status").stringValue().equals("playing"));
        assertThat(wall.all("tile-scene")).as("figures go once, and only hers").hasSize(1);
    }

    @Test
    void aRebuiltWorldBeginsANewSeriesAndAStudentWhoLeavesGoes() {
        ScriptedPage hers = open(ada, "spin");
        var wall = new Watcher(tess);
        int first = wall.await("tile-frame", message -> true).path("series").intValue();

        hers.set("size", 0.8).settle();
        JsonNode rebuilt =
                wall.await("tile-scene", message -> message.path("series").intValue() != first);
        hers.drop();

        assertThat(rebuilt.at("/start/partDrawings/0/shape/radius").floatValue())
                .isEqualTo(0.8f);
        wall.await("members", message -> !message.at("/members/0/present").booleanValue());
    }

    @Test
    void aStudentAnotherTeacherAndADisabledTeacherAreToldOnlyThatItIsClosed() {
        open(ada, "spin");
        new Watcher(admin).await("tile-frame", message -> true);
        disable(tess);

        for (Account refused : List.of(bea, theo, tess)) {
            var wall = new Watcher(refused);
            wall.await("closed", message -> true);
            assertThat(wall.heard).hasSize(1);
        }
    }

    /** A page that keeps what a wall tells it. */
    private final class Watcher implements Outbox.Wire {
        final List<JsonNode> heard = new CopyOnWriteArrayList<>();
        private final TeacherWall wall;

        Watcher(Account teacher) {
            wall = new TeacherWall(
                    () -> services.get(Classes.class).members(teacher, classId),
                    runs,
                    Map::of,
                    new Outbox(this),
                    thread);
        }

        List<JsonNode> all(String type) {
            return heard.stream()
                    .filter(message -> message.path("type").stringValue().equals(type))
                    .toList();
        }

        JsonNode await(String type, Predicate<JsonNode> wanted) {
            ScriptedPage.until(() -> {
                thread.submit(wall::update).get();
                return all(type).stream().anyMatch(wanted);
            });
            return all(type).stream().filter(wanted).findFirst().orElseThrow();
        }

        @Override
        public void send(String text, Runnable sent) {
            heard.add(JsonMapper.shared().readTree(text));
            sent.run();
        }

        @Override
        public void send(ByteBuffer bytes, Runnable sent) {
            throw new AssertionError("A wall sends only text");
        }

        @Override
        public void close() {}
    }
}
