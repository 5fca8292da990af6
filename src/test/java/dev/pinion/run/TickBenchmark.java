package dev.pinion.run;

import dev.pinion.scene.Scene;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Map;
import java.util.concurrent.TimeUnit;
import java.util.function.IntFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.BenchmarkMode;
import org.openjdk.jmh.annotations.Fork;
import org.openjdk.jmh.annotations.Level;
import org.openjdk.jmh.annotations.Measurement;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.annotations.OperationsPerInvocation;
import org.openjdk.jmh.annotations.OutputTimeUnit;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.Warmup;
import org.openjdk.jmh.results.RunResult;
import org.openjdk.jmh.runner.Runner;
import org.openjdk.jmh.runner.RunnerException;
import org.openjdk.jmh.runner.options.OptionsBuilder;
import org.openjdk.jmh.runner.options.VerboseMode;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;

/** A whole tick of a simulation, beside four steps of the same scene in Matter.js. Each covers a run's first five seconds. */
@State(Scope.Thread)
@BenchmarkMode(Mode.AverageTime)
@OutputTimeUnit(TimeUnit.MICROSECONDS)
@Fork(1)
@Warmup(iterations = 5, time = 1)
@Measurement(iterations = TickBenchmark.SECONDS, time = 1)
public class TickBenchmark {
    static final int SECONDS = 5;
    private static final int TICKS = 300;
    private static final String BOWL = """
            parts:
              bowl: {type: curve, x: 4 - 3 * cos(pi * s), y: 4 - 3 * sin(pi * s), segments: 40}
            """;

    @Param({"bowl", "gears", "welds", "crowd"})
    public String name;

    private Scene scene;
    private Simulation simulation;

    @Setup(Level.Trial)
    public void read() {
        scene = Lab.scene(
                switch (name) {
                    case "bowl" -> BOWL + "  ball: {type: circle, radius: 0.2, at: [1.5, 3.5]}";
                    case "gears" -> """
                parts:
                  driver: {type: gear, radius: 0.5, at: [2, 2], motor: 2}
                  follower: {type: gear, radius: 1, at: [3.5, 2]}
                  teeth: {type: mesh, gears: [driver, follower]}
                """;
                    case "welds" ->
                        "parts:\n"
                                + lines(
                                        5,
                                        box -> "b%d: {type: box, size: [0.5, 0.2], at: [%s, 3], static: %s}"
                                                .formatted(box, 1 + box / 2.0, box == 0))
                                + lines(4, box -> "w%d: {type: weld, bodies: [b%d, b%d]}".formatted(box, box, box + 1));
                    default ->
                        BOWL
                                + lines(
                                        50,
                                        ball -> "b%d: {type: circle, radius: 0.15, at: [%s, %s]}"
                                                .formatted(
                                                        ball,
                                                        2.2 + 0.4 * (ball % 10),
                                                        2.5 + 0.4 * Math.floorDiv(ball, 10)));
                });
    }

    @Setup(Level.Invocation)
    public void build() {
        simulation = new Simulation(scene, 0, Map.of());
        if (simulation.ended()) {
            throw new IllegalStateException("The scene could not be built: " + simulation.fault());
        }
    }

    @Benchmark
    @OperationsPerInvocation(TICKS)
    public Simulation tick() {
        for (int tick = 0; tick < TICKS; tick++) {
            simulation.advance();
        }
        if (simulation.ended() || !simulation.warnings().isEmpty()) {
            throw new IllegalStateException("the scene went wrong: " + simulation.fault() + simulation.warnings());
        }
        return simulation;
    }

    public static void main(String[] arguments) throws IOException, RunnerException {
        Process node = new ProcessBuilder("node", "frontend/bench/matter-ticks.js", "" + TICKS, "" + SECONDS)
                .redirectError(ProcessBuilder.Redirect.INHERIT)
                .start();
        JsonNode matter = JsonMapper.shared().readTree(node.getInputStream().readAllBytes());
        var options = new OptionsBuilder()
                .include("TickBenchmark")
                .verbosity(VerboseMode.SILENT)
                .shouldFailOnError(true);
        System.out.println("Scene   Pinion (us)  Matter.js (us)  Times as fast");
        var ratios = new ArrayList<Double>();
        for (RunResult result : new Runner(options.build()).run()) {
            String scene = result.getParams().getParam("name");
            double own = result.getPrimaryResult().getScore();
            double theirs = matter.required(scene).doubleValue();
            ratios.add(theirs / own);
            System.out.printf("%-7s %11.1f %15.1f %14.2f%n", scene, own, theirs, theirs / own);
        }
        System.out.printf(
                "Geometric mean %.2f%n",
                Math.exp(ratios.stream().mapToDouble(Math::log).average().orElseThrow()));
    }

    private static String lines(int count, IntFunction<String> part) {
        return IntStream.range(0, count)
                .mapToObj(index -> "  " + part.apply(index) + "\n")
                .collect(Collectors.joining());
    }
}
