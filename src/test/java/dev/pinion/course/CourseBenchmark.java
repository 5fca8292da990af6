package dev.pinion.course;

import dev.pinion.lesson.Step;
import dev.pinion.run.ScriptPlayer;
import dev.pinion.scene.Scene;
import dev.pinion.scene.Script;
import java.lang.management.ManagementFactory;
import java.lang.management.ThreadMXBean;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** The CPU of a whole tick in each of the course's scenes, over the first ten seconds of its solution. */
public final class CourseBenchmark {
    private static final List<String> LESSONS = List.of("splines", "rails", "portals", "welds", "gears", "pinball");
    private static final int TICKS = 600;

    /** The quickest counts: the others include the compiler's warm-up and the machine's noise. */
    private static final int PASSES = 40;

    private static final ThreadMXBean THREADS = ManagementFactory.getThreadMXBean();

    private CourseBenchmark() {}

    public static void main(String[] arguments) {
        Map<String, Double> quickest = new LinkedHashMap<>();
        for (int pass = 0; pass < PASSES; pass++) {
            for (String lesson : LESSONS) {
                for (Step step : Course.lesson(lesson).steps()) {
                    step.scene().ifPresent(scene -> quickest.merge(lesson + "#" + step.id(), micros(scene), Math::min));
                }
            }
        }
        quickest.forEach((scene, micros) -> System.out.printf("%-32s %7.1f us%n", scene, micros));
        System.out.printf(
                "Mean of %d scenes: %.1f us%n",
                quickest.size(),
                quickest.values().stream()
                        .mapToDouble(micros -> micros)
                        .average()
                        .orElseThrow());
    }

    private static double micros(Scene scene) {
        var player = new ScriptPlayer(scene, 0, scene.solution(scene.variant(0)).orElse(Script.UNTOUCHED));
        // Asking builds the world, which is no part of a tick.
        var unused = player.attempt().ended();
        long began = THREADS.getCurrentThreadCpuTime();
        player.play(TICKS, attempt -> {});
        return (THREADS.getCurrentThreadCpuTime() - began) / 1e3 / player.ticksPlayed();
    }
}
