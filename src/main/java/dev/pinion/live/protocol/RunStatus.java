package dev.pinion.live.protocol;

import com.fasterxml.jackson.annotation.JsonProperty;

/** What a live run is doing. */
public enum RunStatus {
    @JsonProperty("held")
    NEEDS_PREDICTION,
    /** A teacher has paused the student's class. */
    @JsonProperty("class-paused")
    CLASS_PAUSED,
    @JsonProperty("ready")
    READY,
    /** The server has no room for it yet. */
    @JsonProperty("waiting")
    WAITING,
    @JsonProperty("playing")
    PLAYING,
    @JsonProperty("paused")
    PAUSED,
    @JsonProperty("ended")
    ENDED,
    /** Only on a wall: the student's tab is hidden. */
    @JsonProperty("away")
    AWAY,
    /** Only on a wall: a solution is playing. */
    @JsonProperty("showing")
    SHOWING
}
