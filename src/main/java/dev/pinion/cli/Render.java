package dev.pinion.cli;

import dev.pinion.lesson.Lesson;
import dev.pinion.lesson.LessonPage;
import dev.pinion.lesson.read.LessonReader;
import dev.pinion.source.Diagnostics;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

@Command(
        name = "render",
        description = "Prints a lesson's HTML as students get it, without answers, hints or solutions.")
final class Render implements Callable<Integer> {
    @Parameters(paramLabel = "FILE", description = "A lesson file.")
    private Path file = Path.of("");

    @Option(
            names = "--seed",
            paramLabel = "N",
            description = "Picks each step's variant and the order of options (default: 0).")
    private long seed;

    @Spec
    private @Nullable CommandSpec command;

    @Override
    public Integer call() {
        CommandLine console = Objects.requireNonNull(command).commandLine();
        var diagnostics = new Diagnostics();
        Optional<Lesson> lesson =
                LessonReader.read(Files.isDirectory(file) ? file.resolve("lesson.md") : file, "", diagnostics);
        diagnostics.all().forEach(console.getErr()::println);
        lesson.ifPresent(read -> console.getOut().print(LessonPage.html(read, seed)));
        return lesson.isPresent() ? 0 : 1;
    }
}
