package dev.pinion.lesson.read;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import dev.pinion.formula.Formula;
import dev.pinion.lesson.Images;
import dev.pinion.lesson.markdown.HtmlSizeLimit;
import dev.pinion.lesson.markdown.ImageResolver;
import dev.pinion.lesson.markdown.PlaceholderCheck;
import dev.pinion.lesson.markdown.ProseWriter;
import dev.pinion.lesson.question.QuestionReader;
import dev.pinion.lesson.question.QuestionType;
import dev.pinion.lesson.question.StepNames;
import dev.pinion.scene.Scene;
import dev.pinion.scene.SceneReader;
import dev.pinion.scene.SceneScope;
import dev.pinion.scene.TermLimit;
import dev.pinion.scene.part.Part;
import dev.pinion.scene.part.PartType;
import dev.pinion.scene.part.Selection;
import dev.pinion.source.Diagnostics;
import dev.pinion.source.Fields;
import dev.pinion.source.Position;
import dev.pinion.source.Yaml;
import dev.pinion.source.YamlNode;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.lang.reflect.ParameterizedType;
import java.lang.reflect.RecordComponent;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The words of the lesson format, for an editor to complete. Nobody lists them: the real readers are run on a specimen of
 * everything, and each key that they look up is noted.
 *
 * @param keys by place, such as {@code scene.goals.*} or, where a {@code type} decides, {@code scene.parts.*:gear}
 * @param words what a key can be set to, by the place, a dot and the key
 * @param properties what an expression can read, by type of part
 */
public record EditorCompletions(
        Map<String, Set<String>> keys,
        Map<String, List<String>> words,
        Map<String, Set<String>> properties,
        Set<String> functions) {
    /** The keys of these maps are the author's own. */
    private static final Set<String> BY_ID =
            Set.of("given", "define", "controls", "parts", "readouts", "goals", "set", "ranges");

    public static EditorCompletions learn() {
        var vocabulary = new EditorCompletions(
                new TreeMap<>(), new TreeMap<>(), new TreeMap<>(), new TreeSet<>(Formula.builtInFunctions()));
        vocabulary.functions.addAll(SceneScope.RUN_FUNCTIONS);
        vocabulary.keys.put("front", new TreeSet<>(FrontMatter.KEYS));
        vocabulary.words.put("question.type", QuestionType.words());
        vocabulary.words.put(
                "scene.parts.*.type",
                Stream.of(PartType.values()).map(PartType::word).toList());
        vocabulary.readSpecimen();
        return vocabulary;
    }

    private void readSpecimen() {
        var diagnostics = new Diagnostics();
        Position start = Position.startOf("specimen.yaml");
        var specimen = new Fields(Yaml.parse(specimenText(), start), "the specimen", diagnostics);
        Optional<Scene> scene = SceneReader.read(
                watched(specimen.required("scene"), "scene", false).mapping(), diagnostics);
        var prose = new ProseWriter(
                new ImageResolver(Images.NONE, diagnostics),
                new HtmlSizeLimit(start),
                PlaceholderCheck.NONE,
                diagnostics);
        var questions = new QuestionReader(prose, StepNames.of(scene.orElseThrow()), TermLimit.none(), diagnostics);
        specimen.list(
                "questions",
                question -> questions.read(watched(question, "question", false).mapping()));
        if (diagnostics.hasErrors()) {
            throw new IllegalStateException("The specimen no longer fits the format: " + diagnostics.all());
        }
        scene.orElseThrow().parts().values().forEach(this::learnFrom);
    }

    private void learnFrom(Part part) {
        String type = part.type().word();
        properties.put(
                type,
                new TreeSet<>(Stream.concat(part.offers().stream(), part.numbers().keySet().stream())
                        .toList()));
        for (RecordComponent field : part.spec().getClass().getRecordComponents()) {
            if (field.getType() == Selection.class
                    && field.getGenericType() instanceof ParameterizedType selection
                    && selection.getActualTypeArguments()[0] instanceof Class<?> choices) {
                words.put(
                        "scene.parts.*:" + type + "." + field.getName(),
                        Stream.of(choices.getEnumConstants())
                                .map(choice -> Selection.word((Enum<?>) choice))
                                .toList());
            }
        }
    }

    /** The same YAML, with maps that note what they are asked for. */
    private YamlNode watched(YamlNode node, String place, boolean byId) {
        if (node instanceof YamlNode.Sequence list) {
            return new YamlNode.Sequence(
                    list.items().stream()
                            .map(item -> watched(item, place, false))
                            .toList(),
                    list.position());
        }
        if (!(node instanceof YamlNode.Mapping map)) {
            return node;
        }
        String typed = place + map.get("type").map(type -> ":" + type.text()).orElse("");
        Map<String, YamlNode.Entry> entries =
                byId ? new LinkedHashMap<>() : new Watched(keys.computeIfAbsent(typed, unseen -> new TreeSet<>()));
        map.entries().forEach((key, entry) -> {
            YamlNode value = watched(entry.value(), place + "." + (byId ? "*" : key), !byId && BY_ID.contains(key));
            entries.put(key, new YamlNode.Entry(key, entry.position(), value));
        });
        return new YamlNode.Mapping(entries, map.position());
    }

    private static String specimenText() {
        try (InputStream in = requireNonNull(EditorCompletions.class.getResourceAsStream("/specimen.yaml"))) {
            return new String(in.readAllBytes(), UTF_8);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    @SuppressWarnings("serial") // never serialised
    private static final class Watched extends LinkedHashMap<String, YamlNode.Entry> {
        private final Set<String> asked;

        Watched(Set<String> asked) {
            this.asked = asked;
        }

        @Override
        public YamlNode.@Nullable Entry get(Object key) {
            asked.add(key.toString());
            return super.get(key);
        }
    }
}
