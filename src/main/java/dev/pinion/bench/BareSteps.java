package dev.pinion.bench;

import dev.pinion.run.ScriptPlayer;
import java.util.List;
import java.util.stream.IntStream;

/** Times the solver's substeps alone, without goals, frames or storage, in the scenes that the students played. */
final class BareSteps {
    /** The quickest counts, which can only make the server look worse beside it. */
    private static final int PASSES = 5;

    private long nanos;

    private BareSteps() {}

    /** Every student plays for the same time, so each of these weighs the same. */
    static double nanosForATick(List<SimulatedScenePlay> rounds) {
        return IntStream.range(0, PASSES)
                .mapToDouble(pass -> rounds.stream()
                        .mapToDouble(round -> new BareSteps().time(round))
                        .average()
                        .orElseThrow())
                .min()
                .orElseThrow();
    }

    private double time(SimulatedScenePlay round) {
        var player = new ScriptPlayer(round.scene(), round.seed(), round.script());
        player.onStart(simulation -> simulation.aroundSubsteps(this::time));
        player.play(round.ticks(), attempt -> {});
        return (double) nanos / Math.max(1, player.ticksPlayed());
    }

    private void time(Runnable engineStep) {
        long began = System.nanoTime();
        engineStep.run();
        nanos += System.nanoTime() - began;
    }
}
