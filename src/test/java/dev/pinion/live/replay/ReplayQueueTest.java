package dev.pinion.live.replay;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.awaitility.Awaitility.await;

import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class ReplayQueueTest {
    private final ReplayQueue queue = new ReplayQueue(2);

    @Test
    void oneAccountHasOneTurnAndFivePlacesHoweverMuchItAsks() {
        var begun = new AtomicInteger();
        var finish = new CompletableFuture<String>();
        List<CompletableFuture<String>> greedy = Stream.generate(() -> queue.join(1))
                .limit(ReplayQueue.MAX_FOR_EACH_ACCOUNT)
                .map(place -> CompletableFuture.supplyAsync(
                        () -> {
                            try (place) {
                                return place.inTurn(() -> begun.incrementAndGet() + finish.join());
                            }
                        },
                        Thread::startVirtualThread))
                .toList();
        await().until(() -> begun.get() > 0);

        assertThatThrownBy(() -> queue.join(1)).hasMessageContaining("You have too many replays");
        assertThat(queue.join(2).inTurn(begun::get)).isOne();

        finish.complete("");
        assertThat(greedy).map(CompletableFuture::join).containsExactlyInAnyOrder("1", "2", "3", "4", "5");
        assertThat(queue.join(1).inTurn(() -> "again")).isEqualTo("again");
    }

    @Test
    void manyAccountsCannotHoldEveryThreadOfTheWebServer() {
        var places = LongStream.range(0, ReplayQueue.MAX_IN_ALL)
                .mapToObj(queue::join)
                .toList();
        assertThatThrownBy(() -> queue.join(-1)).hasMessageContaining("busy");

        places.getFirst().close();
        assertThat(queue.join(-1).inTurn(() -> "served")).isEqualTo("served");
    }
}
