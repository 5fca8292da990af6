package dev.pinion.lesson.question;

import dev.pinion.lesson.AnswerForm;
import dev.pinion.lesson.Mark;
import dev.pinion.lesson.Prose;
import dev.pinion.lesson.Question;
import dev.pinion.lesson.Step;
import dev.pinion.lesson.Task;
import dev.pinion.scene.Variant;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.Random;
import java.util.SplittableRandom;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Asks for the right option, or for all of them if several are right. */
public record ChoiceQuestion(Task task, Optional<Prose> explain, OptionalInt attempts, List<Option> options)
        implements Question {

    /** Authors tend to write the right one first, so the written order must stay off the page. */
    public record Option(String key, Prose text, boolean correct, Optional<Prose> feedback) {
        private AnswerForm.Options.Option shown() {
            return new AnswerForm.Options.Option(key, text);
        }
    }

    public ChoiceQuestion {
        options = List.copyOf(options);
    }

    private boolean multiple() {
        return options.stream().filter(Option::correct).count() > 1;
    }

    /** A student always sees the options in the same order. */
    @Override
    public AnswerForm.Options form(long seed) {
        var order = new ArrayList<>(options);
        // Random alone would start nearly alike for neighbouring seeds.
        Collections.shuffle(order, new Random(new SplittableRandom(seed ^ id().hashCode()).nextLong()));
        return new AnswerForm.Options(order.stream().map(Option::shown).toList(), multiple());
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

    @Override
    public Optional<String> describe(String answer, Variant variant) {
        List<Option> picked = picked(answer);
        return answer(picked).equals(answer)
                ? Optional.of(picked.stream()
                        .map(option -> option.text().plainText(variant))
                        .collect(Collectors.joining("; ")))
                : Optional.empty();
    }

    @Override
    public void check(Step step, Variant variant, Findings findings) {
        var seen = new HashSet<String>();
        for (Option option : options()) {
            if (!seen.add(option.text().html(variant))) {
                findings.error(
                        task().position(),
                        "two options both read '" + option.text().plainText(variant) + "'");
            }
        }
    }

    @Override
    public String rightAnswer(Variant variant) {
        return answer(correct());
    }

    @Override
    public List<String> likelyMistakes(Variant variant) {
        return options.stream()
                .filter(option -> !option.correct())
                .map(Option::key)
                .toList();
    }

    private List<Option> picked(String answer) {
        List<String> keys = List.of(answer.split(",", -1));
        return options.stream().filter(option -> keys.contains(option.key())).toList();
    }

    private static String answer(List<Option> picked) {
        return AnswerForm.Options.answer(picked.stream().map(Option::shown).toList());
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
