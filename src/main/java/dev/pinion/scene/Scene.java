package dev.pinion.scene;

import dev.pinion.formula.Formula;
import dev.pinion.formula.History;
import dev.pinion.formula.Scope;
import dev.pinion.geometry.Bounds;
import dev.pinion.scene.kit.Assembly;
import dev.pinion.scene.part.Part;
import dev.pinion.source.Diagnostics;
import dev.pinion.source.Position;
import dev.pinion.source.YamlNode;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** A scene that has been read and found free of mistakes. Immutable. */
public final class Scene {
    /** What is the same for every student. */
    record Plan(
            YamlNode.Mapping source,
            String description,
            List<String> overlays,
            SceneOptions options,
            Map<String, Definition> definitions,
            Map<String, Part> parts,
            Map<String, Readout> readouts,
            Map<String, Goal> goals,
            Optional<Experiment> experiment) {}

    /** What follows from one variant's numbers. */
    record Edition(
            Bounds view,
            Map<String, Control> controls,
            @Nullable Script solution,
            List<Wrong> wrong) {}

    /** A plausible answer that must not pass. */
    public record Wrong(Script script, Position position) {}

    private final Plan plan;
    private final Variants variants;
    private final Map<Map<String, Double>, Edition> editions;
    private final Set<String> restartingControls;

    Scene(Plan plan, Variants variants, Map<Map<String, Double>, Edition> editions, Set<String> restartingControls) {
        this.plan = plan;
        this.variants = variants;
        this.editions = editions;
        this.restartingControls = restartingControls;
    }

    public Position position() {
        return plan.source().position();
    }

    /** As the author wrote it, with what it inherits. */
    public YamlNode.Mapping source() {
        return plan.source();
    }

    /** The author's words for a screen reader, or empty. It may hold {@code {{ }}}. */
    public String description() {
        return plan.description();
    }

    /** The overlays that are on at the start. */
    public List<String> overlays() {
        return plan.overlays();
    }

    public SceneOptions options() {
        return plan.options();
    }

    public Map<String, Part> parts() {
        return plan.parts();
    }

    public Map<String, Readout> readouts() {
        return plan.readouts();
    }

    public Optional<Readout> score() {
        return readouts().values().stream().filter(Readout::score).findFirst();
    }

    public Map<String, Goal> goals() {
        return plan.goals();
    }

    public Optional<Experiment> experiment() {
        return plan.experiment();
    }

    public Variants given() {
        return variants;
    }

    public Variant variant(long seed) {
        return variants.of(seed);
    }

    /** The variants whose numbers differ. Every seed gives the numbers of one of these. */
    public List<Variant> variants() {
        return variants.distinct();
    }

    public Bounds view(Variant variant) {
        return edition(variant).view();
    }

    public Map<String, Control> controls(Variant variant) {
        return edition(variant).controls();
    }

    /** Reads a control's name and value as a solution's {@code set} would, and throws at any finding. */
    public Setting setting(Variant variant, YamlNode.Entry entry) {
        var diagnostics = new Diagnostics();
        Scope givens = SceneScope.ofGivens(variant, plan.definitions(), () -> {});
        Setting setting = ControlReader.setting(controls(variant), entry, variant, givens, diagnostics);
        diagnostics.requireNone();
        return setting;
    }

    /** A scene has at most one. */
    public Optional<Control.Kit> kit(Variant variant) {
        return controls(variant).values().stream()
                .filter(Control.Kit.class::isInstance)
                .map(Control.Kit.class::cast)
                .findFirst();
    }

    /** The parts of one run: the author's, and any that the settings place from the kit. */
    public Assembly assemble(SceneScope setup, Map<String, Setting> settings) {
        return kit(setup.variant())
                .map(kit -> {
                    var build = (Setting.Build) settings.getOrDefault(kit.id(), kit.initial());
                    return Assembly.of(parts(), kit.rules(), build.parts(), setup, kit.position());
                })
                .orElseGet(() -> new Assembly(parts(), List.of()));
    }

    public Optional<Script> solution(Variant variant) {
        return Optional.ofNullable(edition(variant).solution());
    }

    public List<Wrong> wrong(Variant variant) {
        return edition(variant).wrong();
    }

    /** Whether the control is a kit or feeds a field that is not live, so that changing it starts the run again. */
    public boolean restartsOn(String control) {
        return restartingControls.contains(control);
    }

    /** The scope of one run, before it starts. */
    public SceneScope names(Variant variant, ControlValues controls) {
        return new SceneScope(new SceneScope.Declared(variant, plan.definitions(), plan.parts(), () -> {}), controls);
    }

    /** Throws a {@link SourceException} unless the formula can be measured in a run of this scene. */
    public void check(Formula formula, TermLimit lessonLimit) {
        Variant any = variant(0);
        var names = new SceneScope(
                new SceneScope.Declared(any, plan.definitions(), plan.parts(), () -> lessonLimit.spend(position())),
                new ControlValues(controls(any), Map.of()));
        var unused = formula.compile(names.running(Probes.idle(0), new History()));
    }

    private Edition edition(Variant variant) {
        return Objects.requireNonNull(editions.get(variant.values()), "the variant is of another scene");
    }
}
