package dev.pinion.demo;

import dev.pinion.catalog.Place;
import dev.pinion.lesson.Prediction;
import dev.pinion.lesson.Question;
import dev.pinion.lesson.Task;
import dev.pinion.progress.Attempt;
import dev.pinion.progress.Help;
import dev.pinion.progress.Progress;
import dev.pinion.progress.Questions;
import dev.pinion.progress.Runs;
import dev.pinion.progress.StepProgress;
import dev.pinion.progress.StepState;
import dev.pinion.scene.Scene;
import dev.pinion.scene.Script;
import dev.pinion.school.Account;
import java.time.Duration;
import java.time.Instant;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import org.springframework.stereotype.Component;
import org.springframework.transaction.support.TransactionOperations;

/** A made-up student at work. Their choices come from dice seeded with their name, and the services do the marking. */
final class Pupil {
    private static final int STEPS_IN_A_SITTING = 3;

    /** The last sitting begins this long before the demo, so that someone is at work when it opens. */
    private static final Duration LAST_SITTING = Duration.ofMinutes(25);

    /** After this many failures at a task they press "Show me", unless it is where they are to be stuck. */
    private static final int PATIENCE = 3;

    private static final int FAILURES_WHEN_STUCK = 6;

    @Component
    record Services(Progress progress, Questions questions, Runs runs, Help help, TransactionOperations transactions) {}

    private final Account account;
    private final Temperament temperament;
    private final Services services;
    private final Random dice;

    Pupil(Account account, Temperament temperament, Services services) {
        this.account = account;
        this.temperament = temperament;
        this.services = services;
        dice = new Random(account.displayName().hashCode());
    }

    void study(List<Place> assigned, Instant from, Instant until) {
        double reach = temperament.reach() * (temperament.reach() < 1 ? dice.nextDouble(0.8, 1.2) : 1);
        List<Place> steps = assigned.subList(0, (int) Math.ceil(reach * assigned.size()));
        int sittings = Math.ceilDiv(steps.size(), STEPS_IN_A_SITTING);
        Duration apart = Duration.between(from, until).dividedBy(Math.max(1, sittings));
        for (int sitting = 0; sitting < sittings; sitting++) {
            boolean last = sitting == sittings - 1;
            long minutesIn = dice.nextLong(apart.toMinutes() * 9 / 10);
            Instant start = last && temperament.stuck()
                    ? until.minus(LAST_SITTING)
                    : from.plus(apart.multipliedBy(sitting)).plus(Duration.ofMinutes(minutesIn));
            List<Place> today = steps.stream()
                    .skip((long) sitting * STEPS_IN_A_SITTING)
                    .limit(STEPS_IN_A_SITTING)
                    .toList();
            // One commit for a sitting, because each commit waits for the disk.
            Backdating.at(start, () -> services.transactions().executeWithoutResult(status -> sit(today, last)));
        }
    }

    private void sit(List<Place> steps, boolean last) {
        for (Place place : steps) {
            if (services.progress().inLesson(account, place.lesson()).state(place.step()) != StepState.LOCKED) {
                work(place, last && temperament.stuck() && place.equals(steps.getLast()));
            }
        }
    }

    private void work(Place place, boolean stuck) {
        services.progress().open(account, place, dice);
        if (place.step().tasks().isEmpty()) {
            place.step().scene().ifPresent(scene -> run(place, Script.UNTOUCHED));
        }
        for (Optional<Task> next = next(place); next.isPresent(); next = next(place)) {
            if (!tackle(place, next.get(), stuck)) {
                return;
            }
        }
        if (read(place).remaining().isEmpty()) {
            think();
            services.progress().complete(account, place);
        }
    }

    /** A prediction comes first, because the scene does not run until it is locked. */
    private Optional<Task> next(Place place) {
        StepProgress work = read(place);
        return work.visibleTasks().stream()
                .filter(task -> !work.done(task.id()))
                .filter(task -> prediction(place, task).isPresent() || !task.optional() || temperament.skill() > 0.6)
                .min(Comparator.comparing(task -> prediction(place, task).isEmpty()));
    }

    /** Returns whether the task got done. */
    private boolean tackle(Place place, Task task, boolean stuck) {
        Optional<Prediction> prediction = prediction(place, task);
        if (prediction.isPresent()) {
            predict(place, prediction.get());
            return true;
        }
        Optional<Question> question = place.step().question(task.id());
        for (int tries = 1; tries <= (stuck ? FAILURES_WHEN_STUCK : PATIENCE); tries++) {
            boolean knows = !stuck && dice.nextDouble() < temperament.skill();
            question.ifPresentOrElse(asked -> answer(place, asked, knows), () -> tryScene(place, knows));
            StepProgress work = read(place);
            if (work.done(task.id())) {
                return true;
            }
            if (work.hints(task).size() < task.hints().size() && dice.nextBoolean()) {
                services.help().nextHint(account, place, task.id());
            }
        }
        if (!stuck) {
            askToBeShown(place, question);
        }
        return read(place).done(task.id());
    }

    private void askToBeShown(Place place, Optional<Question> question) {
        StepProgress work = read(place);
        think();
        if (question.isPresent()) {
            if (work.failuresUntilAnswer(question.get()) == 0) {
                services.help().showAnswer(account, place, question.get().id());
            }
        } else if (work.failuresUntilSolution() == 0
                && scene(place).solution(work.variant()).isPresent()) {
            services.help().showSolution(account, place);
        }
    }

    private void answer(Place place, Question question, boolean knows) {
        think();
        String response = Guesses.answer(question, read(place).variant(), knows, dice);
        services.questions().answer(account, place, question.id(), response);
    }

    private void tryScene(Place place, boolean knows) {
        run(place, Guesses.script(scene(place), read(place).variant(), knows, dice));
    }

    /** Their guess is the true outcome, off by as much as their skill suggests. */
    private void predict(Place place, Prediction prediction) {
        long seed = read(place).seed();
        double outcome = Practice.measure(scene(place), seed, prediction);
        double guess =
                (Double.isFinite(outcome) ? outcome : 1) * Math.exp(dice.nextGaussian(0, 0.9 - temperament.skill()));
        think();
        services.questions().answer(account, place, prediction.id(), Guesses.rounded(guess, 2));
        services.runs().measure(account, place, prediction.id(), outcome);
    }

    private void run(Place place, Script script) {
        think();
        Attempt attempt = Practice.attempt(scene(place), read(place).seed(), script);
        services.runs()
                .saveSettings(account, place, attempt.recording().script().settings());
        // As in a live run, it is stored once for each goal, because one goal may open the next.
        for (int stored = 0; stored < Math.max(1, attempt.met().size()); stored++) {
            services.runs().record(account, place, attempt);
        }
    }

    private void think() {
        Backdating.letPass(Duration.ofSeconds(dice.nextInt(20, 130)));
    }

    private StepProgress read(Place place) {
        return services.progress().read(account, place);
    }

    private static Scene scene(Place place) {
        return place.step().scene().orElseThrow();
    }

    private static Optional<Prediction> prediction(Place place, Task task) {
        return place.step()
                .question(task.id())
                .filter(Prediction.class::isInstance)
                .map(Prediction.class::cast);
    }
}
