package dev.pinion.lesson.question;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.pinion.lesson.Prose;
import dev.pinion.lesson.Question;
import dev.pinion.lesson.question.ChoiceQuestion.Option;
import dev.pinion.scene.Variant;
import dev.pinion.source.Fields;
import dev.pinion.source.YamlNode;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.UUID;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** Reads a question of {@code type: choice}. */
final class ChoiceReader {
    private static final Pattern IMAGE_FOLDER = Pattern.compile("src=\"[^\"]*/");

    private record Written(Prose text, Prose identity, boolean correct, Optional<Prose> feedback) {
        String html() {
            return identity.html(Variant.NONE);
        }

        String htmlWithoutFolders() {
            return IMAGE_FOLDER.matcher(html()).replaceAll("");
        }
    }

    private ChoiceReader() {}

    static Optional<Question> read(QuestionFields question) {
        OptionalInt attempts = question.attempts();
        return question.required(question.fields(), "options", node -> {
            List<YamlNode> items = node.list();
            List<Written> written = items.stream()
                    .flatMap(item -> question.diagnostics().attempt(() -> option(question, item)).stream())
                    .toList();
            if (items.size() < 2) {
                throw node.error("a choice needs at least two options");
            }
            if (written.size() == items.size() && written.stream().noneMatch(Written::correct)) {
                throw node.error("no option is right; mark one with 'correct: true'");
            }
            return new ChoiceQuestion(
                    question.task(),
                    question.explain(),
                    attempts,
                    withKeys(written, question.prose().imageBaseUrl()));
        });
    }

    private static Written option(QuestionFields question, YamlNode node) {
        if (node instanceof YamlNode.Scalar) {
            return new Written(question.prose().inline(node), question.prose().identity(node), false, Optional.empty());
        }
        var fields = new Fields(node, "an option", question.diagnostics());
        Optional<Prose> text = question.required(fields, "text", question.prose()::inline);
        var option = new Written(
                text.orElse(Prose.text("")),
                text.map(readable -> question.prose().identity(fields.required("text")))
                        .orElse(Prose.text("")),
                fields.flag("correct", false),
                fields.optional("feedback", question.prose()::inline));
        fields.rejectUnknown();
        return option;
    }

    /**
     * Stored answers name an option by a hash of its text, so that reordering cannot change what they say. An image counts
     * by its file's name, or by its whole path where that is all that tells two options apart. The start of its address
     * never counts, since it differs between revisions.
     */
    private static List<Option> withKeys(List<Written> written, String imageBaseUrl) {
        Map<String, Long> alike =
                written.stream().collect(Collectors.groupingBy(Written::htmlWithoutFolders, Collectors.counting()));
        var keys = new HashSet<String>();
        var options = new ArrayList<Option>();
        for (Written option : written) {
            String text = option.htmlWithoutFolders();
            if (alike.getOrDefault(text, 0L) > 1) {
                text = option.html().replace("src=\"" + imageBaseUrl, "src=\"");
            }
            // Only `check` refuses two options that read the same, and each must be answerable without it.
            String key = hash(keys.contains(hash(text)) ? text + options.size() : text);
            keys.add(key);
            options.add(new Option(key, option.text(), option.correct(), option.feedback()));
        }
        return options;
    }

    private static String hash(String text) {
        return UUID.nameUUIDFromBytes(text.getBytes(UTF_8)).toString().substring(0, 8);
    }
}
