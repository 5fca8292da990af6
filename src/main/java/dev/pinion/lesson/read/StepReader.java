package dev.pinion.lesson.read;

import static java.util.Objects.requireNonNull;

import dev.pinion.lesson.Block;
import dev.pinion.lesson.Playground;
import dev.pinion.lesson.Prose;
import dev.pinion.lesson.Question;
import dev.pinion.lesson.SceneBlock;
import dev.pinion.lesson.Step;
import dev.pinion.lesson.Task;
import dev.pinion.lesson.markdown.HtmlSizeLimit;
import dev.pinion.lesson.markdown.ImageResolver;
import dev.pinion.lesson.markdown.LessonText;
import dev.pinion.lesson.markdown.Markdown;
import dev.pinion.lesson.markdown.MarkdownLinter;
import dev.pinion.lesson.markdown.MarkdownTrees;
import dev.pinion.lesson.markdown.PlaceholderCheck;
import dev.pinion.lesson.markdown.ProseWriter;
import dev.pinion.lesson.question.QuestionReader;
import dev.pinion.lesson.question.StepNames;
import dev.pinion.scene.Goal;
import dev.pinion.scene.Scene;
import dev.pinion.scene.SceneReader;
import dev.pinion.scene.TermLimit;
import dev.pinion.scene.Variants;
import dev.pinion.source.Diagnostics;
import dev.pinion.source.Suggestions;
import dev.pinion.source.YamlNode;
import java.util.ArrayList;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.commonmark.node.FencedCodeBlock;
import org.commonmark.node.Node;

/** Reads a lesson's steps in order, keeping each scene's YAML for later steps to extend. */
final class StepReader {
    private final LessonText text;
    private final List<Node> footnotes;
    private final ImageResolver imageResolver;
    private final HtmlSizeLimit sizeLimit;
    private final TermLimit termLimit;
    private final Diagnostics diagnostics;
    private final PlaygroundReader playgrounds;

    /** By step id. A step whose YAML could not be read is here with nothing, so that it is blamed only once. */
    private final Map<String, Optional<YamlNode.Mapping>> scenes = new LinkedHashMap<>();

    StepReader(
            LessonText text,
            List<Node> footnotes,
            ImageResolver imageResolver,
            TermLimit termLimit,
            Diagnostics diagnostics,
            Diagnostics slips) {
        this.termLimit = termLimit;
        this.text = text;
        this.footnotes = footnotes;
        this.imageResolver = imageResolver;
        this.sizeLimit = new HtmlSizeLimit(text.start());
        this.diagnostics = diagnostics;
        playgrounds = new PlaygroundReader(text, slips);
        var linter = new MarkdownLinter(imageResolver, PlaceholderCheck.NONE, diagnostics);
        for (Node note : footnotes) {
            playgrounds.checkFootnote(note);
            fencesIn(note, StepReader::isYaml)
                    .forEach(fence -> diagnostics.error(
                            text.position(fence), "a footnote cannot hold a " + Markdown.language(fence)));
            linter.settle(note, text::position);
        }
    }

    Step read(Outline.Section section) {
        Optional<PlaygroundReader.Found> playground = playgrounds.read(section.content());
        Predicate<FencedCodeBlock> isCode =
                fence -> playground.filter(found -> found.code().equals(fence)).isPresent();
        var content = new ArrayList<>(section.content());
        playground.flatMap(PlaygroundReader.Found::checks).ifPresent(checks -> {
            checks.unlink();
            content.remove(checks);
        });
        // A fence within a list or a call-out takes its place after the whole of that.
        var runs = new ArrayList<List<Node>>(List.of(new ArrayList<>()));
        var fences = new ArrayList<FencedCodeBlock>();
        for (Node node : content) {
            List<FencedCodeBlock> found = fencesIn(node, isCode.or(StepReader::isYaml));
            if (!found.contains(node)) {
                runs.getLast().add(node);
            }
            for (FencedCodeBlock fence : found) {
                fence.unlink();
                fences.add(fence);
                runs.add(new ArrayList<>());
            }
        }

        var order = new TaskOrderCheck(diagnostics);
        List<FencedCodeBlock> sceneFences =
                fences.stream().filter(StepReader::isScene).toList();
        sceneFences.stream()
                .skip(1)
                .forEach(extra -> diagnostics.error(
                        text.position(extra), "a step may hold only one scene; start a new step with '## '"));
        Optional<YamlNode.Mapping> sceneYaml =
                sceneFences.stream().findFirst().flatMap(fence -> sceneYaml(section.id(), fence));
        sceneYaml.ifPresent(order::addScene);
        // Past the limit, every later scene would report it again.
        Optional<Scene> scene = sceneYaml
                .filter(yaml -> !termLimit.isExceeded())
                .flatMap(yaml -> SceneReader.read(yaml, termLimit, diagnostics));
        if (sceneYaml.isEmpty() && !sceneFences.isEmpty()) {
            order.addUnreadable();
        }

        Map<FencedCodeBlock, Optional<YamlNode.Mapping>> questionYaml = new LinkedHashMap<>();
        fences.stream()
                .filter(fence -> isYaml(fence) && !isScene(fence))
                .forEach(fence -> questionYaml.put(fence, diagnostics.attempt(() -> text.yaml(fence))));
        StepNames names = (sceneFences.isEmpty()
                        ? given(questionYaml.values()).map(StepNames::of)
                        : scene.map(StepNames::of))
                .orElseGet(StepNames::unknown);
        PlaceholderCheck values = names.broken() ? PlaceholderCheck.NONE : PlaceholderCheck.of(scene, names.given());
        sceneYaml.ifPresent(yaml -> values.checkLabels(yaml, diagnostics));
        var prose = new ProseWriter(imageResolver, sizeLimit, values, diagnostics);
        var questions = new QuestionReader(prose, names, termLimit, diagnostics);
        List<Prose> between = prose.runs(runs, footnotes, text);
        var blocks = new ArrayList<Block>(List.of(between.getFirst()));
        for (int i = 0; i < fences.size(); i++) {
            FencedCodeBlock fence = fences.get(i);
            if (isScene(fence)) {
                scene.map(SceneBlock::new).ifPresent(blocks::add);
            } else if (isCode.test(fence)) {
                blocks.add(playground.orElseThrow().playground());
            } else {
                Optional<YamlNode.Mapping> yaml = requireNonNull(questionYaml.get(fence));
                yaml.ifPresentOrElse(order::addQuestion, order::addUnreadable);
                yaml.flatMap(questions::read).ifPresent(blocks::add);
            }
            blocks.add(between.get(i + 1));
        }
        order.check();
        blocks.removeIf(block -> block instanceof Prose words && words.isBlank());

        Prose heading = section.heading().map(node -> prose.heading(node, text)).orElse(Prose.text(section.title()));
        List<Task> tasks = blocks.stream().flatMap(block -> tasks(block, prose)).toList();
        return new Step(section.id(), section.title(), heading, blocks, tasks, names.given(), section.position());
    }

    /** In a step without a scene, the {@code given} of its questions together are the step's. */
    private Optional<Variants> given(Collection<Optional<YamlNode.Mapping>> questions) {
        List<YamlNode> maps = questions.stream()
                .flatMap(Optional::stream)
                .flatMap(question -> question.get("given").stream())
                .toList();
        return maps.isEmpty() ? Optional.of(Variants.NONE) : Variants.read(maps, diagnostics);
    }

    private Optional<YamlNode.Mapping> sceneYaml(String stepId, FencedCodeBlock fence) {
        Optional<YamlNode.Mapping> yaml =
                diagnostics.attempt(() -> extended(text.yaml(fence))).flatMap(found -> found);
        scenes.put(stepId, yaml);
        return yaml;
    }

    private Optional<YamlNode.Mapping> extended(YamlNode.Mapping own) {
        Optional<YamlNode> parent = own.get("extends");
        if (parent.isEmpty()) {
            return Optional.of(own);
        }
        String id = parent.get().text();
        if (!scenes.containsKey(id)) {
            throw parent.get()
                    .error("no earlier step called '" + id + "' has a scene" + Suggestions.advice(id, scenes.keySet()));
        }
        return scenes.get(id).map(yaml -> SceneReader.extend(withReadoutsShown(yaml), own));
    }

    /** Tasks are not inherited, so neither is a readout's wait for one. */
    private static YamlNode.Mapping withReadoutsShown(YamlNode.Mapping scene) {
        return edit(
                scene,
                "readouts"::equals,
                readouts -> edit(readouts, id -> true, readout -> {
                    var entries = new LinkedHashMap<>(readout.entries());
                    entries.remove("after");
                    return new YamlNode.Mapping(entries, readout.position());
                }));
    }

    private static YamlNode.Mapping edit(
            YamlNode.Mapping map, Predicate<String> keys, Function<YamlNode.Mapping, YamlNode.Mapping> change) {
        var entries = new LinkedHashMap<>(map.entries());
        entries.replaceAll((key, entry) -> keys.test(key) && entry.value() instanceof YamlNode.Mapping inner
                ? new YamlNode.Entry(key, entry.position(), change.apply(inner))
                : entry);
        return new YamlNode.Mapping(entries, map.position());
    }

    private static Stream<Task> tasks(Block block, ProseWriter prose) {
        return switch (block) {
            case Question question -> Stream.of(question.task());
            case SceneBlock(Scene scene) -> scene.goals().values().stream().map(goal -> task(goal, prose));
            case Prose words -> Stream.empty();
            case Playground practice -> Stream.empty();
        };
    }

    private static Task task(Goal goal, ProseWriter prose) {
        return new Task(
                goal.id(),
                Task.Kind.GOAL,
                prose.inline(goal.text(), goal.position()),
                goal.optional(),
                goal.hints().stream()
                        .map(hint -> prose.inline(hint, goal.position()))
                        .toList(),
                Optional.ofNullable(goal.after()),
                goal.position());
    }

    private static List<FencedCodeBlock> fencesIn(Node node, Predicate<FencedCodeBlock> wanted) {
        return MarkdownTrees.all(node).stream()
                .filter(FencedCodeBlock.class::isInstance)
                .map(FencedCodeBlock.class::cast)
                .filter(wanted)
                .toList();
    }

    private static boolean isYaml(FencedCodeBlock fence) {
        return FenceKind.of(fence).isPresent();
    }

    private static boolean isScene(FencedCodeBlock fence) {
        return FenceKind.of(fence).equals(Optional.of(FenceKind.SCENE));
    }
}
