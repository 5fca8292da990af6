package dev.pinion.live.protocol;

import com.fasterxml.jackson.annotation.JsonProperty;

/** How a page shows a goal: by its stored credit, or else by its verdict in the present attempt. */
public enum GoalStatus {
    @JsonProperty("open")
    OPEN,
    @JsonProperty("ruled-out")
    RULED_OUT,
    @JsonProperty("checking")
    CHECKING,
    @JsonProperty("failed-trial")
    FAILED_TRIAL,
    @JsonProperty("unchecked")
    UNCHECKED,
    @JsonProperty("saving")
    SAVING,
    @JsonProperty("unsaved")
    UNSAVED,
    @JsonProperty("done")
    DONE,
    @JsonProperty("assisted")
    ASSISTED
}
