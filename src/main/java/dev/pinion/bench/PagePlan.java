package dev.pinion.bench;

import java.util.List;

/**
 * What one page of the load test does, round after round.
 *
 * @param token its account's sign-in
 * @param opening the requests that begin a round
 * @param cues the requests that follow while the scene plays
 */
record PagePlan(
        Manner manner,
        String token,
        String lesson,
        String step,
        List<String> opening,
        List<Cue> cues,
        long roundMillis) {
    /** Only a student's experience is measured. The others are there to spoil it. */
    enum Manner {
        STUDENT,
        NUISANCE,
        DEAF
    }

    /** A request, so long after the round's first tick. */
    record Cue(long millis, String request) {}
}
