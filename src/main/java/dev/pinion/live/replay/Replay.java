package dev.pinion.live.replay;

import com.fasterxml.jackson.annotation.JsonProperty;
import dev.pinion.live.protocol.Message;
import java.util.List;

/**
 * A whole replay, so that the page can scrub through it without asking again.
 *
 * @param frames one series, in Base64
 * @param states one for each change, in order of tick, as are the settings
 * @param feedback the TeX of each formula that was typed
 * @param passed the stored verdict, which stands even if the replay is not faithful
 * @param faithful whether the replay ended in the recorded state
 * @param olderEngine whether the physics has been corrected since the attempt was made
 */
record Replay(
        Message.Scene scene,
        Message.Start start,
        List<String> frames,
        List<AtTick<Message.State>> states,
        List<AtTick<Message.Settings>> settings,
        List<Message> feedback,
        List<Mark> marks,
        boolean passed,
        boolean faithful,
        boolean olderEngine) {

    record AtTick<T>(int tick, T message) {}

    /** A moment of success or failure, or the one at which the run measured its point. */
    record Mark(int tick, Kind kind, String text) {

        enum Kind {
            @JsonProperty("success")
            SUCCESS,
            @JsonProperty("failure")
            FAILURE,
            @JsonProperty("point")
            POINT
        }

        Mark(int tick, boolean success, String text) {
            this(tick, success ? Kind.SUCCESS : Kind.FAILURE, text);
        }
    }
}
