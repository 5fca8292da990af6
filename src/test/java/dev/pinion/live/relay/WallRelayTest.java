package dev.pinion.live.relay;

import static org.assertj.core.api.Assertions.assertThat;

import dev.pinion.account.Role;
import dev.pinion.live.play.LiveClassFixture;
import dev.pinion.live.play.WallSnapshot;
import dev.pinion.live.protocol.FrameReader;
import dev.pinion.live.socket.ScriptedPage;
import java.nio.ByteBuffer;
import java.util.Base64;
import java.util.Map;
import java.util.function.Predicate;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

/** Two relays on one database stand for two nodes, of which the first has the runs. */
class WallRelayTest extends LiveClassFixture {

    private WallRelay withTheRuns;
    private RemoteRuns wall;

    @BeforeEach
    void connect() {
        withTheRuns = new WallRelay(database.jdbc(), database.transactions(), runs);
        wall = new WallRelay(database.jdbc(), database.transactions(), runs).of(classId);
    }

    @Test
    void aWatchedRunCrossesAndGoesWithItsStudent() {
        ScriptedPage hers = open(ada, "spin").step(30);
        open(person("Outsider", Role.STUDENT), "spin");
        relay();
        relay();
        assertThat(database.count("wall_tile")).as("nobody is watching").isZero();

        WallSnapshot first = await(tiles -> !tiles.isEmpty()).get(ada.id());
        var frame = new FrameReader(first.world().start().channels());
        frame.read(ByteBuffer.wrap(Base64.getDecoder().decode(first.frame())));
        assertThat(hers.channels()).startsWith(frame.values);
        assertThat(first.world().step()).isEqualTo("1. Spin");
        assertThat(database.count("wall_tile")).isOne();
        assertThat(withTheRuns.of(classId).get()).as("a node's own").isEmpty();

        hers.set("size", 0.8).settle();
        await(tiles -> !tiles.get(ada.id()).attempt().equals(first.attempt()));
        hers.drop();
        await(Map::isEmpty);
    }

    @Test
    void theTilesOfANodeThatDiesLapse() {
        open(ada, "spin");
        await(tiles -> !tiles.isEmpty());

        database.jdbc()
                .sql("update wall_tile set renewed_at = renewed_at - interval '6' second")
                .update();

        assertThat(wall.get()).isEmpty();
    }

    private void relay() {
        withTheRuns.lookForWalls();
        withTheRuns.offerRuns();
    }

    private Map<Long, WallSnapshot> await(Predicate<Map<Long, WallSnapshot>> wanted) {
        ScriptedPage.until(() -> {
            relay();
            return wanted.test(wall.get());
        });
        return wall.get();
    }
}
