package dev.pinion.demo;

import dev.pinion.account.Account;
import dev.pinion.catalog.StepRef;
import dev.pinion.lesson.Question;
import dev.pinion.lesson.Task;
import dev.pinion.lesson.question.Prediction;
import dev.pinion.progress.Help;
import dev.pinion.progress.Questions;
import dev.pinion.progress.Runs;
import dev.pinion.progress.StepProgress;
import dev.pinion.progress.StepStatus;
import dev.pinion.progress.StudentProgress;
import dev.pinion.run.AttemptResult;
import dev.pinion.scene.Scene;
import dev.pinion.scene.Script;
import java.time.Duration;
import java.time.Instant;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import org.springframework.stereotype.Component;
import org.springframework.transaction.support.TransactionOperations;

/** A made-up student at work. Their choices come from dice seeded with their name, and the services do the marking. */
final class DemoStudent {
    private static final int STEPS_IN_A_SITTING = 3;

    /** The last sitting begins this long before the demo, so that someone is at work when it opens. */
    private static final Duration LAST_SITTING = Duration.ofMinutes(25);

    /** After this many failures at a task they press "Show me", unless it is where they are to be stuck. */
    private static final int PATIENCE = 3;

    private static final int FAILURES_WHEN_STUCK = 6;

    @Component
    record Services(
            StudentProgress progress, Questions questions, Runs runs, Help help, TransactionOperations transactions) {}

    private final Account account;
    private final StudentProfile profile;
    private final Services services;
    private final Random random;

    DemoStudent(Account account, StudentProfile profile, Services services) {
        this.account = account;
        this.profile = profile;
        this.services = services;
        random = new Random(account.displayName().hashCode());
    }

    void study(List<StepRef> assigned, Instant from, Instant until) {
        double reach = profile.reach() * (profile.reach() < 1 ? random.nextDouble(0.8, 1.2) : 1);
        List<StepRef> steps = assigned.subList(0, (int) Math.ceil(reach * assigned.size()));
        int sittings = Math.ceilDiv(steps.size(), STEPS_IN_A_SITTING);
        Duration apart = Duration.between(from, until).dividedBy(Math.max(1, sittings));
        for (int sitting = 0; sitting < sittings; sitting++) {
            boolean last = sitting == sittings - 1;
            long minutesIn = random.nextLong(apart.toMinutes() * 9 / 10);
            Instant start = last && profile.stuck()
                    ? until.minus(LAST_SITTING)
                    : from.plus(apart.multipliedBy(sitting)).plus(Duration.ofMinutes(minutesIn));
            List<StepRef> today = steps.stream()
                    .skip((long) sitting * STEPS_IN_A_SITTING)
                    .limit(STEPS_IN_A_SITTING)
                    .toList();
            // One commit for a sitting, because each commit waits for the disk.
            DemoClock.at(start, () -> services.transactions().executeWithoutResult(status -> sit(today, last)));
        }
    }

    private void sit(List<StepRef> steps, boolean last) {
        for (StepRef stepRef : steps) {
            if (services.progress().inLesson(account, stepRef.lesson()).state(stepRef.step()) != StepStatus.LOCKED) {
                work(stepRef, last && profile.stuck() && stepRef.equals(steps.getLast()));
            }
        }
    }

    private void work(StepRef stepRef, boolean stuck) {
        services.progress().open(account, stepRef, random);
        if (stepRef.step().tasks().isEmpty()) {
            stepRef.step().scene().ifPresent(scene -> run(stepRef, Script.UNTOUCHED));
        }
        for (Optional<Task> next = next(stepRef); next.isPresent(); next = next(stepRef)) {
            if (!tackle(stepRef, next.get(), stuck)) {
                return;
            }
        }
        if (read(stepRef).remaining().isEmpty()) {
            think();
            services.progress().complete(account, stepRef);
        }
    }

    /** A prediction comes first, because the scene does not run until it is locked. */
    private Optional<Task> next(StepRef stepRef) {
        StepProgress work = read(stepRef);
        return work.visibleTasks().stream()
                .filter(task -> !work.done(task.id()))
                .filter(task -> prediction(stepRef, task).isPresent() || !task.optional() || profile.skill() > 0.6)
                .min(Comparator.comparing(task -> prediction(stepRef, task).isEmpty()));
    }

    /** Returns whether the task got done. */
    private boolean tackle(StepRef stepRef, Task task, boolean stuck) {
        Optional<Prediction> prediction = prediction(stepRef, task);
        if (prediction.isPresent()) {
            predict(stepRef, prediction.get());
            return true;
        }
        Optional<Question> question = stepRef.step().question(task.id());
        for (int tries = 1; tries <= (stuck ? FAILURES_WHEN_STUCK : PATIENCE); tries++) {
            boolean knows = !stuck && random.nextDouble() < profile.skill();
            question.ifPresentOrElse(asked -> answer(stepRef, asked, knows), () -> tryScene(stepRef, knows));
            StepProgress work = read(stepRef);
            if (work.done(task.id())) {
                return true;
            }
            if (work.hints(task).size() < task.hints().size() && random.nextBoolean()) {
                services.help().nextHint(account, stepRef, task.id());
            }
        }
        if (!stuck) {
            askToBeShown(stepRef, question);
        }
        return read(stepRef).done(task.id());
    }

    private void askToBeShown(StepRef stepRef, Optional<Question> question) {
        StepProgress work = read(stepRef);
        think();
        if (question.isPresent()) {
            if (work.failuresUntilAnswer(question.get()) == 0) {
                services.help().showAnswer(account, stepRef, question.get().id());
            }
        } else if (work.failuresUntilSolution() == 0
                && scene(stepRef).solution(work.variant()).isPresent()) {
            services.help().showSolution(account, stepRef);
        }
    }

    private void answer(StepRef stepRef, Question question, boolean knows) {
        think();
        String response = DemoSettings.answer(question, read(stepRef).variant(), knows, random);
        services.questions().answer(account, stepRef, question.id(), response);
    }

    private void tryScene(StepRef stepRef, boolean knows) {
        run(stepRef, DemoSettings.script(scene(stepRef), read(stepRef).variant(), knows, random));
    }

    /** Their guess is the true outcome, off by as much as their skill suggests. */
    private void predict(StepRef stepRef, Prediction prediction) {
        long seed = read(stepRef).seed();
        double outcome = DemoAttempts.measure(scene(stepRef), seed, prediction);
        double guess =
                (Double.isFinite(outcome) ? outcome : 1) * Math.exp(random.nextGaussian(0, 0.9 - profile.skill()));
        think();
        services.questions().answer(account, stepRef, prediction.id(), DemoSettings.rounded(guess, 2));
        services.runs().measure(account, stepRef, prediction.id(), outcome);
    }

    private void run(StepRef stepRef, Script script) {
        think();
        AttemptResult attempt =
                DemoAttempts.attempt(scene(stepRef), read(stepRef).seed(), script);
        services.runs()
                .saveSettings(account, stepRef, attempt.recording().script().settings());
        // As in a live run, it is stored once for each goal, because one goal may open the next.
        for (int stored = 0; stored < Math.max(1, attempt.met().size()); stored++) {
            services.runs().record(account, stepRef, attempt);
        }
    }

    private void think() {
        DemoClock.letPass(Duration.ofSeconds(random.nextInt(20, 130)));
    }

    private StepProgress read(StepRef stepRef) {
        return services.progress().read(account, stepRef);
    }

    private static Scene scene(StepRef stepRef) {
        return stepRef.step().scene().orElseThrow();
    }

    private static Optional<Prediction> prediction(StepRef stepRef, Task task) {
        return stepRef.step()
                .question(task.id())
                .filter(Prediction.class::isInstance)
                .map(Prediction.class::cast);
    }
}
