package dev.pinion.cli;

import dev.pinion.lesson.Lesson;
import dev.pinion.lesson.Step;
import dev.pinion.lesson.read.LessonFiles;
import dev.pinion.lesson.read.LessonReader;
import dev.pinion.scene.Scene;
import dev.pinion.scene.SceneReader;
import dev.pinion.source.Diagnostics;
import dev.pinion.source.Position;
import dev.pinion.source.SourceException;
import dev.pinion.source.SourceText;
import dev.pinion.source.Suggestions;
import dev.pinion.source.Yaml;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;

/** Finds the scene that {@code FILE} or {@code FILE#STEP} names: a bare YAML scene, or a step of a lesson. */
final class SceneFile {
    private static final int MAX_BYTES = 1 << 20;

    private SceneFile() {}

    static Optional<Scene> read(String target, Diagnostics diagnostics) {
        int hash = Files.exists(Path.of(target)) ? -1 : target.lastIndexOf('#');
        Path file = Path.of(hash < 0 ? target : target.substring(0, hash));
        String step = hash < 0 ? "" : target.substring(hash + 1);
        if (isBare(file)) {
            return bare(file, diagnostics);
        }
        return LessonReader.read(Files.isDirectory(file) ? file.resolve("lesson.md") : file, "", diagnostics)
                .flatMap(lesson -> diagnostics.attempt(() -> ofStep(lesson, step, Position.startOf(file.toString()))));
    }

    static boolean isBare(Path file) {
        return file.toString().matches("(?is).*\\.ya?ml");
    }

    static Optional<Scene> bare(Path file, Diagnostics diagnostics) {
        Position start = Position.startOf(file.toString());
        return diagnostics
                .attempt(() -> Yaml.parse(SourceText.decode(bytes(file, start), start.file(), diagnostics), start)
                        .mapping())
                .flatMap(source -> SceneReader.read(source, diagnostics));
    }

    private static byte[] bytes(Path file, Position start) {
        try (InputStream in = Files.newInputStream(file)) {
            byte[] bytes = in.readNBytes(MAX_BYTES + 1);
            if (bytes.length > MAX_BYTES) {
                throw new SourceException(start, "a scene may be at most 1 MB");
            }
            return bytes;
        } catch (IOException e) {
            throw new SourceException(start, LessonFiles.explain(e));
        }
    }

    /** Without an id, the first step that has a scene. */
    private static Scene ofStep(Lesson lesson, String id, Position start) {
        List<Step> candidates =
                lesson.steps().stream().filter(step -> step.scene().isPresent()).toList();
        String advice = Suggestions.advice(id, candidates.stream().map(Step::id).toList());
        return candidates.stream()
                .filter(step -> id.isEmpty() || step.id().equals(id))
                .findFirst()
                .flatMap(Step::scene)
                .orElseThrow(() -> new SourceException(
                        start,
                        id.isEmpty() ? "this lesson has no scene" : "no step '" + id + "' has a scene" + advice));
    }
}
