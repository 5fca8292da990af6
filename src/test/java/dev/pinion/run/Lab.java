package dev.pinion.run;

import static org.assertj.core.api.Assertions.assertThat;

import dev.pinion.formula.Formula;
import dev.pinion.geometry.Vec;
import dev.pinion.physics.PartDrawing;
import dev.pinion.scene.Input;
import dev.pinion.scene.Scene;
import dev.pinion.scene.SceneOptions;
import dev.pinion.scene.SceneReader;
import dev.pinion.source.Diagnostic;
import dev.pinion.source.Diagnostics;
import dev.pinion.source.Position;
import dev.pinion.source.Yaml;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.DoubleSupplier;
import java.util.stream.Stream;

/** Runs a scene that is written in a test, and measures it with expressions. */
public final class Lab {
    private final Simulation simulation;
    private final Map<String, DoubleSupplier> watched = new HashMap<>();

    public Lab(Simulation simulation) {
        this.simulation = simulation;
    }

    /** Each {@code %s} takes a value. */
    public static Lab of(String yaml, Object... values) {
        return new Lab(new Simulation(scene(yaml, values), 0, Map.of()));
    }

    @SuppressWarnings("AnnotateFormatMethod") // Without values, the text is taken as it stands.
    public static Scene scene(String yaml, Object... values) {
        Diagnostics diagnostics = new Diagnostics();
        Optional<Scene> scene = read(values.length == 0 ? yaml : yaml.formatted(values), diagnostics);
        assertThat(diagnostics.all()).isEmpty();
        return scene.orElseThrow();
    }

    /** What reading the scene reports and, if it can be read, what proving it does. */
    public static List<String> mistakes(String yaml) {
        Diagnostics diagnostics = new Diagnostics();
        read(yaml, diagnostics).ifPresent(scene -> SceneProver.prove(scene, diagnostics));
        return diagnostics.all().stream().map(Diagnostic::toString).toList();
    }

    private static Optional<Scene> read(String yaml, Diagnostics diagnostics) {
        return diagnostics
                .attempt(() -> Yaml.parse(yaml, Position.startOf("s.yaml")).mapping())
                .flatMap(source -> SceneReader.read(source, diagnostics));
    }

    /** For expressions that look back over the run, and for crossings and touches: call before running. */
    public Lab watching(String... expressions) {
        Stream.of(expressions).forEach(this::get);
        return this;
    }

    public double get(String expression) {
        return watched.computeIfAbsent(expression, text -> simulation.watch(Formula.parse(text)))
                .getAsDouble();
    }

    public Vec vec(String x, String y) {
        return new Vec(get(x), get(y));
    }

    public Lab run(double seconds) {
        for (int i = SceneOptions.ticks(seconds); i > 0; i--) {
            tick();
        }
        return this;
    }

    public Lab tick() {
        assertThat(simulation.ended())
                .as("the run has ended: %s", simulation.fault())
                .isFalse();
        simulation.advance();
        return this;
    }

    public Lab until(String condition) {
        while (get(condition) == 0) {
            tick();
        }
        return this;
    }

    /** The greatest value of an expression, in size, over so many more seconds. */
    public double worst(String expression, double seconds) {
        String peak = "peak(abs(" + expression + "))";
        return watching(peak).run(seconds).get(peak);
    }

    public Lab apply(Input input) {
        simulation.apply(input);
        return this;
    }

    public Simulation simulation() {
        return simulation;
    }

    public List<String> warnings() {
        return simulation.warnings().stream().map(Diagnostic::message).toList();
    }

    public Map<String, Object> shape(String part) {
        return simulation.partDrawings().stream()
                .filter(figure -> figure.id().equals(part))
                .findFirst()
                .orElseThrow()
                .shape();
    }

    /** One part's channels, as they would go to a page. */
    public float[] channels(String part) {
        float[] all = new float[simulation.channels()];
        simulation.sample(all, true);
        int first = 0;
        for (PartDrawing figure : simulation.partDrawings()) {
            if (figure.id().equals(part)) {
                return Arrays.copyOfRange(all, first, first + figure.channels());
            }
            first += figure.channels();
        }
        throw new AssertionError("no figure " + part);
    }

    /** As a scene writes a point. */
    public static String at(Vec point) {
        return "[" + point.x() + ", " + point.y() + "]";
    }
}
