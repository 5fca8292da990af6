package dev.pinion.course;

import dev.pinion.lesson.Lesson;
import dev.pinion.lesson.read.LessonReader;
import dev.pinion.run.Lab;
import dev.pinion.run.Simulation;
import dev.pinion.scene.Scene;
import dev.pinion.scene.Setting;
import dev.pinion.source.Diagnostics;
import dev.pinion.source.Position;
import dev.pinion.source.Yaml;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;

/** The built-in lessons, for tests of what their text claims. */
final class Course {
    private static final Map<String, Lesson> LESSONS = new ConcurrentHashMap<>();

    private Course() {}

    static Path file(String lesson) {
        return Path.of("lessons", lesson + ".md");
    }

    static Lesson lesson(String id) {
        return LESSONS.computeIfAbsent(id, name -> {
            Diagnostics diagnostics = new Diagnostics();
            return LessonReader.read(file(name), "", diagnostics)
                    .orElseThrow(() -> new AssertionError(diagnostics.all()));
        });
    }

    /** Starts a step's scene on its first variant. A setting is written as in a solution: {@code "how: solid"}. */
    static Lab step(String lesson, String step, String... settings) {
        return start(scene(lesson, step), 0, settings);
    }

    /** Starts a step's scene once for each of its variants. */
    static List<Lab> variants(String lesson, String step, String... settings) {
        Scene scene = scene(lesson, step);
        return scene.variants().stream()
                .map(variant -> start(scene, variant.index(), settings))
                .toList();
    }

    private static Scene scene(String lesson, String step) {
        return lesson(lesson).step(step).orElseThrow().scene().orElseThrow();
    }

    private static Lab start(Scene scene, int variant, String... settings) {
        Map<String, Setting> chosen = new HashMap<>();
        for (String setting : settings) {
            Yaml.parse(setting, Position.startOf("setting"))
                    .mapping()
                    .entries()
                    .forEach((control, entry) -> chosen.put(control, scene.setting(scene.variant(variant), entry)));
        }
        return new Lab(new Simulation(scene, variant, chosen));
    }
}
