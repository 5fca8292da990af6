package dev.pinion.lesson.question;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.pinion.lesson.Mark;
import dev.pinion.lesson.Prose;
import dev.pinion.lesson.Question;
import dev.pinion.lesson.Task;
import dev.pinion.scene.Variant;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.Random;
import java.util.SplittableRandom;
import java.util.UUID;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Asks for the right option, or for all of them if several are right. */
public record ChoiceQuestion(Task task, Optional<Prose> explain, OptionalInt attempts, List<Option> options)
        implements Question {

    /** The index is its place as written. Authors tend to put the right one first, so keep it off the page. */
    public record Option(int index, Prose text, boolean correct, Optional<Prose> feedback) {
        /** Answers name an option by its text and not its place, so that reordering cannot change what they say. */
        private String key() {
            // An image's address has the revision in it, so only the file's name counts.
            String html = text.html(Variant.NONE).replaceAll("src=\"[^\"]*/", "");
            return UUID.nameUUIDFromBytes(html.getBytes(UTF_8)).toString().substring(0, 8);
        }
    }

    public ChoiceQuestion {
        options = List.copyOf(options);
    }

    public boolean multiple() {
        return options.stream().filter(Option::correct).count() > 1;
    }

    /** The options in the order that the student with this seed always sees. */
    public List<Option> shuffled(long seed) {
        var order = new ArrayList<>(options);
        // Random alone would start nearly alike for neighbouring seeds.
        Collections.shuffle(order, new Random(new SplittableRandom(seed ^ id().hashCode()).nextLong()));
        return order;
    }

    /** The answer that picks these options. */
    public String answer(Collection<Option> picked) {
        return picked.stream().map(Option::key).sorted().collect(Collectors.joining(","));
    }

    /** The options that an answer picks, less any that have since been reworded or removed. */
    public List<Option> picked(String answer) {
        List<String> keys = List.of(answer.split(",", -1));
        return options.stream().filter(option -> keys.contains(option.key())).toList();
    }

    /** Whether all that the answer picks is still among the options, word for word. */
    public boolean offers(String answer) {
        return answer(picked(answer)).equals(answer);
    }

    @Override
    public Mark mark(String answer, Variant variant) {
        List<Option> picked = picked(answer);
        if (picked.isEmpty() || (picked.size() > 1 && !multiple())) {
            return new Mark.Unreadable(multiple() ? "Choose at least one option." : "Choose one option.");
        }
        if (picked.equals(correct())) {
            return new Mark.Right(feedback(picked.stream()));
        }
        // Praise for the right ones among them would give part of the answer away.
        return new Mark.Wrong(feedback(picked.stream().filter(option -> !option.correct())));
    }

    @Override
    public Optional<Prose> revealed(Variant variant) {
        return Optional.of(Prose.join(correct().stream().map(Option::text).toList(), "; "));
    }

    private List<Option> correct() {
        return options.stream().filter(Option::correct).toList();
    }

    private static Optional<Prose> feedback(Stream<Option> options) {
        List<Prose> remarks =
                options.flatMap(option -> option.feedback().stream()).toList();
        return remarks.isEmpty() ? Optional.empty() : Optional.of(Prose.join(remarks, " "));
    }
}
