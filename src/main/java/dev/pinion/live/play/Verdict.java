package dev.pinion.live.play;

/** How far a goal has come between being met in a run and getting its tick mark. */
record Verdict(Stage stage, String note) {
    enum Stage {
        CHECKING,
        FAILED_TRIAL,
        UNCHECKED,
        SAVING,
        UNSAVED
    }

    Verdict(Stage stage) {
        this(stage, "");
    }

    /** Whether the goal was met and passed its trials. */
    boolean passed() {
        return stage == Stage.SAVING || stage == Stage.UNSAVED;
    }
}
