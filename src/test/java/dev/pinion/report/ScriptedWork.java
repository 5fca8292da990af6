package dev.pinion.report;

import dev.pinion.account.Account;
import dev.pinion.catalog.StepRef;
import dev.pinion.lesson.question.ChoiceQuestion;
import dev.pinion.progress.StudentProgress;
import dev.pinion.run.AttemptResult;
import dev.pinion.run.Simulation;
import dev.pinion.scene.Setting;
import dev.pinion.scene.Variant;
import dev.pinion.testing.School;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.UUID;

/** A student who has just opened a step. An act that is given seconds lets them pass first. */
final class ScriptedWork {
    private final School school;
    private final Account student;
    private final StepRef stepRef;
    private final long seed;

    ScriptedWork(School school, Account student, StepRef stepRef) {
        this.school = school;
        this.student = student;
        this.stepRef = stepRef;
        seed = school.get(StudentProgress.class).open(student, stepRef).seed();
    }

    void carryOn(int seconds) {
        after(seconds, StudentProgress.class).complete(student, stepRef);
    }

    /** A run of a second and a half, with the formula typed into "rule" unless it is empty. */
    ScriptedWork run(int seconds, String formula, String... goalsMet) {
        Map<String, Setting> settings = formula.isEmpty() ? Map.of() : Map.of("rule", new Setting.Word(formula));
        var simulation = new Simulation(stepRef.step().scene().orElseThrow(), seed, settings);
        for (int tick = 0; tick < 90; tick++) {
            simulation.advance();
        }
        after(seconds, StudentProgress.class)
                .record(
                        student,
                        stepRef,
                        new AttemptResult(UUID.randomUUID(), simulation.recording(), Set.of(goalsMet)));
        return this;
    }

    ScriptedWork hint(int seconds, String task) {
        after(seconds, StudentProgress.class).nextHint(student, stepRef, task);
        return this;
    }

    void showMe() {
        school.get(StudentProgress.class)
                .showSolution(
                        student,
                        stepRef,
                        school.get(StudentProgress.class)
                                .read(student, stepRef)
                                .stuckGoal()
                                .orElseThrow()
                                .id());
    }

    ScriptedWork answer(int seconds, String typed) {
        after(seconds, StudentProgress.class).answer(student, stepRef, "sum", typed);
        return this;
    }

    ScriptedWork pick(int seconds, String text) {
        var choice = (ChoiceQuestion) stepRef.step().question("sky").orElseThrow();
        List<ChoiceQuestion.Option> picked = choice.options().stream()
                .filter(option -> option.text().plainText(Variant.NONE).equals(text))
                .toList();
        after(seconds, StudentProgress.class)
                .answer(student, stepRef, "sky", picked.getFirst().key());
        return this;
    }

    ScriptedWork predict(String typed) {
        school.get(StudentProgress.class).answer(student, stepRef, "fall", typed);
        return this;
    }

    void measure(double outcome) {
        school.get(StudentProgress.class).measure(student, stepRef, "fall", outcome);
    }

    private <T> T after(int seconds, Class<T> service) {
        school.letPass(Duration.ofSeconds(seconds));
        return school.get(service);
    }
}
