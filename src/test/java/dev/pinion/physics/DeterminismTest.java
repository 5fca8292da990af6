package dev.pinion.physics;

import static org.assertj.core.api.Assertions.assertThat;

import dev.pinion.physics.engine.Interpreter;
import dev.pinion.run.Lab;
import dev.pinion.run.Simulation;
import dev.pinion.scene.Scene;
import dev.pinion.scene.SceneOptions;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Callable;
import java.util.concurrent.CyclicBarrier;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class DeterminismTest {
    private static final int THREADS = 4;

    /** Balls and boxes on curves, and most other mechanisms. */
    private static final String BUSY = """
            given: {nudge: {between: [0, 0.5], step: 0.01}}
            parts:
              bowl: {type: rail, points: [[1, 3], [1, 0], [7, 0], [7, 3]], segments: 40}
              shelf: {type: spline, points: [[2, 2.2], [3, 1.8], [4, 2]], samples: 12}
              ball: {type: circle, radius: 0.25, at: [2.4 + nudge, 2.5]}
              marble: {type: circle, radius: 0.2, at: [4 + nudge, 1.1], restitution: 0.3}
              crate: {type: box, size: [0.5, 0.3], at: [3, 1.25 + nudge / 5], angle: -0.2}
              brick: {type: box, size: [0.4, 0.3], at: [3.6, 1.1], velocity: [-1, 0]}
              glue: {type: weld, bodies: [crate, brick], from: "touching(crate, brick)"}
              blue: {type: portal, at: [5, 4], angle: 90deg, to: orange}
              orange: {type: portal, at: [6, 2], angle: 200deg}
              pea: {type: circle, radius: 0.1, at: [5, 4.2]}
              a: {type: gear, radius: 0.3, at: [9, 1], motor: 9}
              b: {type: gear, radius: 0.5, at: [9.8, 1]}
              teeth: {type: mesh, gears: [a, b]}
            """;

    private static String hash(Scene scene, int seed, double seconds) {
        Simulation run = new Simulation(scene, seed, Map.of());
        while (run.tick() < SceneOptions.ticks(seconds)) {
            run.advance();
        }
        return run.hash();
    }

    private static List<String> alone(double seconds) {
        Scene scene = Lab.scene(BUSY);
        return IntStream.range(0, THREADS)
                .mapToObj(seed -> hash(scene, seed, seconds))
                .toList();
    }

    private static List<String> atOnce(double seconds) throws Exception {
        Scene scene = Lab.scene(BUSY);
        CyclicBarrier start = new CyclicBarrier(THREADS);
        try (ExecutorService threads = Executors.newFixedThreadPool(THREADS)) {
            List<Callable<String>> runs = IntStream.range(0, THREADS)
                    .<Callable<String>>mapToObj(seed -> () -> {
                        start.await();
                        return hash(scene, seed, seconds);
                    })
                    .toList();
            return threads.invokeAll(runs).stream().map(Future::resultNow).toList();
        }
    }

    /** For the interpreted JVM, where threads interleave inside the engine's methods far more often. */
    public static void main(String[] arguments) throws Exception {
        System.out.println(atOnce(1.5));
    }

    @Test
    void runsOnSeveralThreadsMatchTheSameRunsAlone() throws Exception {
        assertThat(atOnce(20)).doesNotHaveDuplicates().isEqualTo(alone(20));
    }

    @Test
    void interpretedRunsOnSeveralThreadsMatchCompiledRunsAlone() throws Exception {
        assertThat(Interpreter.outputOf(getClass())).isEqualTo(alone(1.5).toString());
    }

    /** Not a claim about physics: if this changes, stored runs no longer replay, and SceneWorld.ENGINE must be raised. */
    @Test
    void endStateIsPinnedToTheEngineVersion() {
        assertThat(SceneWorld.ENGINE + " " + hash(Lab.scene(BUSY), 0, 5))
                .isEqualTo("jbox2d-2.2.1.1/4 a7fe9c884fc97a60");
    }
}
