package dev.pinion.run;

import dev.pinion.scene.Scene;

/** Plays recordings again, for tests of their hashes. */
public final class Replays {
    private Replays() {}

    public static boolean endsAsRecorded(Scene scene, Recording recording) {
        var player = new ScriptPlayer(scene, recording, goal -> true);
        player.play(recording.ticks(), attempt -> {});
        return player.attempt().simulation().hash().equals(recording.hash());
    }
}
