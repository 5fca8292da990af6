package dev.pinion.cli;

import dev.pinion.lesson.check.LessonChecker;
import dev.pinion.lesson.read.LessonFiles;
import dev.pinion.lesson.read.LessonReader;
import dev.pinion.run.ProofBudget;
import dev.pinion.run.SceneProver;
import dev.pinion.source.Diagnostic;
import dev.pinion.source.Diagnostics;
import dev.pinion.source.Position;
import java.io.IOException;
import java.io.PrintWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Help;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

@Command(name = "check", description = "Checks lessons, and proves that each can be finished.")
final class Check implements Callable<Integer> {
    @Parameters(paramLabel = "PATH", arity = "1..*", description = "A lesson file, a folder of them, or a .yaml scene.")
    private List<Path> paths = List.of();

    @Spec
    private @Nullable CommandSpec command;

    private final Map<String, Path> filesById = new HashMap<>();
    private final Set<Path> checked = new HashSet<>();
    private int errors;
    private int warnings;

    @Override
    public Integer call() {
        var progress = new ProgressLine(out(), Help.Ansi.AUTO.enabled());
        for (Path path : paths) {
            var diagnostics = new Diagnostics();
            List<Path> files = lessonsAt(path, diagnostics);
            print(diagnostics);
            files.stream()
                    .filter(file -> checked.add(file.toAbsolutePath().normalize()))
                    .forEach(file -> check(file, progress));
        }
        out().println("Checked " + subjects() + ": " + verdict() + ".");
        return errors == 0 ? 0 : 1;
    }

    private static List<Path> lessonsAt(Path path, Diagnostics diagnostics) {
        if (!Files.isDirectory(path)) {
            return List.of(path);
        }
        Position folder = Position.startOf(path.toString());
        try {
            List<Path> files = LessonFiles.in(path);
            if (files.isEmpty()) {
                diagnostics.error(folder, "this folder holds no lesson; a lesson is NAME.md or NAME/lesson.md");
            }
            return files;
        } catch (IOException e) {
            diagnostics.error(folder, "this folder cannot be read: " + e.getMessage());
            return List.of();
        }
    }

    private void check(Path file, ProgressLine progress) {
        var diagnostics = new Diagnostics();
        if (SceneFile.isBare(file)) {
            progress.show("Checking " + file);
            SceneFile.bare(file, diagnostics)
                    .filter(scene -> ProofBudget.allows(List.of(new ProofBudget.Item(scene, 0)), diagnostics))
                    .ifPresent(scene -> SceneProver.prove(scene, diagnostics));
        } else {
            checkLesson(file, diagnostics, progress);
        }
        progress.clear();
        print(diagnostics);
    }

    private void checkLesson(Path file, Diagnostics diagnostics, ProgressLine progress) {
        LessonReader.read(file, "", diagnostics).ifPresent(lesson -> {
            Path other = filesById.putIfAbsent(lesson.id(), file);
            if (other != null) {
                diagnostics.error(
                        Position.startOf(file.toString()),
                        "%s already has the id '%s'; give one of them another 'id' in its front matter"
                                .formatted(other, lesson.id()));
            }
            LessonChecker.check(
                    lesson,
                    diagnostics,
                    step -> progress.show("Checking step %d of %d in %s"
                            .formatted(
                                    lesson.steps().indexOf(step) + 1,
                                    lesson.steps().size(),
                                    file)));
        });
    }

    private void print(Diagnostics diagnostics) {
        for (Diagnostic diagnostic : diagnostics.all()) {
            out().println(diagnostic);
            if (diagnostic.isError()) {
                errors++;
            } else {
                warnings++;
            }
        }
    }

    private String subjects() {
        int scenes = (int) checked.stream().filter(SceneFile::isBare).count();
        String lessons = count(checked.size() - scenes, "lesson");
        return scenes == 0 ? lessons : (scenes == checked.size() ? "" : lessons + " and ") + count(scenes, "scene");
    }

    private String verdict() {
        String outcome = errors == 0 ? "passed" : "failed with " + count(errors, "error");
        return warnings == 0 ? outcome : outcome + ", " + count(warnings, "warning");
    }

    private PrintWriter out() {
        return Objects.requireNonNull(command).commandLine().getOut();
    }

    private static String count(int number, String noun) {
        return number + " " + noun + (number == 1 ? "" : "s");
    }
}
