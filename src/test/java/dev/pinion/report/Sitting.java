package dev.pinion.report;

import dev.pinion.catalog.Place;
import dev.pinion.lesson.ChoiceQuestion;
import dev.pinion.progress.Attempt;
import dev.pinion.progress.Help;
import dev.pinion.progress.Progress;
import dev.pinion.progress.Questions;
import dev.pinion.progress.Runs;
import dev.pinion.run.Simulation;
import dev.pinion.scene.Setting;
import dev.pinion.scene.Variant;
import dev.pinion.school.Account;
import dev.pinion.testing.School;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.UUID;

/** A student who has just opened a step. An act that is given seconds lets them pass first. */
final class Sitting {
    private final School school;
    private final Account student;
    private final Place place;
    private final long seed;

    Sitting(School school, Account student, Place place) {
        this.school = school;
        this.student = student;
        this.place = place;
        seed = school.get(Progress.class).open(student, place).seed();
    }

    void carryOn(int seconds) {
        after(seconds, Progress.class).complete(student, place);
    }

    /** A run of a second and a half, with the formula typed into "rule" unless it is empty. */
    Sitting run(int seconds, String formula, String... goalsMet) {
        Map<String, Setting> settings = formula.isEmpty() ? Map.of() : Map.of("rule", new Setting.Word(formula));
        var simulation = new Simulation(place.step().scene().orElseThrow(), seed, settings);
        for (int tick = 0; tick < 90; tick++) {
            simulation.step();
        }
        after(seconds, Runs.class)
                .record(student, place, new Attempt(UUID.randomUUID(), simulation.recording(), Set.of(goalsMet)));
        return this;
    }

    Sitting hint(int seconds, String task) {
        after(seconds, Help.class).nextHint(student, place, task);
        return this;
    }

    void showMe() {
        school.get(Help.class).showSolution(student, place);
    }

    Sitting answer(int seconds, String typed) {
        after(seconds, Questions.class).answer(student, place, "sum", typed);
        return this;
    }

    Sitting pick(int seconds, String text) {
        var choice = (ChoiceQuestion) place.step().question("sky").orElseThrow();
        List<ChoiceQuestion.Option> picked = choice.options().stream()
                .filter(option -> option.text().plainText(Variant.NONE).equals(text))
                .toList();
        after(seconds, Questions.class).answer(student, place, "sky", choice.answer(picked));
        return this;
    }

    Sitting predict(String typed) {
        school.get(Questions.class).answer(student, place, "fall", typed);
        return this;
    }

    void measure(double outcome) {
        school.get(Runs.class).measure(student, place, "fall", outcome);
    }

    private <T> T after(int seconds, Class<T> service) {
        school.letPass(Duration.ofSeconds(seconds));
        return school.get(service);
    }
}
