package dev.pinion.cli;

import dev.pinion.formula.Formula;
import dev.pinion.formula.Numbers;
import dev.pinion.refusal.RefusedException;
import dev.pinion.run.ScriptPlayer;
import dev.pinion.run.Simulation;
import dev.pinion.scene.Control;
import dev.pinion.scene.Scene;
import dev.pinion.scene.SceneOptions;
import dev.pinion.scene.Script;
import dev.pinion.scene.Setting;
import dev.pinion.scene.TermLimit;
import dev.pinion.scene.Variant;
import dev.pinion.source.Diagnostics;
import dev.pinion.source.Position;
import dev.pinion.source.SourceException;
import dev.pinion.source.Yaml;
import dev.pinion.source.YamlNode;
import java.io.PrintWriter;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.StringJoiner;
import java.util.concurrent.Callable;
import java.util.function.DoubleSupplier;
import java.util.stream.Stream;
import org.apache.commons.csv.CSVFormat;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

@Command(
        name = "simulate",
        description = "Runs a scene as fast as it will go, and prints CSV: t and each probe, for every tick.")
final class Simulate implements Callable<Integer> {
    @Parameters(
            paramLabel = "FILE[#STEP]",
            description = "A .yaml scene, or a lesson and a step's id (default: its first scene).")
    private String target = "";

    @Option(names = "--seconds", required = true, paramLabel = "S", description = "How long to run, at most 3600.")
    private double seconds;

    @Option(names = "--seed", paramLabel = "N", description = "Picks the variant (default: 0).")
    private long seed;

    @Option(names = "--set", paramLabel = "NAME=VALUE", description = "Sets a control, as a solution would.")
    private Map<String, String> settings = new LinkedHashMap<>();

    @Option(names = "--solution", description = "Plays the scene's solution.")
    private boolean solution;

    @Option(
            names = "--probe",
            required = true,
            arity = "1..*",
            paramLabel = "EXPR",
            description = "An expression to print.")
    private List<String> probes = new ArrayList<>();

    @Spec
    private @Nullable CommandSpec command;

    @Override
    public Integer call() {
        CommandLine console = Objects.requireNonNull(command).commandLine();
        if (!(seconds >= 0 && seconds <= SceneOptions.MAX_SECONDS)) {
            throw new CommandLine.ParameterException(console, "--seconds must be from 0 to 3,600, the longest run");
        }
        Diagnostics diagnostics = new Diagnostics();
        SceneFile.read(target, diagnostics)
                .ifPresent(scene -> diagnostics.check(() -> run(scene, console.getOut(), diagnostics)));
        diagnostics.all().forEach(console.getErr()::println);
        return diagnostics.hasErrors() ? 1 : 0;
    }

    private void run(Scene scene, PrintWriter out, Diagnostics diagnostics) {
        List<Formula> formulas = probes.stream()
                .map(probe -> Formula.read(argument("--probe", probe)))
                .toList();
        formulas.forEach(probe -> scene.check(probe, TermLimit.none()));
        var player = new ScriptPlayer(scene, seed, script(scene));
        var values = new ArrayList<DoubleSupplier>();
        player.onStart(simulation -> {
            values.clear();
            formulas.forEach(formula -> values.add(simulation.watch(formula)));
        });
        out.print(CSVFormat.DEFAULT.format(
                        Stream.concat(Stream.of("t"), probes.stream()).toArray()) + "\n");
        out.print(row(0, values));
        int last = SceneOptions.ticks(seconds);
        try {
            player.play(
                    last,
                    attempt -> out.print(
                            attempt.simulation().fault().isPresent() ? "" : row(player.ticksPlayed(), values)));
        } catch (RefusedException refused) {
            diagnostics.error(scene.position(), "a student could not do this: " + refused.getMessage());
        }
        Simulation run = player.attempt().simulation();
        int tick = player.ticksPlayed();
        run.warnings().forEach(diagnostics::add);
        run.fault().ifPresent(diagnostics::add);
        if (tick < last && !diagnostics.hasErrors()) {
            diagnostics.warning(
                    scene.position(),
                    "the scene's 'duration' or 'stop' ends the run at t = " + Numbers.format(time(tick)));
        }
    }

    private Script script(Scene scene) {
        Variant variant = scene.variant(seed);
        Script base = solution
                ? scene.solution(variant)
                        .orElseThrow(() -> new SourceException(scene.position(), "this scene has no solution"))
                : Script.UNTOUCHED;
        Map<String, Setting> chosen = new LinkedHashMap<>(base.settings());
        settings.forEach((name, text) -> {
            YamlNode.Scalar written = argument("--set " + name, text);
            Control control = scene.controls(variant).get(name);
            boolean list = control instanceof Control.Handle || control instanceof Control.Kit;
            YamlNode value =
                    list ? Yaml.parse(text.startsWith("[") ? text : "[" + text + "]", written.position()) : written;
            chosen.put(name, scene.setting(variant, new YamlNode.Entry(name, written.position(), value)));
        });
        return new Script(chosen, base.inputs());
    }

    /** Text from the command line, with its option standing in for a file in messages. */
    private static YamlNode.Scalar argument(String option, String text) {
        return new YamlNode.Scalar(text, text + " ", Position.startOf(option), 0);
    }

    private static String row(int tick, List<DoubleSupplier> values) {
        StringJoiner row = new StringJoiner(",", "", "\n").add(exactly(time(tick)));
        values.forEach(value -> row.add(exactly(value.getAsDouble())));
        return row.toString();
    }

    private static double time(int tick) {
        return (double) tick / SceneOptions.TICKS_PER_SECOND;
    }

    private static String exactly(double value) {
        return value == Math.rint(value) && Math.abs(value) < 1e15
                ? Long.toString((long) value)
                : Double.toString(value);
    }
}
